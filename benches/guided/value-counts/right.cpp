// Sorts the array and answers each query by binary search.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<int> a(n);
    for (int &x : a) scanf("%d", &x);
    sort(a.begin(), a.end());
    while (q--) {
        int x;
        scanf("%d", &x);
        auto [from, to] = equal_range(a.begin(), a.end(), x);
        printf("%d\n", int(to - from));
    }
}
