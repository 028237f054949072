// Suffix automaton: the answer is the longest state that is the suffix link of another.
#include <bits/stdc++.h>
using namespace std;

const int STATES = 200005;
array<int, 26> go[STATES];
int parent[STATES], len[STATES];

int main() {
    string s;
    cin >> s;
    int states = 1, last = 1;
    for (char letter : s) {
        int c = letter - 'a', p = last, cur = ++states;
        len[cur] = len[p] + 1;
        last = cur;
        for (; p && !go[p][c]; p = parent[p]) go[p][c] = cur;
        if (!p) {
            parent[cur] = 1;
            continue;
        }
        int q = go[p][c];
        if (len[q] == len[p] + 1) {
            parent[cur] = q;
            continue;
        }
        int clone = ++states;
        go[clone] = go[q];
        len[clone] = len[p] + 1;
        parent[clone] = parent[q];
        parent[q] = parent[cur] = clone;
        for (; p && go[p][c] == q; p = parent[p]) go[p][c] = clone;
    }
    int best = 0;
    for (int v = 2; v <= states; v++) best = max(best, len[parent[v]]);
    cout << best << "\n";
}
