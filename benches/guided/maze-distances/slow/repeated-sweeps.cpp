// Relaxes the whole grid forwards and backwards until nothing changes. A winding corridor needs many rounds.
#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;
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
    for (auto &row : dist) fill(begin(row), end(row), INF);
    dist[sr][sc] = 0;
    bool changed = true;
    auto relax = [&](int r, int c) {
        if (grid[r][c] != '.') return;
        for (int k = 0; k < 4; k++) {
            int offer = dist[r + DR[k]][c + DC[k]] + 1;
            if (offer < dist[r][c]) {
                dist[r][c] = offer;
                changed = true;
            }
        }
    };
    while (changed) {
        changed = false;
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++) relax(r, c);
        for (int r = rows; r >= 1; r--)
            for (int c = cols; c >= 1; c--) relax(r, c);
    }
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++)
            if (dist[r][c] < INF) reached++, total += dist[r][c];
    printf("%lld %lld\n", reached, total);
}
