// Dijkstra from each stop, then every order of the deserters.
#include <algorithm>
#include <cstdio>
#include <functional>
#include <numeric>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int INF = 1000000000;
const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};
int n;
vector<int> toll;

vector<int> dijkstra(int source) {
    vector<int> dist(n * n, INF);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    dist[source] = 0;
    heap.push({0, source});
    while (!heap.empty()) {
        auto [cost, cell] = heap.top();
        heap.pop();
        if (cost > dist[cell]) continue;
        for (int d = 0; d < 4; d++) {
            int x = cell % n + DX[d], y = cell / n + DY[d];
            if (x < 0 || x >= n || y < 0 || y >= n) continue;
            int to = y * n + x;
            if (cost + toll[to] < dist[to]) {
                dist[to] = cost + toll[to];
                heap.push({dist[to], to});
            }
        }
    }
    return dist;
}

int main() {
    if (scanf("%d", &n) != 1) return 1;
    toll.resize(n * n);
    vector<int> stops(1);  // The base comes first.
    for (int cell = 0; cell < n * n; cell++) {
        if (scanf("%d", &toll[cell]) != 1) return 1;
        if (toll[cell] == 0) stops.push_back(cell);
        if (toll[cell] == -1) {
            stops[0] = cell;
            toll[cell] = 0;
        }
    }

    int k = stops.size();
    vector<vector<int>> between(k);
    for (int i = 0; i < k; i++) {
        vector<int> dist = dijkstra(stops[i]);
        for (int stop : stops) between[i].push_back(dist[stop]);
    }

    vector<int> order(k);
    iota(order.begin(), order.end(), 0);
    int best = INF;
    do {
        int total = 0;
        for (int i = 0; i < k; i++) total += between[order[i]][order[(i + 1) % k]];
        best = min(best, total);
    } while (next_permutation(order.begin() + 1, order.end()));
    printf("%d\n", best);
}
