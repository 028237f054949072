"""A spine with a leg at each vertex that is just longer than the rest of the spine."""


def main() -> None:
    spine = 100
    edges = [(v, v + 1) for v in range(1, spine)]
    for v in range(1, spine):
        last = v
        for _ in range(spine - v + 1):
            edges.append((last, len(edges) + 2))
            last = len(edges) + 1
    print(len(edges) + 1, 1)
    for edge in edges:
        print(*edge)
    print(spine + 1, spine)


main()
