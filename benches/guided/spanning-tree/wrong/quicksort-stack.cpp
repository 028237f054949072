// Assumes that a median-of-three quicksort never has more than 100 ranges waiting on its stack.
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

pair<int, int> waiting[100];

void quicksort(vector<Edge>& e) {
    int size = 0;
    waiting[size++] = {0, (int)e.size() - 1};
    while (size > 0) {
        auto [low, high] = waiting[--size];
        while (low < high) {
            int a = e[low].w, b = e[(low + high) / 2].w, c = e[high].w;
            int pivot = max(min(a, b), min(max(a, b), c)), i = low, j = high;
            while (i <= j) {
                while (e[i].w < pivot) i++;
                while (e[j].w > pivot) j--;
                if (i <= j) swap(e[i++], e[j--]);
            }
            waiting[size++] = {i, high};
            high = j;
        }
    }
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<Edge> edges(m);
    for (auto& [u, v, w] : edges) scanf("%d %d %d", &u, &v, &w);
    iota(leader, leader + n + 1, 0);
    quicksort(edges);
    long long total = 0;
    for (auto [u, v, w] : edges)
        if (find(u) != find(v)) leader[find(u)] = find(v), total += w;
    printf("%lld\n", total);
}
