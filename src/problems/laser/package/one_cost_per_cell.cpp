// Wrong: keeps one cost for each cell, so a tie that faces a better way is lost.
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

const int INF = 1000000000;
const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};

int main() {
    int w, h;
    cin >> w >> h;
    vector<string> grid(h);
    vector<pair<int, int>> ends;
    for (int y = 0; y < h; y++) {
        cin >> grid[y];
        for (int x = 0; x < w; x++) {
            if (grid[y][x] == 'C') ends.push_back({x, y});
        }
    }

    using Entry = tuple<int, int, int, int>;
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    vector<vector<int>> dist(h, vector<int>(w, INF));
    for (int d = 0; d < 4; d++) heap.push({0, ends[0].first, ends[0].second, d});
    while (!heap.empty()) {
        auto [mirrors, x, y, facing] = heap.top();
        heap.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + DX[d], ny = y + DY[d];
            if (nx < 0 || nx >= w || ny < 0 || ny >= h || grid[ny][nx] == '*') continue;
            int total = mirrors + (d != facing);
            if (total < dist[ny][nx]) {
                dist[ny][nx] = total;
                heap.push({total, nx, ny, d});
            }
        }
    }
    cout << dist[ends[1].second][ends[1].first] << '\n';
}
