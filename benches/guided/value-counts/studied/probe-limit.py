"""Multiples of a Fibonacci number, which golden-ratio hashing sends to neighbouring slots."""


def main() -> None:
    values = [2178309 * i for i in range(1, 401)]
    print(len(values), len(values))
    print(*values)
    print(*values, sep="\n")


if __name__ == "__main__":
    main()
