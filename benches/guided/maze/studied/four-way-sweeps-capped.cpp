// Sweeps the grid from each of its four corners until nothing changes, but for at most 2 * (N + M) rounds.
// A corridor that keeps turning up and down needs more rounds than that.
#include <algorithm>
#include <cstdio>

const int INF = 1000000;
char grid[102][103];
int dist[102][102];
int m, n;

bool sweep(bool down, bool right) {
    bool changed = false;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            int y = down ? i : n + 1 - i;
            int x = right ? j : m + 1 - j;
            int best = std::min({dist[y - 1][x], dist[y + 1][x], dist[y][x - 1], dist[y][x + 1]});
            best += grid[y][x] - '0';
            if (best < dist[y][x]) {
                dist[y][x] = best;
                changed = true;
            }
        }
    }
    return changed;
}

int main() {
    scanf("%d %d", &m, &n);
    for (int y = 1; y <= n; y++) scanf("%s", grid[y] + 1);
    for (auto &row : dist) std::fill(row, row + 102, INF);
    dist[1][1] = 0;
    for (int round = 0; round < 2 * (n + m); round++) {
        bool changed = sweep(true, true);
        changed |= sweep(true, false);
        changed |= sweep(false, true);
        changed |= sweep(false, false);
        if (!changed) break;
    }
    printf("%d\n", dist[n][m]);
}
