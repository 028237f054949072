"""A comb of rooms, with rows of single rooms one wall away; the exit is the last of them."""


def main() -> None:
    w, h = 99, 99
    print(w, h)
    for r in range(h):
        print(("0" * w, "0" + "1" * (w - 1), "01" * (w // 2) + "0", "0" + "1" * (w - 1))[r % 4])


main()
