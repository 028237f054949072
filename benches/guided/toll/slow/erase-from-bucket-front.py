"""A cheap comb whose side cells are priced to lie at one and the same distance from the base."""


def main() -> None:
    n, base_y, base_x, radius = 1000, 499, 500, 600
    grid = [[1000] * n for _ in range(n)]
    for y in range(n):
        tooth = y - y % 3 + 1
        for x in range(n):
            reach = abs(tooth - base_y) + abs(x - base_x)
            if y == tooth or x == base_x:
                grid[y][x] = 1
            elif 0 < reach <= radius:
                grid[y][x] = 1001 - reach
    grid[base_y][base_x] = -1
    grid[0][0] = grid[n - 1][n - 1] = 0
    print(n)
    for row in grid:
        print(*row)


main()
