// Assumes that a cell whose estimate is 1000 worse than its row's best is never on a best alignment.
#include <bits/stdc++.h>
using namespace std;

const int MARGIN = 1000, INF = 1e9;

int main() {
    string s, t;
    cin >> s >> t;
    int n = s.size(), m = t.size();
    vector<int> above(m + 1), row(m + 1);
    iota(above.begin(), above.end(), 0);
    for (int i = 1; i <= n; i++) {
        row[0] = i;
        for (int j = 1; j <= m; j++)
            row[j] = min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (s[i - 1] != t[j - 1])});
        auto estimate = [&](int j) { return row[j] + abs((n - i) - (m - j)); };
        int best = INF;
        for (int j = 0; j <= m; j++) best = min(best, estimate(j));
        for (int j = 0; j <= m; j++)
            if (estimate(j) > best + MARGIN) row[j] = INF;
        above.swap(row);
    }
    cout << above[m] << "\n";
}
