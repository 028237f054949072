// Opens whole areas of rooms, level by level. Assumes that one level opens at most 1000 separate areas.
#include <bits/stdc++.h>
using namespace std;

const size_t AREAS = 1000;
const int STEP[] = {1, -1, 102, -102};
char grid[102 * 102];
bool seen[102 * 102];

vector<int> flood(int from) {
    vector<int> area{from};
    seen[from] = true;
    for (size_t i = 0; i < area.size(); i++)
        for (int step : STEP)
            if (int u = area[i] + step; grid[u] == '0' && !seen[u]) seen[u] = true, area.push_back(u);
    return area;
}

int main() {
    int w, h, broken = 0;
    scanf("%d %d", &w, &h);
    for (int r = 1; r <= h; r++) scanf("%s", grid + r * 102 + 1);
    vector<int> level = flood(103);
    for (; !seen[h * 102 + w] && !level.empty(); broken++) {
        vector<int> walls;
        for (int v : level)
            for (int step : STEP)
                if (int u = v + step; grid[u] == '1' && !seen[u]) seen[u] = true, walls.push_back(u);
        vector<vector<int>> areas;
        for (int v : walls)
            for (int step : STEP)
                if (int u = v + step; grid[u] == '0' && !seen[u] && areas.size() < AREAS) areas.push_back(flood(u));
        level = walls;
        for (auto& area : areas) level.insert(level.end(), area.begin(), area.end());
    }
    printf("%d\n", broken);
}
