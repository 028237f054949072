// Binary search on the length, trusting two polynomial hashes with fixed bases and moduli.
#include <bits/stdc++.h>
using namespace std;

struct Hash {
    long long mod;
    vector<long long> prefix{0}, power{1};
    Hash(const string &s, long long base, long long modulus) : mod(modulus) {
        for (char c : s) {
            prefix.push_back((prefix.back() * base + c) % mod);
            power.push_back(power.back() * base % mod);
        }
    }
    long long get(int from, int len) const {
        return (prefix[from + len] + (mod - prefix[from]) * power[len]) % mod;
    }
};

int main() {
    string s;
    cin >> s;
    int n = s.size();
    Hash first(s, 131, 1000000007), second(s, 137, 998244353);
    auto repeats = [&](int len) {
        vector<long long> keys;
        for (int i = 0; i + len <= n; i++) keys.push_back(first.get(i, len) << 30 | second.get(i, len));
        sort(keys.begin(), keys.end());
        return adjacent_find(keys.begin(), keys.end()) != keys.end();
    };
    int low = 0, high = n - 1;
    while (low < high) {
        int mid = (low + high + 1) / 2;
        if (repeats(mid)) low = mid;
        else high = mid - 1;
    }
    cout << low << "\n";
}
