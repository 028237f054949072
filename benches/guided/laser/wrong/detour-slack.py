"""A short corridor full of turns, and a very long one of straight runs, between the same two ends."""


def main() -> None:
    w, h = 100, 97
    grid = [["*"] * w for _ in range(h)]
    for r in range(h):
        for c in ((0, 1), (0,), (0, 1), (1,))[r % 4]:
            grid[r][c] = "."
        if r % 4 == 0:
            grid[r][3:] = "." * (w - 3)
        else:
            grid[r][w - 1 if r % 8 < 4 else 3] = "."
    grid[0][2] = grid[-1][2] = "C"
    print(w, h)
    for row in grid:
        print("".join(row))


main()
