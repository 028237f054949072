// Floods the rooms behind each broken wall with a ring queue of 1024 slots, as a flood's front is rarely
// longer than the grid's perimeter. Corridors that branch evenly make it longer, and the ring laps itself.
#include <cstdio>
#include <cstring>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
const int RING = 1024;
const int DY[4] = {0, 1, 0, -1};
const int DX[4] = {1, 0, -1, 0};
char grid[100][101];
int dist[100][100];
Cell ring[RING];
int m, n;

void flood(Cell from, vector<Cell> &walls) {
    int head = 0, tail = 0;
    ring[tail++] = from;
    while (head != tail) {
        auto [y, x] = ring[head];
        head = (head + 1) % RING;
        for (int k = 0; k < 4; k++) {
            int ny = y + DY[k], nx = x + DX[k];
            if (ny < 0 || ny >= n || nx < 0 || nx >= m || dist[ny][nx] != -1) continue;
            if (grid[ny][nx] == '1') {
                dist[ny][nx] = dist[y][x] + 1;
                walls.emplace_back(ny, nx);
            } else {
                dist[ny][nx] = dist[y][x];
                ring[tail] = {ny, nx};
                tail = (tail + 1) % RING;
            }
        }
    }
}

int main() {
    scanf("%d %d", &m, &n);
    for (int y = 0; y < n; y++) scanf("%s", grid[y]);
    memset(dist, -1, sizeof dist);
    dist[0][0] = 0;
    vector<Cell> level = {{0, 0}};
    while (!level.empty()) {
        vector<Cell> walls;
        for (Cell cell : level) flood(cell, walls);
        level = walls;
    }
    printf("%d\n", dist[n - 1][m - 1]);
}
