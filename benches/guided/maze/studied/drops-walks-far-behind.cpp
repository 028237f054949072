// Advances all walks step by step and drops any that has broken 64 walls more than the best of its step.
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

void search() {
    vector<pair<int, int>> walks = {{0, 0}};
    while (!walks.empty()) {
        int fewest = min_element(walks.begin(), walks.end())->first;
        vector<pair<int, int>> next;
        for (auto [walls, u] : walks) {
            if (walls > fewest + 64) continue;
            for (int k = 0; k < 4; k++) {
                int y = u / w + DY[k], x = u % w + DX[k], v = y * w + x;
                if (y < 0 || y >= h || x < 0 || x >= w) continue;
                int d = walls + (grid[y][x] == '1');
                if (d >= dist[v]) continue;
                dist[v] = d;
                next.push_back({d, v});
            }
        }
        walks = next;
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
