// Assumes that, in order of value per weight, an item over 30 places before the greedy break is always taken.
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
    const int CORE = 30;
    sort(items.begin(), items.end(), [](Item a, Item b) { return a.value * b.weight > b.value * a.weight; });
    int fits = 0;
    for (long long used = 0; fits < n && used + items[fits].weight <= room; fits++) used += items[fits].weight;
    int sure = max(0, fits - CORE);
    long long total = 0;
    for (int i = 0; i < sure; i++) room -= items[i].weight, total += items[i].value;
    vector<long long> best(room + 1);
    for (int i = sure; i < n; i++)
        for (int w = room; w >= items[i].weight; w--)
            best[w] = max(best[w], best[w - items[i].weight] + items[i].value);
    cout << total + best[room] << "\n";
}
