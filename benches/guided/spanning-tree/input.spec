// Given a connected graph with weighted edges, print the least total weight of a spanning tree.
N M           : 2 <= N <= 1e5; N-1 <= M <= 2e5
M lines u v w : 1 <= u, v <= N; 1 <= w <= 1e9; connected
