// A map has floor (.) and walls (#). Print the number of rooms: groups of floor cells joined by their sides.
R C     : 1 <= R, C <= 1000
G[R][C] : chars ".#"
