// Reads standard input byte by byte, since scanf and cin forgive stray whitespace.
#include <cstdio>
#include <cstdlib>
#include <string>

class StrictReader {
public:
    // Rejects the input, at the last item read, unless `holds`.
    void require(bool holds, const char* reason) const {
        if (!holds) reject(reason);
    }

    void space() { one_of(" ", "one space"); }

    void newline() { one_of("\n", "a line feed"); }

    // Reads `text` if its first byte comes next, and says whether it did.
    bool word(const std::string& text) {
        mark();
        if (next != text[0]) return false;
        for (char byte : text) {
            if (next != byte) unexpected(text);
            take();
        }
        return true;
    }

    char one_of(const std::string& allowed, const char* what) {
        mark();
        if (next == EOF || allowed.find(static_cast<char>(next)) == std::string::npos) {
            unexpected(what);
        }
        return take();
    }

    int integer(int low, int high, const char* what) {
        mark();
        const bool negative = next == '-';
        if (negative) take();
        if (!at_digit()) unexpected(what);
        long long value = take() - '0';
        require(value != 0 || !at_digit(), "a number has a leading zero");
        require(value != 0 || !negative, "zero has a minus sign");
        // Stops once no int can hold the value, so a long run of digits cannot overflow.
        while (at_digit() && value < (1LL << 32)) value = value * 10 + (take() - '0');
        if (negative) value = -value;
        if (value < low || value > high) {
            reject(std::string(what) + " must be from " + std::to_string(low) + " to " +
                   std::to_string(high));
        }
        return static_cast<int>(value);
    }

    // Demands the end of the input and returns the exit code for a valid file.
    int finish() {
        mark();
        if (next != EOF) unexpected("the end of the input");
        return EXIT_VALID;
    }

private:
    static const int EXIT_VALID = 42, EXIT_INVALID = 43;

    int next = std::getchar();
    int line = 1, column = 1;
    int item_line = 1, item_column = 1;

    bool at_digit() const { return next >= '0' && next <= '9'; }

    void mark() {
        item_line = line;
        item_column = column;
    }

    char take() {
        const char byte = static_cast<char>(next);
        next = std::getchar();
        if (byte == '\n') {
            line++;
            column = 1;
        } else {
            column++;
        }
        return byte;
    }

    std::string describe_next() const {
        if (next == EOF) return "the end of the input";
        if (next == '\n') return "a line feed";
        if (next == '\r') return "a carriage return";
        if (next < ' ' || next > '~') return "byte " + std::to_string(next);
        return std::string("'") + static_cast<char>(next) + "'";
    }

    [[noreturn]] void unexpected(const std::string& what) const {
        reject("expected " + what + ", found " + describe_next());
    }

    [[noreturn]] void reject(const std::string& reason) const {
        std::fprintf(stderr, "line %d, column %d: %s\n", item_line, item_column, reason.c_str());
        std::exit(EXIT_INVALID);
    }
};
