#include "strict_reader.hpp"

int main() {
    StrictReader in;
    // A walk along the border passes 197 cells between the two corners.
    in.integer(0, 197, "the number of walls");
    in.newline();
    return in.finish();
}
