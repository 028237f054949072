// Assumes that, after the plane is turned by one radian, the closest pair is within 100 places in x order.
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
    const int WINDOW = 100;
    auto turned = [](Point a) { return a.first * cos(1.0) - a.second * sin(1.0); };
    sort(p.begin(), p.end(), [&](Point a, Point b) { return turned(a) < turned(b); });
    long long best = LLONG_MAX;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n && j <= i + WINDOW; j++) best = min(best, squared(p[i], p[j]));
    printf("%lld\n", best);
}
