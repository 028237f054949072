// Follows whole straight beams. Assumes that at most 2000 new ones start with the same number of mirrors.
#include <bits/stdc++.h>
using namespace std;

const size_t BEAMS = 2000;
bool lit[2][100][100];

int main() {
    int w, h;
    cin >> w >> h;
    vector<string> grid(h);
    vector<pair<int, int>> ends;
    for (int r = 0; r < h; r++) {
        cin >> grid[r];
        for (int c = 0; c < w; c++)
            if (grid[r][c] == 'C') ends.push_back({r, c});
    }
    auto open = [&](int r, int c) { return r >= 0 && c >= 0 && r < h && c < w && grid[r][c] != '*'; };
    using Beam = array<int, 3>;  // its first cell, and 1 if it is vertical
    vector<Beam> next;
    auto start = [&](int r, int c, int down) {
        int right = 1 - down;
        if (lit[down][r][c] || next.size() == BEAMS) return;
        while (open(r - down, c - right)) r -= down, c -= right;
        if (!open(r + down, c + right)) return;
        next.push_back({r, c, down});
        for (; open(r, c); r += down, c += right) lit[down][r][c] = true;
    };
    for (int down : {0, 1}) start(ends[0].first, ends[0].second, down);
    int mirrors = 0;
    auto [y, x] = ends[1];
    for (; !next.empty() && !lit[0][y][x] && !lit[1][y][x]; mirrors++)
        for (auto [r, c, down] : exchange(next, {}))
            for (; open(r, c); r += down, c += 1 - down) start(r, c, 1 - down);
    cout << mirrors << "\n";
}
