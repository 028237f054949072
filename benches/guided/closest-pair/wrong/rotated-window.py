"""A sparse line of points whose projections all fall between those of the closest pair."""

import math


def main() -> None:
    sin, cos = math.sin(1), math.cos(1)
    turned = [(-100, 0), (100, 0)] + [(0, 1000 * i) for i in range(1, 1001)]
    print(len(turned))
    for u, v in turned:
        print(round(u * cos + v * sin), round(v * cos - u * sin))


main()
