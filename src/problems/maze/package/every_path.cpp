// Too slow: backtracks over every path that does not cross itself.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

const int INF = 1000000000;
const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};
int w, h;
string grid[100];
bool on_path[100][100];

int cheapest(int x, int y) {
    if (x < 0 || x >= w || y < 0 || y >= h || on_path[y][x]) return INF;
    if (x == w - 1 && y == h - 1) return 0;
    int best = INF;
    on_path[y][x] = true;
    for (int d = 0; d < 4; d++) best = min(best, cheapest(x + DX[d], y + DY[d]));
    on_path[y][x] = false;
    return best + (grid[y][x] == '1');
}

int main() {
    cin >> w >> h;
    for (int y = 0; y < h; y++) cin >> grid[y];
    cout << cheapest(0, 0) << '\n';
}
