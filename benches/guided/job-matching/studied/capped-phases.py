"""Separate paths of 300 different lengths, each matched badly at first and mended in a phase of its own."""


def main() -> None:
    pairs = []
    used = 0
    for length in range(1, 301):
        for worker in range(used + 1, used + length):
            pairs += [(worker, worker + 1), (worker, worker)]
        used += length
        pairs.append((used, used))
    print(used, used, len(pairs))
    for pair in pairs:
        print(*pair)


if __name__ == "__main__":
    main()
