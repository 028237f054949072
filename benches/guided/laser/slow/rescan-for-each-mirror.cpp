// Scans every state once for each mirror count, so the time grows with the answer.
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

void shoot(int cell, int k, int mirrors) {
    int y = cell / w + DY[k], x = cell % w + DX[k];
    for (; y >= 0 && y < h && x >= 0 && x < w && grid[y][x] != '*'; y += DY[k], x += DX[k]) {
        int& d = dist[(y * w + x) * 4 + k];
        if (d <= mirrors) break;
        d = mirrors;
    }
}

void search(int source) {
    for (int k = 0; k < 4; k++) shoot(source, k, 0);
    bool found = true;
    for (int mirrors = 0; found; mirrors++) {
        found = false;
        for (int u = 0; u < w * h * 4; u++) {
            if (dist[u] != mirrors) continue;
            found = true;
            for (int k = 0; k < 4; k++) shoot(u / 4, k, mirrors + 1);
        }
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
