"""Every town is offered a long route and then a short one before any of them leaves the heap."""


def main() -> None:
    towns = 100000
    roads = [(1, 2, 1)]
    for town in range(3, towns + 1):
        roads.append((1, town, 10**9))
        roads.append((2, town, town))
    print(towns, len(roads))
    for road in roads:
        print(*road)


if __name__ == "__main__":
    main()
