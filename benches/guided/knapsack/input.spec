// Each of N items has a weight w and a value v. Print the greatest total value of a set that weighs at most W.
N W         : 1 <= N <= 100; 1 <= W <= 1e5
N lines w v : 1 <= w <= W; 1 <= v <= 1e9
