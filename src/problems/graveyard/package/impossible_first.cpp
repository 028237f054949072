// Wrong: tests Impossible before Never, so it misses a cycle when the exit is cut off.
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

int main() {
    int w, h;
    while (cin >> w >> h && w > 0) {
        vector<Edge> edges = read_edges(w, h);
        vector<long long> dist(w * h, INF);
        dist[0] = 0;
        bool changed = true;
        for (int pass = 0; pass < w * h && changed; pass++) {
            changed = false;
            for (auto [from, to, time] : edges) {
                if (dist[from] != INF && dist[from] + time < dist[to]) {
                    dist[to] = dist[from] + time;
                    changed = true;
                }
            }
        }
        if (dist.back() == INF) cout << "Impossible\n";
        else if (changed) cout << "Never\n";
        else cout << dist.back() << '\n';
    }
}
