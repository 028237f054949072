// There are N towns and M one-way roads with lengths. No road is a loop, and no road is listed twice.
// For each town, print the length of the shortest route to it from town 1, or -1 if there is none.
N M           : 2 <= N <= 1e5; 1 <= M <= 2e5
M lines u v w : 1 <= u, v <= N; 1 <= w <= 1e9; simple directed
