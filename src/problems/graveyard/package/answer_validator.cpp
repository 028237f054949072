#include "strict_reader.hpp"

#include <fstream>

// Skips a count and that many records of `fields` numbers each.
void skip_list(std::istream& input, int fields) {
    int count = 0, number;
    input >> count;
    for (int i = 0; i < count * fields; i++) input >> number;
}

// The first argument names the test's input, which says how many lines the answer needs.
int main(int argc, char** argv) {
    StrictReader in;
    std::ifstream input(argc > 1 ? argv[1] : "");
    in.require(input.is_open(), "the first argument must be a readable input file");
    int width, height;
    while (input >> width >> height && width > 0) {
        skip_list(input, 2);
        skip_list(input, 5);
        // A best walk has fewer than 900 moves, of at most 10000 seconds either way.
        if (!in.word("Never") && !in.word("Impossible")) in.integer(-9000000, 9000000, "the time");
        in.newline();
    }
    return in.finish();
}
