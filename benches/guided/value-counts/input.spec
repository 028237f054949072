// Given an array A and Q queries x, print for each query how many elements of A equal x.
N Q       : 1 <= N, Q <= 2e5
A[N]      : 1 <= A <= 1e9
Q lines x : 1 <= x <= 1e9
