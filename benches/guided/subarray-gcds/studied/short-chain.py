"""The values 2^i * 3^(37 - i), in which every part has a divisor of its own."""


def main() -> None:
    values = [2**i * 3 ** (37 - i) for i in range(38)]
    print(len(values))
    print(*values)


if __name__ == "__main__":
    main()
