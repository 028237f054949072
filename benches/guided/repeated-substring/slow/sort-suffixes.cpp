// Sorts the suffixes by direct comparison and compares neighbours. Long repeats make both steps slow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    int n = s.size();
    vector<const char *> suffixes;
    for (int i = 0; i < n; i++) suffixes.push_back(s.c_str() + i);
    sort(suffixes.begin(), suffixes.end(), [](const char *a, const char *b) { return strcmp(a, b) < 0; });
    int best = 0;
    for (int i = 1; i < n; i++) {
        int common = 0;
        while (suffixes[i - 1][common] == suffixes[i][common]) common++;
        best = max(best, common);
    }
    cout << best << "\n";
}
