"""An H-tree of corridors: 49152 dead ends lie at the same distance from the start."""

SIZE = 769


def carve(grid: list[list[str]], row: int, col: int, arm: int) -> None:
    if arm < 3:
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            grid[row + dr][col + dc] = "."
        return
    for step in range(-arm, arm + 1):
        grid[row][col + step] = "."
        grid[row + step][col - arm] = "."
        grid[row + step][col + arm] = "."
    for dr in (-arm, arm):
        for dc in (-arm, arm):
            carve(grid, row + dr, col + dc, arm // 2)


def main() -> None:
    grid = [["#"] * SIZE for _ in range(SIZE)]
    middle = SIZE // 2
    carve(grid, middle, middle, 192)
    grid[middle][middle] = "S"
    print(SIZE, SIZE)
    for row in grid:
        print("".join(row))


if __name__ == "__main__":
    main()
