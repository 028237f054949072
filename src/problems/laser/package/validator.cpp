#include "strict_reader.hpp"

#include <vector>

// A border of walls spares the flood fill its bounds checks.
const int STRIDE = 102;

bool connected(std::vector<bool> open, int from, int to) {
    std::vector<int> todo{from};
    while (!todo.empty()) {
        const int cell = todo.back();
        todo.pop_back();
        if (cell == to) return true;
        if (!open[cell]) continue;
        open[cell] = false;
        for (int step : {1, -1, STRIDE, -STRIDE}) todo.push_back(cell + step);
    }
    return false;
}

int main() {
    StrictReader in;
    const int width = in.integer(1, 100, "the width W");
    in.space();
    const int height = in.integer(1, 100, "the height H");
    in.newline();

    std::vector<bool> open(STRIDE * STRIDE);
    std::vector<int> ends;
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            const char cell = in.one_of(".*C", "'.', '*' or 'C'");
            open[y * STRIDE + x] = cell != '*';
            if (cell == 'C') ends.push_back(y * STRIDE + x);
            in.require(ends.size() <= 2, "a third C");
        }
        in.newline();
    }
    in.require(ends.size() == 2, "the grid has fewer than two C");
    in.require(connected(open, ends[0], ends[1]), "no path joins the two C");
    return in.finish();
}
