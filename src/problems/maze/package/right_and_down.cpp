// Wrong: moves only right and down, never up or left.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int INF = 1000000000;

int main() {
    int w, h;
    cin >> w >> h;
    vector<int> best(w + 1, INF);
    best[1] = 0;
    for (int y = 1; y <= h; y++) {
        for (int x = 1; x <= w; x++) {
            char cell;
            cin >> cell;
            best[x] = min(best[x], best[x - 1]) + (cell == '1');
        }
    }
    cout << best[w] << '\n';
}
