"""A corridor of 180 forks whose longer branch has fewer turns."""


def main() -> None:
    n, bands = 100, 15
    grid = [["*" if r < 6 * bands else "."] * n for r in range(n)]
    fork = ["...*...*", ".*...*..", ".*****.*", ".*****.*", ".......*"]
    for band in range(bands):
        rows = [list("*" * 2 + line * 12 + "*" * 2) for line in fork] + [["*"] * n]
        rows[0][0] = rows[1][0] = rows[1][1] = rows[1][98] = "."
        for row in rows[1:]:
            row[99] = "."
        grid[6 * band : 6 * band + 6] = [row[::-1] if band % 2 else row for row in rows]
    grid[0][0] = grid[-1][-1] = "C"
    print(n, n)
    for row in grid:
        print("".join(row))


main()
