// A bucket queue that erases from the front of a vector: quadratic in the number of cells at one distance.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DY[4] = {1, -1, 0, 0}, DX[4] = {0, 0, 1, -1};
const int INF = 100000000, RING = 1024;
vector<int> bucket[RING];
int n, toll[1000000], dist[1000000];
vector<int> stops;

void search(int source) {
    bucket[0].push_back(source);
    for (int d = 0, waiting = 1; waiting > 0;) {
        vector<int>& now = bucket[d % RING];
        if (now.empty()) {
            d++;
            continue;
        }
        int u = now.front();
        now.erase(now.begin());
        waiting--;
        for (int k = 0; k < 4; k++) {
            int y = u / n + DY[k], x = u % n + DX[k], v = y * n + x;
            if (y < 0 || y >= n || x < 0 || x >= n || dist[v] != INF) continue;
            dist[v] = d + toll[v];
            bucket[dist[v] % RING].push_back(v);
            waiting++;
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    for (int i = 0; i < n * n; i++) {
        cin >> toll[i];
        if (toll[i] <= 0) stops.push_back(i);
        toll[i] = max(toll[i], 0);
    }
    int k = stops.size(), leg[6][6];
    vector<int> order;
    for (int i = 0; i < k; i++) {
        fill(dist, dist + n * n, INF);
        dist[stops[i]] = 0;
        search(stops[i]);
        for (int j = 0; j < k; j++) leg[i][j] = dist[stops[j]];
        order.push_back(i);
    }
    int best = INF;
    do {
        int sum = 0;
        for (int i = 0; i < k; i++) sum += leg[order[i]][order[(i + 1) % k]];
        best = min(best, sum);
    } while (next_permutation(order.begin() + 1, order.end()));
    cout << best << "\n";
}
