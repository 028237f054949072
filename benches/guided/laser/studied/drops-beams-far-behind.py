"""The only way is a long staircase, while a dead end of long straight rows needs hardly any mirrors."""


def main() -> None:
    n = 100
    grid = [["*"] * n for _ in range(n)]
    for index, y in enumerate(range(48, 0, -2)):
        grid[y] = ["."] * n
        grid[y - 1][0 if index % 2 else n - 1] = "."
    grid[49][0] = "C"
    for index, y in enumerate(range(50, 80, 3)):
        for x in range(n):
            grid[y][x] = "*" if x % 4 == 3 and x < n - 1 else "."
            grid[y + 1][x] = "*" if x % 4 == 1 else "."
        grid[y + 2][0 if index % 2 else n - 1] = "."
    grid[79][0] = "C"
    print(n, n)
    for row in grid:
        print("".join(row))


main()
