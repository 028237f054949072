// A maze has free cells ".", walls "#" and one start "S". A step goes to a free cell that shares a side.
// Print how many cells can be reached from the start (itself included) and the sum of their distances from it.
R C     : 1 <= R, C <= 1000
G[R][C] : chars ".#S"; count("S") = 1
