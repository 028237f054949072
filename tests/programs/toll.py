"""Right: Dijkstra from each stop, then every order of the deserters."""

import sys
from heapq import heappop, heappush
from itertools import permutations

INF = 10**9


def dijkstra(grid: list[list[int]], source: tuple[int, int]) -> list[list[int]]:
    n = len(grid)
    dist = [[INF] * n for _ in range(n)]
    dist[source[0]][source[1]] = 0
    heap = [(0, source[0], source[1])]
    while heap:
        cost, y, x = heappop(heap)
        if cost > dist[y][x]:
            continue
        for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if 0 <= ny < n and 0 <= nx < n:
                total = cost + grid[ny][nx]
                if total < dist[ny][nx]:
                    dist[ny][nx] = total
                    heappush(heap, (total, ny, nx))
    return dist


def main() -> None:
    n = int(sys.stdin.readline())
    grid = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    stops: list[tuple[int, int]] = []
    for y, row in enumerate(grid):
        for x, cell in enumerate(row):
            if cell == -1:
                stops.insert(0, (y, x))
                row[x] = 0
            elif cell == 0:
                stops.append((y, x))

    between: list[list[int]] = []
    for stop in stops:
        dist = dijkstra(grid, stop)
        between.append([dist[y][x] for y, x in stops])

    tours = ((0, *order, 0) for order in permutations(range(1, len(stops))))
    print(min(sum(between[a][b] for a, b in zip(tour, tour[1:])) for tour in tours))


if __name__ == "__main__":
    main()
