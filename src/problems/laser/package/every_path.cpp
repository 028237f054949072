// Too slow: backtracks over every path that does not cross itself.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

const int INF = 1000000000;
const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};
int w, h;
string grid[100];

int fewest_turns(int x, int y, int facing) {
    if (x < 0 || x >= w || y < 0 || y >= h || grid[y][x] == '*') return INF;
    if (grid[y][x] == 'C') return 0;
    int best = INF;
    grid[y][x] = '*';
    for (int d = 0; d < 4; d++) {
        best = min(best, (d != facing) + fewest_turns(x + DX[d], y + DY[d], d));
    }
    grid[y][x] = '.';
    return best;
}

int main() {
    cin >> w >> h;
    for (int y = 0; y < h; y++) cin >> grid[y];
    int y = 0;
    while (grid[y].find('C') == string::npos) y++;
    int x = grid[y].find('C');
    grid[y][x] = '.';
    // The first move counts as a turn but needs no mirror.
    cout << fewest_turns(x, y, -1) - 1 << '\n';
}
