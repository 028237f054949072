"""Print a yard whose forks send 256 ever better waves, one after another, across an open field."""

SIDE = 30
FORKS = 8
FIELD = (15, 20)

Cell = tuple[int, int]


def main() -> None:
    forks = [(3 * i, 0) for i in range(FORKS)]
    stones = [(3 * i + 2, 0) for i in range(FORKS)]
    spare = [(x, y) for y in range(1, SIDE) for x in range(SIDE) if y > 1 or x % 3 != 0]
    holes: list[tuple[Cell, Cell, int]] = []
    for i, (x, y) in enumerate(forks):
        target = forks[i + 1] if i + 1 < FORKS else FIELD
        delay = 2 ** (FORKS - 1 - i)
        holes.append(((x + 1, y), target, 0))
        detour = [(x, y + 1)] + [spare.pop(0) for _ in range(delay)]
        holes += [(cell, following, 0) for cell, following in zip(detour, detour[1:])]
        holes.append((detour[-1], target, -delay))
    stones += spare[:SIDE]
    print(SIDE, SIDE)
    print(len(stones))
    for stone in stones:
        print(*stone)
    print(len(holes))
    for cell, target, seconds in holes:
        print(*cell, *target, seconds)
    print(0, 0)


if __name__ == "__main__":
    main()
