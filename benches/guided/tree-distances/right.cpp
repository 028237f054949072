#include <bits/stdc++.h>
using namespace std;

const int MAX = 100001;
vector<int> adj[MAX];
int parent[MAX], depth[MAX], below[MAX], heavy[MAX], top[MAX];

int ancestor(int a, int b) {
    while (top[a] != top[b]) {
        if (depth[top[a]] < depth[top[b]]) swap(a, b);
        a = parent[top[a]];
    }
    return depth[a] < depth[b] ? a : b;
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 1, u, v; i < n; i++) {
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    vector<int> order{1};
    for (int i = 0; i < n; i++) {
        int v = order[i];
        for (int u : adj[v])
            if (u != parent[v]) parent[u] = v, depth[u] = depth[v] + 1, order.push_back(u);
    }
    for (int i = n - 1; i > 0; i--) {
        int v = order[i];
        below[parent[v]] += below[v] + 1;
        if (!heavy[parent[v]] || below[v] > below[heavy[parent[v]]]) heavy[parent[v]] = v;
    }
    for (int v : order) top[v] = heavy[parent[v]] == v ? top[parent[v]] : v;
    for (int a, b; q--;) {
        scanf("%d %d", &a, &b);
        printf("%d\n", depth[a] + depth[b] - 2 * depth[ancestor(a, b)]);
    }
}
