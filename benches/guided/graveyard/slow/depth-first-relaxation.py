"""A chain of forks whose second arm is better, by gains that halve, before an open field."""


def main() -> None:
    levels = 11
    stones = [(1, 0)] + [(x, 1) for x in range(1, 30, 2)] + [(x, 3) for x in range(30)]
    holes = [(0, 1, 2, 1, 0)]
    for level in range(levels):
        x = 2 * level + 2
        after = (x + 2, 1) if level + 1 < levels else (0, 4)
        holes += [(x, 2, *after, 0), (x, 0, *after, -(2 ** (levels - 1 - level)))]
    for _ in range(25):
        print(30, 30)
        print(len(stones))
        for stone in stones:
            print(*stone)
        print(len(holes))
        for hole in holes:
            print(*hole)
    print(0, 0)


main()
