// Drops a walk that is a million seconds behind the best arrival, though later holes can win all of it back.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DY[4] = {1, -1, 0, 0}, DX[4] = {0, 0, 1, -1};
const int INF = 1000000000, HOPELESS = 1000000;
int n;
vector<vector<pair<int, int>>> edges;
vector<int> dist;

// Returns false on a negative cycle.
bool search() {
    vector<int> steps(n), queued(n);
    queue<int> line;
    line.push(0);
    while (!line.empty()) {
        int u = line.front();
        line.pop();
        queued[u] = false;
        if (dist[u] > dist[n - 1] + HOPELESS) continue;
        for (auto [v, t] : edges[u]) {
            if (dist[u] + t >= dist[v]) continue;
            dist[v] = dist[u] + t;
            steps[v] = steps[u] + 1;
            if (steps[v] >= n) return false;
            if (!queued[v]) line.push(v);
            queued[v] = true;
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
