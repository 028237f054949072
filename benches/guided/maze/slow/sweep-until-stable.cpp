// Sweeps the whole grid until nothing changes; each step up or to the left costs another sweep.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DY[4] = {1, -1, 0, 0}, DX[4] = {0, 0, 1, -1};
const int INF = 1000000;
int w, h, dist[10000];
string grid[100];

bool relax(int u) {
    bool changed = false;
    for (int k = 0; k < 4; k++) {
        int y = u / w + DY[k], x = u % w + DX[k], v = y * w + x;
        if (y < 0 || y >= h || x < 0 || x >= w) continue;
        int d = dist[u] + (grid[y][x] == '1');
        if (d < dist[v]) {
            dist[v] = d;
            changed = true;
        }
    }
    return changed;
}

void search() {
    for (bool changed = true; changed;) {
        changed = false;
        for (int u = 0; u < w * h; u++) changed |= relax(u);
    }
}

int main() {
    cin >> w >> h;
    for (int y = 0; y < h; y++) cin >> grid[y];
    fill(dist, dist + w * h, INF);
    dist[0] = 0;
    search();
    cout << dist[w * h - 1] << "\n";
}
