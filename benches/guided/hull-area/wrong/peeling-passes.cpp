// Drops all dents of the chain at once, pass by pass. Assumes that 100 passes leave it convex.
#include <bits/stdc++.h>
using namespace std;

using Point = pair<long long, long long>;

__int128 cross(Point o, Point a, Point b) {
    return (__int128)(a.first - o.first) * (b.second - o.second) -
           (__int128)(a.second - o.second) * (b.first - o.first);
}

int main() {
    int n;
    scanf("%d", &n);
    vector<Point> p(n);
    for (auto& [x, y] : p) scanf("%lld %lld", &x, &y);
    sort(p.begin(), p.end());
    p.erase(unique(p.begin(), p.end()), p.end());
    __int128 area = 0;
    Point origin = p[0];
    for (int side = 0; side < 2; side++) {
        vector<Point> chain = p;
        for (int pass = 0; pass < 100; pass++) {
            vector<Point> kept;
            for (size_t i = 0; i < chain.size(); i++)
                if (i == 0 || i + 1 == chain.size() || cross(chain[i - 1], chain[i], chain[i + 1]) > 0)
                    kept.push_back(chain[i]);
            chain.swap(kept);
        }
        for (size_t i = 1; i < chain.size(); i++) area += cross(origin, chain[i - 1], chain[i]);
        reverse(p.begin(), p.end());
    }
    printf("%lld\n", (long long)area);
}
