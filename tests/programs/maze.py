"""Right: 0-1 BFS, with rooms at the front of the queue and walls at the back."""

from collections import deque


def main() -> None:
    w, h = map(int, input().split())
    grid = [input() for _ in range(h)]
    broken = [[-1] * w for _ in range(h)]
    broken[0][0] = 0
    todo = deque([(0, 0)])
    while todo:
        x, y = todo.popleft()
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < w and 0 <= ny < h and broken[ny][nx] < 0:
                if grid[ny][nx] == "1":
                    broken[ny][nx] = broken[y][x] + 1
                    todo.append((nx, ny))
                else:
                    broken[ny][nx] = broken[y][x]
                    todo.appendleft((nx, ny))
    print(broken[-1][-1])


if __name__ == "__main__":
    main()
