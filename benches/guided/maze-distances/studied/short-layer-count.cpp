// Counts the cells at each distance in a short, assuming that one layer holds only a few thousand cells.
#include <bits/stdc++.h>
using namespace std;

short layer[1000001];
char grid[1002][1003];
int dist[1002][1002];
const int DR[] = {1, -1, 0, 0}, DC[] = {0, 0, 1, -1};

int main() {
    int rows, cols, sr = 0, sc = 0;
    scanf("%d %d", &rows, &cols);
    for (int r = 1; r <= rows; r++) {
        scanf("%s", grid[r] + 1);
        for (int c = 1; c <= cols; c++)
            if (grid[r][c] == 'S') sr = r, sc = c;
    }
    long long reached = 0, total = 0;
    queue<pair<int, int>> todo;
    todo.push({sr, sc});
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        layer[dist[r][c]]++;
        for (int k = 0; k < 4; k++) {
            int nr = r + DR[k], nc = c + DC[k];
            if (grid[nr][nc] != '.') continue;
            grid[nr][nc] = '#';
            dist[nr][nc] = dist[r][c] + 1;
            todo.push({nr, nc});
        }
    }
    for (int d = 0; d < rows * cols; d++) {
        reached += layer[d];
        total += 1LL * d * layer[d];
    }
    printf("%lld %lld\n", reached, total);
}
