// Extends every part until its divisor is 1. It is quadratic when long parts share a factor.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<long long> a(n);
    for (long long &x : a) scanf("%lld", &x);
    vector<long long> all = a;
    for (int left = 0; left < n; left++) {
        long long g = a[left];
        for (int right = left + 1; right < n && g > 1; right++) {
            if (a[right] % g == 0) continue;
            g = __gcd(a[right], g);
            all.push_back(g);
        }
    }
    sort(all.begin(), all.end());
    printf("%d\n", int(unique(all.begin(), all.end()) - all.begin()));
}
