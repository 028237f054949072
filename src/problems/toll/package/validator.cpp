#include "strict_reader.hpp"

int main() {
    StrictReader in;
    const int n = in.integer(5, 1000, "the side N");
    in.newline();

    int bases = 0, deserters = 0;
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
            if (x > 0) in.space();
            const int cell = in.integer(-1, 1000, "a cell");
            if (cell == -1) in.require(++bases == 1, "a second base");
            if (cell == 0) in.require(++deserters <= 5, "a sixth deserter");
        }
        in.newline();
    }
    in.require(bases == 1, "the grid has no base");
    return in.finish();
}
