"""Points on a line with ever smaller gaps."""


def main() -> None:
    n = 1000
    print(n)
    for k in range(n, 0, -1):
        print(k * k, 0)


main()
