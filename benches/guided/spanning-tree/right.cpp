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
    sort(edges.begin(), edges.end(), [](Edge a, Edge b) { return a.w < b.w; });
    long long total = 0;
    for (auto [u, v, w] : edges)
        if (find(u) != find(v)) leader[find(u)] = find(v), total += w;
    printf("%lld\n", total);
}
