"""Two large neighbouring Fibonacci numbers, and the 1 that is also their greatest common divisor."""


def main() -> None:
    small, large = 1, 2
    while small + large <= 10**18:
        small, large = large, small + large
    print(3)
    print(large, small, 1)


if __name__ == "__main__":
    main()
