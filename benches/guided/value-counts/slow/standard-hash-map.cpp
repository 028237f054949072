// Counts in an unordered_map with a reserved size. Values that share a bucket make every operation linear.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<int> a(n);
    for (int &x : a) scanf("%d", &x);
    unordered_map<int, int> amount;
    amount.reserve(n);
    for (int x : a) amount[x]++;
    while (q--) {
        int x;
        scanf("%d", &x);
        auto found = amount.find(x);
        printf("%d\n", found == amount.end() ? 0 : found->second);
    }
}
