// A sparse open-addressing table that gives up after 64 probes, assuming that no cluster grows so long.
#include <bits/stdc++.h>
using namespace std;

const int BITS = 20, SLOTS = 1 << BITS, PROBES = 64;
int key[SLOTS], amount[SLOTS];

int slotOf(int x) {
    int slot = uint64_t(x) * 0x9E3779B97F4A7C15ULL >> (64 - BITS);
    for (int i = 0; i < PROBES && key[slot] != 0 && key[slot] != x; i++) slot = (slot + 1) % SLOTS;
    return slot;
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<int> a(n);
    for (int &x : a) scanf("%d", &x);
    for (int x : a) {
        int slot = slotOf(x);
        key[slot] = x;
        amount[slot]++;
    }
    while (q--) {
        int x;
        scanf("%d", &x);
        printf("%d\n", amount[slotOf(x)]);
    }
}
