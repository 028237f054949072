#include <bits/stdc++.h>
using namespace std;

struct Item {
    long long weight, value;
};

int main() {
    int n, room;
    cin >> n >> room;
    vector<Item> items(n);
    for (auto& [weight, value] : items) cin >> weight >> value;
    vector<long long> best(room + 1);
    for (auto [weight, value] : items)
        for (int w = room; w >= weight; w--) best[w] = max(best[w], best[w - weight] + value);
    cout << best[room] << "\n";
}
