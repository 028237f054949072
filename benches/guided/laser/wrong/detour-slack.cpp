// Advances step by step. Assumes that the best beam is at most 1000 steps longer than the shortest one.
#include <bits/stdc++.h>
using namespace std;

const int SLACK = 1000, DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
int mirrors[100][100][4];

int main() {
    int w, h;
    cin >> w >> h;
    vector<string> grid(h);
    vector<pair<int, int>> ends;
    for (int r = 0; r < h; r++) {
        cin >> grid[r];
        for (int c = 0; c < w; c++)
            if (grid[r][c] == 'C') ends.push_back({r, c});
    }
    memset(mirrors, 0x3f, sizeof mirrors);
    vector<array<int, 4>> front;
    for (int k = 0; k < 4; k++) front.push_back({ends[0].first, ends[0].second, k, 0});
    int best = INT_MAX;
    for (int extra = 0; !front.empty() && extra <= SLACK; extra += best < INT_MAX) {
        for (auto [r, c, way, count] : exchange(front, {})) {
            for (int k = 0; k < 4; k++) {
                int y = r + DR[k], x = c + DC[k], total = count + (k != way);
                if (y < 0 || x < 0 || y >= h || x >= w || grid[y][x] == '*' || total >= mirrors[y][x][k]) continue;
                mirrors[y][x][k] = total;
                front.push_back({y, x, k, total});
                if (pair(y, x) == ends[1]) best = min(best, total);
            }
        }
    }
    cout << best << "\n";
}
