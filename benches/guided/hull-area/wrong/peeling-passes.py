"""A convex arc and one point far below its end, which uncovers one dent in each pass."""


def main() -> None:
    points = [(x, x * x) for x in range(1000)] + [(1000, -(10**9))]
    print(len(points))
    for point in points:
        print(*point)


main()
