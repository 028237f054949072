// A hash table with 16 places in each bucket, sixteen times the average load. A fuller bucket spills into the next.
#include <bits/stdc++.h>
using namespace std;

const int BUCKETS = 200003, PLACES = 16;
struct Item {
    int value, count;
} items[BUCKETS * PLACES];
int filled[BUCKETS];

Item *lookup(int x) {
    int bucket = x % BUCKETS;
    for (int i = 0; i < filled[bucket]; i++)
        if (items[bucket * PLACES + i].value == x) return &items[bucket * PLACES + i];
    return nullptr;
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<int> a(n);
    for (int &x : a) scanf("%d", &x);
    for (int x : a) {
        int bucket = x % BUCKETS;
        if (Item *item = lookup(x)) item->count++;
        else items[bucket * PLACES + filled[bucket]++] = {x, 1};
    }
    while (q--) {
        int x;
        scanf("%d", &x);
        Item *item = lookup(x);
        printf("%d\n", item ? item->count : 0);
    }
}
