// Assumes that the next stop never costs over 500000 more to reach than the nearest one still unvisited.
#include <bits/stdc++.h>
using namespace std;

const int INF = 1e8, DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
int n;
vector<int> toll, stops;
const int MARGIN = 500000;
int leg[6][6];

vector<int> distances(int from) {
    vector<int> dist(n * n, INF);
    priority_queue<pair<int, int>> heap;
    heap.push({0, from});
    dist[from] = 0;
    while (!heap.empty()) {
        int v = heap.top().second;
        heap.pop();
        for (int k = 0; k < 4; k++) {
            int r = v / n + DR[k], c = v % n + DC[k], u = r * n + c;
            if (r < 0 || c < 0 || r >= n || c >= n || dist[u] != INF) continue;
            dist[u] = dist[v] + toll[u];
            heap.push({-dist[u], u});
        }
    }
    return dist;
}

int finish(int at, int visited) {
    int k = stops.size(), nearest = INF, best = INF;
    if (visited == (1 << k) - 1) return leg[at][0];
    for (int i = 0; i < k; i++)
        if (!(visited >> i & 1)) nearest = min(nearest, leg[at][i]);
    for (int i = 0; i < k; i++)
        if (!(visited >> i & 1) && leg[at][i] <= nearest + MARGIN)
            best = min(best, leg[at][i] + finish(i, visited | 1 << i));
    return best;
}

int main() {
    scanf("%d", &n);
    toll.resize(n * n);
    for (int v = 0; v < n * n; v++) {
        scanf("%d", &toll[v]);
        if (toll[v] == 0) stops.push_back(v);
        if (toll[v] < 0) stops.insert(stops.begin(), v), toll[v] = 0;
    }
    for (size_t i = 0; i < stops.size(); i++) {
        vector<int> dist = distances(stops[i]);
        for (size_t j = 0; j < stops.size(); j++) leg[i][j] = dist[stops[j]];
    }
    printf("%d\n", finish(0, 1));
}
