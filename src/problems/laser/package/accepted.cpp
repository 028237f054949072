// Dijkstra over (cell, direction), where a turn costs 1.
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};
bool settled[100][100][4];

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
    for (int d = 0; d < 4; d++) heap.push({0, ends[0].first, ends[0].second, d});
    while (!heap.empty()) {
        auto [mirrors, x, y, facing] = heap.top();
        heap.pop();
        if (pair(x, y) == ends[1]) {
            cout << mirrors << '\n';
            break;
        }
        if (settled[y][x][facing]) continue;
        settled[y][x][facing] = true;
        for (int d = 0; d < 4; d++) {
            if (d == (facing + 2) % 4) continue;
            int nx = x + DX[d], ny = y + DY[d];
            if (nx < 0 || nx >= w || ny < 0 || ny >= h || grid[ny][nx] == '*') continue;
            heap.push({mirrors + (d != facing), nx, ny, d});
        }
    }
}
