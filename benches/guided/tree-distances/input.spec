// Given a tree of N vertices and Q pairs of vertices, print the number of edges between each pair.
N Q           : 1 <= N, Q <= 1e5
N-1 lines u v : 1 <= u, v <= N; tree
Q lines a b   : 1 <= a, b <= N
