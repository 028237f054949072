#include "strict_reader.hpp"

int main() {
    StrictReader in;
    // Six legs, each entering fewer than 2000 cells.
    in.integer(0, 12000000, "the total toll");
    in.newline();
    return in.finish();
}
