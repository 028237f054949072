"""Even numbers only, so that no divisor ever drops to 1."""


def main() -> None:
    count = 45000
    print(count)
    print(*range(2, 2 * count + 1, 2))


if __name__ == "__main__":
    main()
