// There are N coins in a row. For each query, print the least positive sum that no set of coins l to r makes.
N Q         : 1 <= N, Q <= 1e5
A[N]        : 1 <= A <= 1e9
Q lines l r : 1 <= l <= r <= N
