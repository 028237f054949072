#include "strict_reader.hpp"

#include <vector>

enum Content { NOTHING, GRAVESTONE, HOLE };

void read_yard(StrictReader& in, int width, int height) {
    const int cells = width * height;
    std::vector<Content> yard(cells, NOTHING);
    auto read_cell = [&] {
        const int x = in.integer(0, width - 1, "a column X");
        in.space();
        return in.integer(0, height - 1, "a row Y") * width + x;
    };
    auto place = [&](Content content) {
        const int cell = read_cell();
        in.require(cell != 0, "the entrance must hold nothing");
        in.require(cell != cells - 1, "the exit must hold nothing");
        in.require(yard[cell] != GRAVESTONE, "the cell already holds a gravestone");
        in.require(yard[cell] != HOLE, "the cell already holds a hole");
        yard[cell] = content;
    };

    const int room = cells > 2 ? cells - 2 : 0;
    const int gravestones = in.integer(0, room, "the gravestone count G");
    in.newline();
    for (int i = 0; i < gravestones; i++) {
        place(GRAVESTONE);
        in.newline();
    }

    const int holes = in.integer(0, room - gravestones, "the hole count E");
    in.newline();
    for (int i = 0; i < holes; i++) {
        place(HOLE);
        in.space();
        in.require(yard[read_cell()] != GRAVESTONE, "the hole leads to a gravestone");
        in.space();
        in.integer(-10000, 10000, "the time T");
        in.newline();
    }
}

int main() {
    StrictReader in;
    for (int cases = 0;; cases++) {
        const int width = in.integer(0, 30, "the width W (0 in the closing line)");
        if (width == 0) {
            in.require(cases > 0, "the input has no case");
            break;
        }
        in.require(cases < 25, "more than 25 cases");
        in.space();
        const int height = in.integer(1, 30, "the height H");
        in.newline();
        read_yard(in, width, height);
    }
    in.space();
    in.one_of("0", "'0' to complete the closing line");
    in.newline();
    return in.finish();
}
