"""Stops on an even, dear field, placed so that every best tour passes over a much nearer stop."""


def main() -> None:
    n = 1000
    grid = [[1000] * n for _ in range(n)]
    grid[294][124] = -1
    for r, c in [(999, 999), (293, 168), (122, 179), (113, 160), (286, 153)]:
        grid[r][c] = 0
    print(n)
    for row in grid:
        print(*row)


main()
