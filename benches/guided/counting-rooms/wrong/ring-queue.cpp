// Assumes that the front of a flood is never longer than the map's perimeter, so that 4096 slots are enough.
#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
char grid[1002][1003];
const int SIZE = 4096;
pair<int, int> ring[SIZE];

void fill(int row, int column) {
    int head = 0, tail = 0;
    ring[tail++] = {row, column};
    grid[row][column] = '#';
    while (head < tail) {
        auto [r, c] = ring[head++ % SIZE];
        for (int k = 0; k < 4; k++) {
            int y = r + DR[k], x = c + DC[k];
            if (grid[y][x] == '.') grid[y][x] = '#', ring[tail++ % SIZE] = {y, x};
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
