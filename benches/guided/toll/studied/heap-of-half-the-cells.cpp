// The heap is an array of 500000 entries, on the belief that the frontier never holds half of the grid.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DY[4] = {1, -1, 0, 0}, DX[4] = {0, 0, 1, -1};
const int INF = 100000000;
long long heap[500000];
int n, toll[1000000], dist[1000000];
vector<int> stops;

void search(int source) {
    int size = 0;
    heap[size++] = source;
    while (size > 0) {
        pop_heap(heap, heap + size--, greater<long long>());
        int u = heap[size] & 0xfffff;
        for (int k = 0; k < 4; k++) {
            int y = u / n + DY[k], x = u % n + DX[k], v = y * n + x;
            if (y < 0 || y >= n || x < 0 || x >= n || dist[v] != INF) continue;
            dist[v] = dist[u] + toll[v];
            heap[size++] = (long long)dist[v] << 20 | v;
            push_heap(heap, heap + size, greater<long long>());
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    for (int i = 0; i < n * n; i++) {
        cin >> toll[i];
        if (toll[i] <= 0) stops.push_back(i);
        toll[i] = max(toll[i], 0);
    }
    int k = stops.size(), leg[6][6];
    vector<int> order;
    for (int i = 0; i < k; i++) {
        fill(dist, dist + n * n, INF);
        dist[stops[i]] = 0;
        search(stops[i]);
        for (int j = 0; j < k; j++) leg[i][j] = dist[stops[j]];
        order.push_back(i);
    }
    int best = INF;
    do {
        int sum = 0;
        for (int i = 0; i < k; i++) sum += leg[order[i]][order[(i + 1) % k]];
        best = min(best, sum);
    } while (next_permutation(order.begin() + 1, order.end()));
    cout << best << "\n";
}
