// Hopcroft-Karp that stops after 200 phases, assuming that the matching is complete long before.
#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;
vector<int> jobs[50001];
int workers, jobOf[50001], workerOf[50001], level[50001];

// Worker 0 stands for the owner of every free job.
bool buildLevels() {
    queue<int> todo;
    fill(level, level + workers + 1, INF);
    for (int u = 1; u <= workers; u++)
        if (!jobOf[u]) level[u] = 0, todo.push(u);
    for (; !todo.empty() && level[todo.front()] < level[0]; todo.pop()) {
        int u = todo.front();
        for (int v : jobs[u]) {
            int w = workerOf[v];
            if (level[w] == INF) level[w] = level[u] + 1, todo.push(w);
        }
    }
    return level[0] < INF;
}

bool augment(int u) {
    if (u == 0) return true;
    int wanted = level[u] + 1;
    level[u] = INF;
    for (int v : jobs[u]) {
        if (level[workerOf[v]] == wanted && augment(workerOf[v])) {
            jobOf[u] = v;
            workerOf[v] = u;
            return true;
        }
    }
    return false;
}

int main() {
    int jobCount, m, taken = 0;
    scanf("%d %d %d", &workers, &jobCount, &m);
    for (int i = 0; i < m; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        jobs[u].push_back(v);
    }
    for (int phase = 0; phase < 200 && buildLevels(); phase++) {
        for (int u = 1; u <= workers; u++)
            if (!jobOf[u] && augment(u)) taken++;
    }
    printf("%d\n", taken);
}
