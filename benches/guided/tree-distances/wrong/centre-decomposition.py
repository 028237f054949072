"""A spine with two ever longer legs at each vertex, so that each split takes off only one spine vertex."""


def main() -> None:
    spine = 100
    edges = [(v, v + 1) for v in range(1, spine)]
    for v in range(1, spine + 1):
        for _ in range(2):
            last = v
            for _ in range(v):
                edges.append((last, len(edges) + 2))
                last = len(edges) + 1
    print(len(edges) + 1, 1)
    for edge in edges:
        print(*edge)
    print(1, 2)


main()
