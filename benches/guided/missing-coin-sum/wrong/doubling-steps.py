"""Fibonacci coins, of which each step takes in only one."""


def main() -> None:
    coins: list[int] = []
    before, reach = 0, 1
    while before < 10**9:
        coins.append(before + 1)
        before, reach = reach, reach + coins[-1]
    print(len(coins), 1)
    print(*coins)
    print(1, len(coins))


main()
