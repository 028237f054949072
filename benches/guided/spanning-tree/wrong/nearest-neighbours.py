"""Two stars of cheap edges whose centres are joined by one dear edge."""


def main() -> None:
    n = 402
    print(n, n - 1)
    print(1, 2, 1000)
    for v in range(3, n + 1):
        print(1 + v % 2, v, 1)


main()
