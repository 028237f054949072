"""The item of the best ratio is tiny, and taking it spoils an exact fit of all the others."""


def main() -> None:
    print(100, 99000)
    print(1, 2)
    for _ in range(99):
        print(1000, 1000)


main()
