// A grid that is rebuilt at each new best. Assumes that the best improves at most 200 times in input order.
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
    long long best = squared(p[0], p[1]), side = 1;
    map<Point, vector<Point>> grid;
    auto cell = [&](Point a) { return Point{(a.first + (1 << 30)) / side, (a.second + (1 << 30)) / side}; };
    for (int rebuilds = 0, i = 2; rebuilds <= 200 && i < n; rebuilds++) {
        side = sqrtl(best) + 1;
        grid.clear();
        for (int j = 0; j < i; j++) grid[cell(p[j])].push_back(p[j]);
        for (long long old = best; i < n && best == old; i++) {
            auto [x, y] = cell(p[i]);
            for (long long column = x - 1; column <= x + 1; column++)
                for (auto it = grid.lower_bound({column, y - 1}); it != grid.end() && it->first <= Point{column, y + 1}; ++it)
                    for (Point q : it->second) best = min(best, squared(p[i], q));
            grid[{x, y}].push_back(p[i]);
        }
    }
    printf("%lld\n", best);
}
