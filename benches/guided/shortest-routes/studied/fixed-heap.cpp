// Dijkstra's algorithm with a heap array sized for the towns, although it may hold one entry for each road.
#include <bits/stdc++.h>
using namespace std;

using Entry = pair<long long, int>;
Entry heap[1 << 17];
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
    int used = 0;
    heap[used++] = {0, 1};
    while (used > 0) {
        pop_heap(heap, heap + used, greater<Entry>());
        auto [d, u] = heap[--used];
        if (d > dist[u]) continue;
        for (auto [v, w] : roads[u]) {
            if (d + w < dist[v]) {
                dist[v] = d + w;
                heap[used++] = {dist[v], v};
                push_heap(heap, heap + used, greater<Entry>());
            }
        }
    }
    for (int v = 1; v <= n; v++) printf("%lld\n", dist[v] == INF ? -1 : dist[v]);
}
