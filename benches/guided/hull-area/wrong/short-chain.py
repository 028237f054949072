"""Points on a parabola, all of which are corners of the hull."""


def main() -> None:
    xs = range(-30000, 30001)
    print(len(xs))
    for x in xs:
        print(x, x * x)


main()
