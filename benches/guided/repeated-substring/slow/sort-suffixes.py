"""One letter repeated, so that any two suffixes agree for as long as possible."""


def main() -> None:
    print("a" * 100000)


if __name__ == "__main__":
    main()
