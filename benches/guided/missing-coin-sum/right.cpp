#include <bits/stdc++.h>
using namespace std;

struct Node {
    int left, right;
    long long sum;
};
const int TOP = 1 << 30;
vector<Node> nodes(1);

int insert(int old, int low, int high, int coin) {
    Node node = nodes[old];
    node.sum += coin;
    if (high - low > 1) {
        int mid = (low + high) / 2;
        if (coin < mid) node.left = insert(node.left, low, mid, coin);
        else node.right = insert(node.right, mid, high, coin);
    }
    nodes.push_back(node);
    return nodes.size() - 1;
}

long long sumUpTo(int at, long long limit) {
    long long sum = 0;
    for (int low = 0, high = TOP; at && low <= limit;) {
        if (high - 1 <= limit) return sum + nodes[at].sum;
        int mid = (low + high) / 2;
        if (limit < mid) at = nodes[at].left, high = mid;
        else sum += nodes[nodes[at].left].sum, at = nodes[at].right, low = mid;
    }
    return sum;
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<int> root(n + 1);
    for (int i = 1, coin; i <= n; i++) scanf("%d", &coin), root[i] = insert(root[i - 1], 0, TOP, coin);
    for (int l, r; q--;) {
        scanf("%d %d", &l, &r);
        long long missing = 1;
        while (true) {
            long long next = 1 + sumUpTo(root[r], missing) - sumUpTo(root[l - 1], missing);
            if (next == missing) break;
            missing = next;
        }
        printf("%lld\n", missing);
    }
}
