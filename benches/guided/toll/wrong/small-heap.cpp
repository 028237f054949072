// Assumes that the frontier of Dijkstra never holds more than 2^19 cells, about half of the grid.
#include <bits/stdc++.h>
using namespace std;

const int INF = 1e8, DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
int n;
vector<int> toll, stops;

vector<int> distances(int from) {
    vector<int> dist(n * n, INF);
    static pair<int, int> heap[1 << 19];
    int size = 0;
    heap[size++] = {0, from};
    dist[from] = 0;
    while (size > 0) {
        pop_heap(heap, heap + size, greater<>());
        auto [d, v] = heap[--size];
        for (int k = 0; k < 4; k++) {
            int r = v / n + DR[k], c = v % n + DC[k], u = r * n + c;
            if (r < 0 || c < 0 || r >= n || c >= n || dist[u] != INF) continue;
            dist[u] = d + toll[u];
            heap[size++] = {dist[u], u};
            push_heap(heap, heap + size, greater<>());
        }
    }
    return dist;
}

int main() {
    scanf("%d", &n);
    toll.resize(n * n);
    for (int v = 0; v < n * n; v++) {
        scanf("%d", &toll[v]);
        if (toll[v] <= 0) stops.push_back(v), toll[v] = 0;
    }
    int k = stops.size(), leg[6][6], best = INF;
    for (int i = 0; i < k; i++) {
        vector<int> dist = distances(stops[i]);
        for (int j = 0; j < k; j++) leg[i][j] = dist[stops[j]];
    }
    vector<int> order(k);
    iota(order.begin(), order.end(), 0);
    do {
        int total = 0;
        for (int i = 0; i < k; i++) total += leg[order[i]][order[(i + 1) % k]];
        best = min(best, total);
    } while (next_permutation(order.begin(), order.end()));
    printf("%d\n", best);
}
