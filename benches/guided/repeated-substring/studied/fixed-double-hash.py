"""Two words that collide under both hashes, found by one birthday search on top of another."""

import random
import string


def collide(pieces: list[str], count: int, base: int, mod: int) -> list[str]:
    rng = random.Random(1)
    seen: dict[int, str] = {}
    while True:
        word = "".join(rng.choices(pieces, k=count))
        value = 0
        for letter in word:
            value = (value * base + ord(letter)) % mod
        if seen.setdefault(value, word) != word:
            return [seen[value], word]


def main() -> None:
    blocks = collide(list(string.ascii_lowercase), 8, 131, 1000000007)
    print("".join(collide(blocks, 32, 137, 998244353)))


if __name__ == "__main__":
    main()
