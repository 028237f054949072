"""The best way digs straight down from a short shaft, while a long dead end keeps another walk at no cost."""


def main() -> None:
    n = 100
    grid = [["1"] * n for _ in range(n)]
    for index, y in enumerate(range(0, 10, 2)):
        grid[y][2:] = ["0"] * (n - 2)
        grid[y + 1][2 if index % 2 else n - 1] = "0"
    grid[0][1] = "0"
    for y in range(20):
        grid[y][0] = "0"
    grid[-1] = ["0"] * n
    print(n, n)
    for row in grid:
        print("".join(row))


main()
