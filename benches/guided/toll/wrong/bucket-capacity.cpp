// Dial's algorithm. Assumes that at most 10000 cells lie at the same distance, as a ring has about 4N.
#include <bits/stdc++.h>
using namespace std;

const int INF = 1e8, DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
int n;
vector<int> toll, stops;
int bucket[1024][10000], filled[1024];

vector<int> distances(int from) {
    vector<int> dist(n * n, INF);
    int waiting = 0;
    auto push = [&](int v, int d) {
        dist[v] = d;
        bucket[d % 1024][filled[d % 1024]++] = v;
        waiting++;
    };
    push(from, 0);
    for (int b = 0; waiting > 0; b = (b + 1) % 1024) {
        while (filled[b] > 0) {
            int v = bucket[b][--filled[b]];
            waiting--;
            for (int k = 0; k < 4; k++) {
                int r = v / n + DR[k], c = v % n + DC[k], u = r * n + c;
                if (r < 0 || c < 0 || r >= n || c >= n || dist[u] != INF) continue;
                push(u, dist[v] + toll[u]);
            }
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
