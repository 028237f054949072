// Wrong: counts the mirrors on a path with the fewest steps.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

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

    // The first move counts as a turn, so the count starts at -1.
    queue<tuple<int, int, int, int>> todo;
    todo.push({-1, ends[0].first, ends[0].second, -1});
    while (!todo.empty()) {
        auto [mirrors, x, y, facing] = todo.front();
        todo.pop();
        if (x < 0 || x >= w || y < 0 || y >= h || grid[y][x] == '*') continue;
        grid[y][x] = '*';
        if (pair(x, y) == ends[1]) cout << mirrors << '\n';
        for (int d = 0; d < 4; d++) todo.push({mirrors + (d != facing), x + DX[d], y + DY[d], d});
    }
}
