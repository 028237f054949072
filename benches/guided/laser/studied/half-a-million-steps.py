"""A chain of forks, each with a short twisty arm and a long plain one, that leads into an open hall."""


def main() -> None:
    n = 100
    grid = [["*" if y < 48 else "."] * n for y in range(n)]

    def dig(*corners: tuple[int, int]) -> None:
        for (x1, y1), (x2, y2) in zip(corners, corners[1:]):
            for y in range(min(y1, y2), max(y1, y2) + 1):
                for x in range(min(x1, x2), max(x1, x2) + 1):
                    grid[y][x] = "."

    for band, y in enumerate(range(1, 48, 6)):
        dig((0, y), (2, y))
        for x in range(2, 96, 8):
            dig((x, y), (x, y - 1), (x + 2, y - 1), (x + 2, y), (x + 4, y), (x + 4, y - 1), (x + 6, y - 1), (x + 6, y))
            dig((x, y), (x, y + 3), (x + 6, y + 3), (x + 6, y), (x + 8, y))
        side = 0 if band % 2 else n - 1
        dig((n - 2, y), (n - 1, y))
        dig((side, y), (side, y + 6))
    grid[1][0] = grid[-1][-1] = "C"
    print(n, n)
    for row in grid:
        print("".join(row))


main()
