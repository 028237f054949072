// Breadth-first search with a ring buffer of 8192 cells, assuming that the frontier is about as long as the border.
#include <bits/stdc++.h>
using namespace std;

const int RING = 8192;
pair<int, int> todo[RING];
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
    int head = 0, tail = 0;
    todo[tail++] = {sr, sc};
    while (head < tail) {
        auto [r, c] = todo[head++ % RING];
        reached++;
        total += dist[r][c];
        for (int k = 0; k < 4; k++) {
            int nr = r + DR[k], nc = c + DC[k];
            if (grid[nr][nc] != '.') continue;
            grid[nr][nc] = '#';
            dist[nr][nc] = dist[r][c] + 1;
            todo[tail++ % RING] = {nr, nc};
        }
    }
    printf("%lld %lld\n", reached, total);
}
