/* Right: 0-1 BFS, with rooms at the front of the queue and walls at the back. */
#include <stdio.h>
#include <string.h>

#define SIDE 100

static const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};
static char grid[SIDE][SIDE + 1];
static int broken[SIDE][SIDE];
/* Each cell is queued once, so a start in the middle leaves room at both ends. */
static int deque[2 * SIDE * SIDE];

int main(void) {
    int w, h;
    if (scanf("%d %d", &w, &h) != 2) return 1;
    for (int y = 0; y < h; y++) {
        if (scanf("%100s", grid[y]) != 1) return 1;
    }

    int front = SIDE * SIDE, back = front;
    memset(broken, -1, sizeof broken);
    broken[0][0] = 0;
    deque[back++] = 0;
    while (front < back) {
        int cell = deque[front++];
        int x = cell % w, y = cell / w;
        for (int d = 0; d < 4; d++) {
            int nx = x + DX[d], ny = y + DY[d];
            if (nx < 0 || nx >= w || ny < 0 || ny >= h || broken[ny][nx] >= 0) continue;
            int wall = grid[ny][nx] == '1';
            broken[ny][nx] = broken[y][x] + wall;
            deque[wall ? back++ : --front] = ny * w + nx;
        }
    }
    printf("%d\n", broken[h - 1][w - 1]);
    return 0;
}
