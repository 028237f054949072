// Stores the divisors in an open-addressing table of 2^20 slots, ten per element. It loops forever once that is full.
#include <bits/stdc++.h>
using namespace std;

const int BITS = 20, SLOTS = 1 << BITS;
long long table[SLOTS];
int different = 0;

void add(long long value) {
    int slot = uint64_t(value) * 0x9E3779B97F4A7C15ULL >> (64 - BITS);
    while (table[slot] != 0 && table[slot] != value) slot = (slot + 1) % SLOTS;
    if (table[slot] == 0) different++;
    table[slot] = value;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<long long> ending;
    for (int i = 0; i < n; i++) {
        long long x;
        scanf("%lld", &x);
        vector<long long> next{x};
        for (long long old : ending) {
            long long g = __gcd(old, next.back());
            if (g != next.back()) next.push_back(g);
        }
        for (long long g : next) add(g);
        ending = next;
    }
    printf("%d\n", different);
}
