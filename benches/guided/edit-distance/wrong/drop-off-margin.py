"""Two texts that agree at the start, though the best alignment gives that up for a long shifted match."""

import random
import string


def main() -> None:
    text = "".join(random.Random(1).choices(string.ascii_lowercase, k=4000))
    print(text[:1000] + text)
    print(text + text[:1000][::-1])


main()
