// Too slow: finds all-pairs times by squaring the matrix, in (WH)^3 log(WH) steps a yard.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const long long INF = 1000000000000000000;
const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};

struct Edge {
    int from, to, time;
};

vector<Edge> read_edges(int w, int h) {
    vector<Edge> edges;
    vector<bool> stone(w * h), hole(w * h);
    int count, x, y, x2, y2, time;
    for (cin >> count; count > 0; count--) {
        cin >> x >> y;
        stone[y * w + x] = true;
    }
    for (cin >> count; count > 0; count--) {
        cin >> x >> y >> x2 >> y2 >> time;
        hole[y * w + x] = true;
        edges.push_back({y * w + x, y2 * w + x2, time});
    }
    // The last cell is the exit, which no step leaves.
    for (int cell = 0; cell < w * h - 1; cell++) {
        if (stone[cell] || hole[cell]) continue;
        for (int d = 0; d < 4; d++) {
            int nx = cell % w + DX[d], ny = cell / w + DY[d];
            if (nx < 0 || nx >= w || ny < 0 || ny >= h || stone[ny * w + nx]) continue;
            edges.push_back({cell, ny * w + nx, 1});
        }
    }
    return edges;
}

using Matrix = vector<vector<long long>>;

// From the best times within k moves to the best times within 2k moves.
Matrix squared(const Matrix& times) {
    int n = times.size();
    Matrix result = times;
    for (int i = 0; i < n; i++) {
        for (int via = 0; via < n; via++) {
            for (int j = 0; j < n; j++) {
                long long total = times[i][via] + times[via][j];
                result[i][j] = min(result[i][j], total < INF / 2 ? total : INF);
            }
        }
    }
    return result;
}

int main() {
    int w, h;
    while (cin >> w >> h && w > 0) {
        int n = w * h;
        Matrix times(n, vector<long long>(n, INF));
        for (int i = 0; i < n; i++) times[i][i] = 0;
        for (auto [from, to, time] : read_edges(w, h)) {
            times[from][to] = min<long long>(times[from][to], time);
        }
        for (int moves = 1; moves < n; moves *= 2) times = squared(times);
        if (squared(times)[0] != times[0]) cout << "Never\n";
        else if (times[0].back() == INF) cout << "Impossible\n";
        else cout << times[0].back() << '\n';
    }
}
