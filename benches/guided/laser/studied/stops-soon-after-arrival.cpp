// Advances all beams step by step and gives up 1000 steps after the last gain at the target.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DY[4] = {1, -1, 0, 0}, DX[4] = {0, 0, 1, -1};
const int INF = 1000000;
int w, h, dist[40000];  // indexed by cell * 4 + direction
string grid[100];

void search(int source) {
    vector<pair<int, int>> beams;
    for (int k = 0; k < 4; k++) beams.push_back({0, source * 4 + k});
    for (int step = 0, deadline = INF; step < deadline && !beams.empty(); step++) {
        vector<pair<int, int>> next;
        for (auto [mirrors, u] : beams) {
            for (int k = 0; k < 4; k++) {
                int y = u / 4 / w + DY[k], x = u / 4 % w + DX[k], v = (y * w + x) * 4 + k;
                if (y < 0 || y >= h || x < 0 || x >= w || grid[y][x] == '*') continue;
                int d = mirrors + (k != u % 4);
                if (d >= dist[v]) continue;
                dist[v] = d;
                next.push_back({d, v});
                if (grid[y][x] == 'C' && v / 4 != source) deadline = step + 1000;
            }
        }
        beams = next;
    }
}

int main() {
    cin >> w >> h;
    vector<int> ends;
    for (int y = 0; y < h; y++) {
        cin >> grid[y];
        for (int x = 0; x < w; x++) {
            if (grid[y][x] == 'C') ends.push_back(y * w + x);
        }
    }
    fill(dist, dist + w * h * 4, INF);
    fill(dist + ends[0] * 4, dist + ends[0] * 4 + 4, 0);
    search(ends[0]);
    cout << *min_element(dist + ends[1] * 4, dist + ends[1] * 4 + 4) << "\n";
}
