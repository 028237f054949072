// Assumes that a best alignment drifts at most 1000 places beyond the difference of the lengths.
#include <bits/stdc++.h>
using namespace std;

const int BAND = 1000, INF = 1e9;

int main() {
    string s, t;
    cin >> s >> t;
    if (s.size() > t.size()) swap(s, t);
    int n = s.size(), m = t.size();
    vector<int> above(m + 1);
    iota(above.begin(), above.end(), 0);
    for (int i = 1; i <= n; i++) {
        vector<int> row(m + 1, INF);
        row[0] = i;
        for (int j = max(1, i - BAND); j <= min(m, i + m - n + BAND); j++)
            row[j] = min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (s[i - 1] != t[j - 1])});
        above.swap(row);
    }
    cout << above[m] << "\n";
}
