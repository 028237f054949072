"""One corridor that starts with a zigzag through the top rows and then snakes down the maze."""

SIZE = 1000


def main() -> None:
    grid = [["."] * SIZE for _ in range(SIZE)]
    for col in range(1, SIZE - 1, 2):
        for row in (0, 1) if col % 4 == 1 else (1, 2):
            grid[row][col] = "#"
    for row in range(3, SIZE, 2):
        grid[row] = ["#"] * SIZE
        grid[row][-1 if row % 4 == 3 else 0] = "."
    grid[0][0] = "S"
    print(SIZE, SIZE)
    for cells in grid:
        print("".join(cells))


if __name__ == "__main__":
    main()
