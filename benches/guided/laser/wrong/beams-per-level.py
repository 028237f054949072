"""A comb whose teeth are two cells wide, with the target in a niche of the last tooth."""


def main() -> None:
    w, h = 99, 100
    grid = [["*" if r > 0 and c % 3 == 2 else "." for c in range(w)] for r in range(h)]
    grid[0][0] = grid[-1][-1] = "C"
    print(w, h)
    for row in grid:
        print("".join(row))


main()
