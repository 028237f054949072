#include "strict_reader.hpp"

int main() {
    StrictReader in;
    // Each mirror needs a cell of its own.
    in.integer(0, 9998, "the number of mirrors");
    in.newline();
    return in.finish();
}
