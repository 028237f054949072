// Assumes that half of a hull with whole coordinates has at most 1000 corners.
#include <bits/stdc++.h>
using namespace std;

using Point = pair<long long, long long>;
Point chain[1000];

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
    long long area = 0;
    Point origin = p[0];
    for (int side = 0; side < 2; side++) {
        int size = 0;
        for (Point q : p) {
            while (size >= 2 && cross(chain[size - 2], chain[size - 1], q) <= 0) size--;
            chain[size++] = q;
        }
        for (int i = 1; i < size; i++) area += cross(origin, chain[i - 1], chain[i]);
        reverse(p.begin(), p.end());
    }
    printf("%lld\n", area);
}
