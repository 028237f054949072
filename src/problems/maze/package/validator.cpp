#include "strict_reader.hpp"

int main() {
    StrictReader in;
    const int width = in.integer(1, 100, "the width M");
    in.space();
    const int height = in.integer(1, 100, "the height N");
    in.newline();

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const bool room = in.one_of("01", "'0' or '1'") == '0';
            if (x == 0 && y == 0) in.require(room, "the top-left cell is a wall");
            if (x == width - 1 && y == height - 1) in.require(room, "the bottom-right cell is a wall");
        }
        in.newline();
    }
    return in.finish();
}
