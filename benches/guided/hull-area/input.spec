// Given N points, print twice the area of their convex hull (0 if they lie on one line).
N           : 3 <= N <= 1e5
N lines x y : -1e9 <= x, y <= 1e9
