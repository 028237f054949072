"""Print a maze whose only free route is a square wave that snakes down the grid."""

WIDTH = 97
BANDS = 33


def main() -> None:
    upper = "".join("1" if x % 4 == 2 else "0" for x in range(WIDTH))
    lower = "".join("1" if x % 4 == 0 and 0 < x < WIDTH - 1 else "0" for x in range(WIDTH))
    rows: list[str] = []
    for band in range(BANDS):
        door = "1" * (WIDTH - 1) + "0"
        rows += [upper, lower, door if band % 2 == 0 else door[::-1]]
    print(WIDTH, len(rows))
    print("\n".join(rows))


if __name__ == "__main__":
    main()
