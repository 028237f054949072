"""A quick way out, and a chain of holes that first loses much time and then wins back more."""


def main() -> None:
    chain = list(range(30, 330)) + [899]
    holes = [(1, 0, 29, 29, 0)]
    for index, (a, b) in enumerate(zip(chain, chain[1:])):
        holes.append((a % 30, a // 30, b % 30, b // 30, 10000 if index < 140 else -10000))
    print(30, 30)
    print(0)
    print(len(holes))
    for hole in holes:
        print(*hole)
    print(0, 0)


main()
