// Median-of-three quicksort with a stack of 128 ranges, which does not sort the smaller side first.
#include <bits/stdc++.h>
using namespace std;

pair<int, int> pending[128];

void quicksort(vector<int> &a) {
    int top = 0;
    pending[top++] = {0, int(a.size()) - 1};
    while (top > 0) {
        auto [low, high] = pending[--top];
        if (low >= high) continue;
        int mid = (low + high) / 2;
        if (a[mid] < a[low]) swap(a[mid], a[low]);
        if (a[high] < a[low]) swap(a[high], a[low]);
        if (a[high] < a[mid]) swap(a[high], a[mid]);
        int pivot = a[mid], i = low, j = high;
        while (i <= j) {
            while (a[i] < pivot) i++;
            while (pivot < a[j]) j--;
            if (i <= j) swap(a[i++], a[j--]);
        }
        pending[top++] = {low, j};
        pending[top++] = {i, high};
    }
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<int> a(n);
    for (int &x : a) scanf("%d", &x);
    quicksort(a);
    while (q--) {
        int x;
        scanf("%d", &x);
        auto [from, to] = equal_range(a.begin(), a.end(), x);
        printf("%d\n", int(to - from));
    }
}
