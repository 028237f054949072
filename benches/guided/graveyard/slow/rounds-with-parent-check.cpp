// Bellman-Ford that follows every chain of parents after each round: cubic on one long backward path.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DY[4] = {1, -1, 0, 0}, DX[4] = {0, 0, 1, -1};
const int INF = 1000000000;
int n;
vector<vector<pair<int, int>>> edges;
vector<int> dist;

// Returns false on a negative cycle.
bool search() {
    vector<int> parent(n, -1);
    for (bool changed = true; changed;) {
        changed = false;
        for (int u = 0; u < n; u++) {
            if (dist[u] == INF) continue;
            for (auto [v, t] : edges[u]) {
                if (dist[u] + t >= dist[v]) continue;
                dist[v] = dist[u] + t;
                parent[v] = u;
                changed = true;
            }
        }
        for (int start = 0; start < n; start++) {
            int steps = 0;
            for (int u = start; u >= 0; u = parent[u]) {
                if (++steps > n) return false;
            }
        }
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int w, h, count, x, y;
    while (cin >> w >> h && w > 0) {
        n = w * h;
        edges.assign(n, {});
        vector<bool> stone(n);
        for (cin >> count; count > 0; count--) {
            cin >> x >> y;
            stone[y * w + x] = true;
        }
        for (cin >> count; count > 0; count--) {
            int toX, toY, t;
            cin >> x >> y >> toX >> toY >> t;
            edges[y * w + x].push_back({toY * w + toX, t});
        }
        for (int u = 0; u < n - 1; u++) {
            if (stone[u] || !edges[u].empty()) continue;
            for (int k = 0; k < 4; k++) {
                y = u / w + DY[k], x = u % w + DX[k];
                if (y >= 0 && y < h && x >= 0 && x < w && !stone[y * w + x]) edges[u].push_back({y * w + x, 1});
            }
        }
        dist.assign(n, INF);
        dist[0] = 0;
        if (!search()) cout << "Never\n";
        else if (dist[n - 1] == INF) cout << "Impossible\n";
        else cout << dist[n - 1] << "\n";
    }
}
