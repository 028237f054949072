// Dijkstra, where entering a wall costs 1 and entering a room costs 0.
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int INF = 1000000000;
const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};

int main() {
    int w, h;
    cin >> w >> h;
    vector<string> grid(h);
    for (string& row : grid) cin >> row;

    using Entry = tuple<int, int, int>;
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    vector<vector<int>> dist(h, vector<int>(w, INF));
    dist[0][0] = 0;
    heap.push({0, 0, 0});
    while (!heap.empty()) {
        auto [cost, x, y] = heap.top();
        heap.pop();
        if (cost > dist[y][x]) continue;
        for (int d = 0; d < 4; d++) {
            int nx = x + DX[d], ny = y + DY[d];
            if (nx < 0 || nx >= w || ny < 0 || ny >= h) continue;
            int total = cost + (grid[ny][nx] == '1');
            if (total < dist[ny][nx]) {
                dist[ny][nx] = total;
                heap.push({total, nx, ny});
            }
        }
    }
    cout << dist[h - 1][w - 1] << '\n';
}
