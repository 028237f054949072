"""A path weighted like the marks of a ruler, so that each round only joins the parts in pairs."""


def main() -> None:
    n = 1 << 16
    print(n, n - 1)
    for v in range(1, n):
        print(v, v + 1, v & -v)


main()
