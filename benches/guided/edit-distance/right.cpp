#include <bits/stdc++.h>
using namespace std;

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
        above.swap(row);
    }
    cout << above[m] << "\n";
}
