// Splits at the middle of the diameter, not at the centroid. Assumes that 40 levels are still enough.
#include <bits/stdc++.h>
using namespace std;

const int MAX = 100001, LEVELS = 40;
vector<int> adj[MAX];
int from[MAX], steps[MAX], centre[LEVELS][MAX], dist[LEVELS][MAX];
bool removed[MAX];

vector<int> search(int start) {
    vector<int> order{start};
    from[start] = steps[start] = 0;
    for (size_t i = 0; i < order.size(); i++) {
        int v = order[i];
        for (int u : adj[v])
            if (u != from[v] && !removed[u]) from[u] = v, steps[u] = steps[v] + 1, order.push_back(u);
    }
    return order;
}

void split(int start, int level) {
    if (level == LEVELS) return;
    int mid = search(search(start).back()).back();
    for (int k = steps[mid] / 2; k > 0; k--) mid = from[mid];
    for (int v : search(mid)) centre[level][v] = mid, dist[level][v] = steps[v];
    removed[mid] = true;
    for (int u : adj[mid])
        if (!removed[u]) split(u, level + 1);
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 1, u, v; i < n; i++) {
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    split(1, 0);
    for (int a, b; q--;) {
        scanf("%d %d", &a, &b);
        int level = 0;
        while (level + 1 < LEVELS && centre[level + 1][a] && centre[level + 1][a] == centre[level + 1][b]) level++;
        printf("%d\n", dist[level][a] + dist[level][b]);
    }
}
