// Take the greatest common divisor of every non-empty contiguous part of the array A.
// Print how many different values occur.
N    : 1 <= N <= 1e5
A[N] : 1 <= A <= 1e18
