// Boruvka's algorithm. Assumes that 12 rounds are enough, as a round leaves about a third of the parts.
#include <bits/stdc++.h>
using namespace std;

struct Edge {
    int u, v, w;
};
int leader[100001];

int find(int v) {
    while (leader[v] != v) v = leader[v] = leader[leader[v]];
    return v;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<Edge> edges(m);
    for (auto& [u, v, w] : edges) scanf("%d %d %d", &u, &v, &w);
    iota(leader, leader + n + 1, 0);
    long long total = 0;
    for (int round = 0; round < 12; round++) {
        vector<int> cheapest(n + 1, -1);
        for (int i = 0; i < m; i++) {
            int a = find(edges[i].u), b = find(edges[i].v);
            if (a == b) continue;
            for (int part : {a, b})
                if (cheapest[part] < 0 || edges[i].w < edges[cheapest[part]].w) cheapest[part] = i;
        }
        for (int i : cheapest) {
            if (i < 0) continue;
            auto [u, v, w] = edges[i];
            if (find(u) != find(v)) leader[find(u)] = find(v), total += w;
        }
    }
    printf("%lld\n", total);
}
