// A plain queue that takes a state again when it improves. Assumes that 100 visits settle any state.
#include <bits/stdc++.h>
using namespace std;

const int VISITS = 100, DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
int mirrors[100][100][4], visits[100][100][4];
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
    queue<array<int, 3>> todo;
    auto offer = [&](int r, int c, int way, int count) {
        if (r < 0 || c < 0 || r >= h || c >= w || grid[r][c] == '*' || count >= mirrors[r][c][way]) return;
        mirrors[r][c][way] = count;
        if (!queued[r][c][way] && visits[r][c][way]++ < VISITS) queued[r][c][way] = true, todo.push({r, c, way});
    };
    for (int k = 0; k < 4; k++) offer(ends[0].first, ends[0].second, k, 0);
    for (; !todo.empty(); todo.pop()) {
        auto [r, c, way] = todo.front();
        queued[r][c][way] = false;
        for (int k = 0; k < 4; k++) offer(r + DR[k], c + DC[k], k, mirrors[r][c][way] + (k != way));
    }
    int* last = mirrors[ends[1].first][ends[1].second];
    cout << *min_element(last, last + 4) << "\n";
}
