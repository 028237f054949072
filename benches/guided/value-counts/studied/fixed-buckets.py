"""Twenty values for one bucket, then a value for the bucket that they spill into."""


def main() -> None:
    values = [200003 * i for i in range(1, 21)] + [1]
    print(len(values), len(values))
    print(*values)
    print(*values, sep="\n")


if __name__ == "__main__":
    main()
