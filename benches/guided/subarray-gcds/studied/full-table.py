"""Blocks of the form c * 2^i * 3^(28 - i), in which every part has a divisor of its own."""


def main() -> None:
    factors = [c for c in range(1, 10000) if c % 2 and c % 3]
    values = [c * 2**i * 3 ** (28 - i) for c in factors for i in range(29)]
    print(len(values))
    print(*values)


if __name__ == "__main__":
    main()
