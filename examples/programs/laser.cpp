// A wrong solution of `laser`, to try `stress` on. It passes the samples.
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct State { int x, y, direction, mirrors; };
const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    int width, height;
    cin >> width >> height;
    vector<string> room(height);
    vector<State> ends;
    for (int y = 0; y < height; y++) {
        cin >> room[y];
        for (int x = 0; x < width; x++)
            if (room[y][x] == 'C') ends.push_back({x, y, -1, 0});
    }
    vector<vector<int>> best(height, vector<int>(width, 1e9));
    best[ends[0].y][ends[0].x] = 0;
    for (deque<State> queue{ends[0]}; !queue.empty(); queue.pop_front()) {
        State at = queue.front();
        for (int direction = 0; direction < 4; direction++) {
            int x = at.x + dx[direction], y = at.y + dy[direction];
            if (x < 0 || y < 0 || x >= width || y >= height || room[y][x] == '*') continue;
            int mirrors = at.mirrors + (at.direction != -1 && at.direction != direction);
            if (mirrors < best[y][x]) {
                best[y][x] = mirrors;
                queue.push_back({x, y, direction, mirrors});
            }
        }
    }
    cout << best[ends[1].y][ends[1].x] << '\n';
}
