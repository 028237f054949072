// Bellman-Ford with a queue of improved towns. It is quadratic when distances improve many times.
#include <bits/stdc++.h>
using namespace std;

const long long INF = 1e18;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<pair<int, int>>> roads(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        roads[u].push_back({v, w});
    }
    vector<long long> dist(n + 1, INF);
    dist[1] = 0;
    vector<char> queued(n + 1);
    queue<int> todo;
    todo.push(1);
    while (!todo.empty()) {
        int u = todo.front();
        todo.pop();
        queued[u] = false;
        for (auto [v, w] : roads[u]) {
            if (dist[u] + w >= dist[v]) continue;
            dist[v] = dist[u] + w;
            if (!queued[v]) {
                queued[v] = true;
                todo.push(v);
            }
        }
    }
    for (int v = 1; v <= n; v++) printf("%lld\n", dist[v] == INF ? -1 : dist[v]);
}
