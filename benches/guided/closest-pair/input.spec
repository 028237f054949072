// Given N different points, print the square of the least distance between two of them.
N           : 2 <= N <= 1e5
N lines x y : -1e9 <= x, y <= 1e9; distinct(x, y)
