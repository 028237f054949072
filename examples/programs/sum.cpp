// A wrong solution of another problem: the largest sum of a non-empty stretch of numbers.
#include <algorithm>
#include <iostream>

int main() {
    long long count, value, ending_here = 0, best = 0;
    for (std::cin >> count; count-- > 0 && std::cin >> value;) {
        ending_here = std::max(ending_here + value, value);
        best = std::max(best, ending_here);
    }
    std::cout << best << '\n';
}
