"""Print a yard with a long ring of negative holes sealed off behind a row of gravestones."""

SIDE = 30


def main() -> None:
    stones = [(x, 1) for x in range(SIDE - 1)] + [(SIDE - 2, y) for y in range(2, SIDE)]
    ring = [(x, y) for y in range(2, 12) for x in range(SIDE - 2)]
    print(SIDE, SIDE)
    print(len(stones))
    for stone in stones:
        print(*stone)
    print(len(ring))
    for i, cell in enumerate(ring):
        print(*cell, *ring[(i + 1) % len(ring)], -10000)
    print(0, 0)


if __name__ == "__main__":
    main()
