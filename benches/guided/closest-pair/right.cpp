#include <bits/stdc++.h>
using namespace std;

using Point = pair<long long, long long>;

long long squared(Point a, Point b) {
    long long dx = a.first - b.first, dy = a.second - b.second;
    return dx * dx + dy * dy;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<Point> p(n);
    for (auto& [x, y] : p) scanf("%lld %lld", &x, &y);
    sort(p.begin(), p.end());
    long long best = squared(p[0], p[1]);
    set<Point> active;  // as (y, x)
    for (int i = 0, first = 0; i < n; i++) {
        auto [x, y] = p[i];
        long long d = sqrtl(best) + 1;
        for (; p[first].first < x - d; first++) active.erase({p[first].second, p[first].first});
        for (auto it = active.lower_bound({y - d, LLONG_MIN}); it != active.end() && it->first <= y + d; ++it)
            best = min(best, squared(*it, {y, x}));
        active.insert({y, x});
    }
    printf("%lld\n", best);
}
