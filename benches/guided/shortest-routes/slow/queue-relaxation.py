"""A chain of short roads, with long direct roads that queue its towns from the far end first."""


def main() -> None:
    towns = 55000
    roads = [(1, town, 10 * town) for town in range(towns, 1, -1)]
    roads += [(town, town + 1, 1) for town in range(2, towns)]
    print(towns, len(roads))
    for road in roads:
        print(*road)


if __name__ == "__main__":
    main()
