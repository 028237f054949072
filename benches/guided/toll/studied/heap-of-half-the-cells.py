"""A cheap comb around a central base: every dear cell joins the frontier before any leaves it."""


def main() -> None:
    n = 1000
    grid = [[1 if y % 3 == 1 or x == 500 else 1000 for x in range(n)] for y in range(n)]
    grid[499][500] = -1
    grid[0][0] = grid[n - 1][n - 1] = 0
    print(n)
    for row in grid:
        print(*row)


main()
