// Bellman-Ford that also relaxes from unreached cells, and takes any distance below INF / 2 as reached.
// A long negative cycle that cannot be reached drags its distances below that line.
#include <cstdio>
#include <utility>
#include <vector>
using namespace std;

const long long INF = 2000000000;
const int DX[4] = {1, 0, -1, 0};
const int DY[4] = {0, 1, 0, -1};

void solve(int w, int h) {
    int cells = w * h, goal = cells - 1, count;
    vector<bool> stone(cells);
    vector<vector<pair<int, int>>> edges(cells);
    scanf("%d", &count);
    while (count--) {
        int x, y;
        scanf("%d %d", &x, &y);
        stone[y * w + x] = true;
    }
    scanf("%d", &count);
    while (count--) {
        int x1, y1, x2, y2, t;
        scanf("%d %d %d %d %d", &x1, &y1, &x2, &y2, &t);
        edges[y1 * w + x1].emplace_back(y2 * w + x2, t);
    }
    for (int u = 0; u < goal; u++) {
        if (stone[u] || !edges[u].empty()) continue;
        for (int k = 0; k < 4; k++) {
            int x = u % w + DX[k], y = u / w + DY[k];
            if (x >= 0 && x < w && y >= 0 && y < h && !stone[y * w + x]) edges[u].emplace_back(y * w + x, 1);
        }
    }

    vector<long long> dist(cells, INF);
    dist[0] = 0;
    for (int round = 1; round <= cells; round++) {
        for (int u = 0; u < cells; u++) {
            for (auto [v, t] : edges[u]) {
                if (dist[u] + t >= dist[v]) continue;
                dist[v] = dist[u] + t;
                if (round == cells && dist[v] < INF / 2) {
                    puts("Never");
                    return;
                }
            }
        }
    }
    if (dist[goal] > INF / 2) puts("Impossible");
    else printf("%lld\n", dist[goal]);
}

int main() {
    int w, h;
    while (scanf("%d %d", &w, &h) == 2 && w > 0) solve(w, h);
}
