"""One room shaped as an H-tree, whose thousands of tips are all equally far from its entrance."""


def draw(grid: list[list[str]], r: int, c: int, arm: int) -> None:
    if arm < 2:
        return
    for d in range(-arm, arm + 1):
        grid[r][c + d] = grid[r + d][c - arm] = grid[r + d][c + arm] = "."
    for y in (r - arm, r + arm):
        for x in (c - arm, c + arm):
            draw(grid, y, x, arm // 2)


def main() -> None:
    n = 512
    grid = [["#"] * n for _ in range(n)]
    draw(grid, 256, 256, 128)
    for r in range(256):
        grid[r][256] = "."
    print(n, n)
    for row in grid:
        print("".join(row))


main()
