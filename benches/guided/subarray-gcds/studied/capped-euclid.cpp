// Stops Euclid's algorithm after 64 steps, assuming that every step at least halves the numbers.
#include <bits/stdc++.h>
using namespace std;

long long euclid(long long a, long long b) {
    for (int step = 0; step < 64 && b != 0; step++) {
        a %= b;
        swap(a, b);
    }
    return a;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<long long> ending, all;
    for (int i = 0; i < n; i++) {
        long long x;
        scanf("%lld", &x);
        vector<long long> next{x};
        all.push_back(x);
        for (long long old : ending) {
            long long g = euclid(old, next.back());
            if (g == next.back()) continue;
            next.push_back(g);
            if (g != old) all.push_back(g);
        }
        ending = next;
    }
    sort(all.begin(), all.end());
    printf("%d\n", int(unique(all.begin(), all.end()) - all.begin()));
}
