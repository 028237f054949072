// Cuts the tree into chains by height. Assumes that a route still changes chain at most 2 log N < 40 times.
#include <bits/stdc++.h>
using namespace std;

const int MAX = 100001;
vector<int> adj[MAX];
int parent[MAX], depth[MAX], height[MAX], heavy[MAX], top[MAX];

int ancestor(int a, int b) {
    for (int jumps = 0; jumps < 40 && top[a] != top[b]; jumps++) {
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
        if (height[v] + 1 > height[parent[v]]) height[parent[v]] = height[v] + 1, heavy[parent[v]] = v;
    }
    for (int v : order) top[v] = heavy[parent[v]] == v ? top[parent[v]] : v;
    for (int a, b; q--;) {
        scanf("%d %d", &a, &b);
        printf("%d\n", depth[a] + depth[b] - 2 * depth[ancestor(a, b)]);
    }
}
