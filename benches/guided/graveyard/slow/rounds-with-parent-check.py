"""One chain of holes through the whole yard, against the order of the cells."""


def main() -> None:
    stones = [(0, 1)]
    chain = [1] + [cell for cell in range(898, 1, -1) if cell != 30] + [899]
    holes = [(a % 30, a // 30, b % 30, b // 30, -1) for a, b in zip(chain, chain[1:])]
    for _ in range(5):
        print(30, 30)
        print(len(stones))
        for stone in stones:
            print(*stone)
        print(len(holes))
        for hole in holes:
            print(*hole)
    print(0, 0)


main()
