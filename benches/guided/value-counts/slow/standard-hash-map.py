"""Multiples of 33223, the number of buckets that libstdc++ reserves for 32000 elements."""

BUCKETS = 33223


def main() -> None:
    count, queries = 32000, 80000
    print(count, queries)
    print(*(BUCKETS * (1 + i % 29000) for i in range(count)))
    for _ in range(queries):
        print(BUCKETS * 29001)


if __name__ == "__main__":
    main()
