// Wrong: plain BFS keeps the first route to each cell, which is shortest but not cheapest.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};

int main() {
    int w, h;
    cin >> w >> h;
    vector<string> grid(h);
    for (string& row : grid) cin >> row;

    vector<vector<int>> broken(h, vector<int>(w, -1));
    queue<pair<int, int>> todo;
    broken[0][0] = 0;
    todo.push({0, 0});
    while (!todo.empty()) {
        auto [x, y] = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + DX[d], ny = y + DY[d];
            if (nx < 0 || nx >= w || ny < 0 || ny >= h || broken[ny][nx] >= 0) continue;
            broken[ny][nx] = broken[y][x] + (grid[ny][nx] == '1');
            todo.push({nx, ny});
        }
    }
    cout << broken[h - 1][w - 1] << '\n';
}
