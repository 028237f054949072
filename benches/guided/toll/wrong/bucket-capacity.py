"""Tolls beside cheap corridors put many cells at distance 900, and the best way to the deserter costs 901."""


def main() -> None:
    n, mid = 300, 150
    grid = [[1] * n for _ in range(n)]
    for r in range(n):
        corridor = min((r + 1) // 3 * 3, n - 3)
        for c in range(n):
            if r % 3 and c != mid:
                grid[r][c] = 900 - abs(corridor - mid) - abs(c - mid)
    for r in range(mid + 1, mid + 6):
        for c in range(mid + 1, mid + 6):
            grid[r][c] = 1000
    grid[mid][mid] = -1
    grid[mid + 1][mid + 2] = 899
    grid[mid + 2][mid + 2] = 0
    print(n)
    for row in grid:
        print(*row)


main()
