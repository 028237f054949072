"""One corridor that winds along the anti-diagonals as a staircase, through two thirds of the grid."""


def main() -> None:
    n = 100
    grid = [["*" if (x + y) % 3 == 2 else "." for x in range(n)] for y in range(n)]
    for index, total in enumerate(range(2, 2 * n - 2, 3)):
        y = min(total, n - 1) if index % 2 else max(0, total - n + 1)
        grid[y][total - y] = "."
    grid[0][0] = grid[-1][-1] = "C"
    print(n, n)
    for row in grid:
        print("".join(row))


main()
