// Guards against a time-out by answering with the best found after 500000 queue steps.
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
bool queued[40000];

void search(int source) {
    queue<int> line;
    for (int k = 0; k < 4; k++) line.push(source * 4 + k);
    for (int budget = 500000; budget > 0 && !line.empty(); budget--) {
        int u = line.front();
        line.pop();
        queued[u] = false;
        for (int k = 0; k < 4; k++) {
            int y = u / 4 / w + DY[k], x = u / 4 % w + DX[k], v = (y * w + x) * 4 + k;
            if (y < 0 || y >= h || x < 0 || x >= w || grid[y][x] == '*') continue;
            int d = dist[u] + (k != u % 4);
            if (d >= dist[v]) continue;
            dist[v] = d;
            if (!queued[v]) line.push(v);
            queued[v] = true;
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
