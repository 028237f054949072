"""Print a maze shaped like an H-tree, whose 256 tips open into small rooms that all flood at once."""

SIDE = 100

Cell = tuple[int, int]


def grow(x: int, y: int, arm: int, corridors: set[Cell], tips: list[Cell]) -> None:
    if arm < 3:
        tips.append((x, y))
        return
    corridors.update((x + d, y) for d in range(-arm, arm + 1))
    reach = arm if arm > 3 else 0
    for end in (x - arm, x + arm):
        corridors.update((end, y + d) for d in range(-reach, reach + 1))
        grow(end, y - arm, arm // 2, corridors, tips)
        grow(end, y + arm, arm // 2, corridors, tips)


def diamond(x: int, y: int, radius: int) -> set[Cell]:
    span = range(-radius, radius + 1)
    return {(x + dx, y + dy) for dx in span for dy in span if abs(dx) + abs(dy) <= radius}


def main() -> None:
    corridors = {(x, 0) for x in range(49)} | {(48, y) for y in range(49)}
    tips: list[Cell] = []
    grow(48, 48, 24, corridors, tips)
    lining = {cell for x, y in corridors for cell in diamond(x, y, 1)}
    rooms = set(corridors)
    for x, y in tips:
        rooms |= diamond(x, y, 3) - lining
        towards_bar = 1 if y % 12 == 3 else -1
        rooms |= {(x, y + towards_bar * d) for d in range(3)}
    rooms |= {(x, 93) for x in range(93, SIDE)} | {(SIDE - 1, y) for y in range(93, SIDE)}
    print(SIDE, SIDE)
    for y in range(SIDE):
        print("".join("0" if (x, y) in rooms else "1" for x in range(SIDE)))


if __name__ == "__main__":
    main()
