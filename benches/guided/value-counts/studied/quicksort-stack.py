"""An order in which the median of three is always the second smallest value of its range."""


def main() -> None:
    count = 20000
    origin = list(range(count))
    values = [count] * count
    for low in range(0, count - 4, 2):
        mid = (low + count - 1) // 2
        values[origin[low]] = low + 1
        values[origin[mid]] = low + 2
        origin[low + 1], origin[mid] = origin[mid], origin[low + 1]
    print(count, count)
    print(*values)
    print(*range(1, count + 1), sep="\n")


if __name__ == "__main__":
    main()
