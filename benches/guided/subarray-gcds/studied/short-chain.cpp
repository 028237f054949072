// Keeps at most 32 divisors for each right end, a bound that holds only for 32-bit values.
#include <bits/stdc++.h>
using namespace std;

const size_t CHAIN = 32;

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
            if (next.size() == CHAIN) break;
            long long g = __gcd(old, next.back());
            if (g == next.back()) continue;
            next.push_back(g);
            if (g != old) all.push_back(g);
        }
        ending = next;
    }
    sort(all.begin(), all.end());
    printf("%d\n", int(unique(all.begin(), all.end()) - all.begin()));
}
