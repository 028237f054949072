"""Cheap corridors on every third row, so that all the dear cells wait in the heap together."""


def main() -> None:
    n = 1000
    grid = [[1 if r % 3 == 2 or c == 500 else 1000 for c in range(n)] for r in range(n)]
    grid[500][500] = -1
    grid[0][0] = 0
    print(n)
    for row in grid:
        print(*row)


main()
