"""A short zigzag and a very long snake of straight rows join the two ends; the snake needs fewer mirrors."""


def main() -> None:
    n, last = 100, 92
    grid = [["*"] * n for _ in range(n)]
    for index, y in enumerate(range(0, last + 1, 4)):
        grid[y][5:] = ["."] * (n - 5)
        for below in range(y + 1, min(y + 4, last)):
            grid[below][5 if index % 2 else n - 1] = "."
    for y in range(1, last):
        grid[y][:2] = ("..", ".*", "..", "*.")[y % 4]
    grid[0][:5] = grid[last][:5] = "C...."
    print(n, n)
    for row in grid:
        print("".join(row))


main()
