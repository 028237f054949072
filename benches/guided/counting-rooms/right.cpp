#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
char grid[1002][1003];

void fill(int row, int column) {
    vector<pair<int, int>> todo{{row, column}};
    grid[row][column] = '#';
    while (!todo.empty()) {
        auto [r, c] = todo.back();
        todo.pop_back();
        for (int k = 0; k < 4; k++) {
            int y = r + DR[k], x = c + DC[k];
            if (grid[y][x] == '.') grid[y][x] = '#', todo.push_back({y, x});
        }
    }
}

int main() {
    int h, w, rooms = 0;
    scanf("%d %d", &h, &w);
    for (int r = 1; r <= h; r++) scanf("%s", grid[r] + 1);
    for (int r = 1; r <= h; r++)
        for (int c = 1; c <= w; c++)
            if (grid[r][c] == '.') rooms++, fill(r, c);
    printf("%d\n", rooms);
}
