// A plain queue that takes a state again when it improves. Assumes that a million pushes are enough.
#include <bits/stdc++.h>
using namespace std;

const int SIZE = 1000000, DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
struct State {
    int r, c, way;
} todo[SIZE];
int mirrors[100][100][4];
bool queued[100][100][4];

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
    memset(mirrors, 0x3f, sizeof mirrors);
    int head = 0, tail = 0;
    auto offer = [&](int r, int c, int way, int count) {
        if (r < 0 || c < 0 || r >= h || c >= w || grid[r][c] == '*' || count >= mirrors[r][c][way]) return;
        mirrors[r][c][way] = count;
        if (!queued[r][c][way] && tail < SIZE) queued[r][c][way] = true, todo[tail++] = {r, c, way};
    };
    for (int k = 0; k < 4; k++) offer(ends[0].first, ends[0].second, k, 0);
    while (head < tail) {
        auto [r, c, way] = todo[head++];
        queued[r][c][way] = false;
        for (int k = 0; k < 4; k++) offer(r + DR[k], c + DC[k], k, mirrors[r][c][way] + (k != way));
    }
    int* last = mirrors[ends[1].first][ends[1].second];
    cout << *min_element(last, last + 4) << "\n";
}
