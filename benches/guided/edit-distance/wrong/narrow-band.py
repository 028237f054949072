"""A random text and the same text rotated by 1600 places."""

import random
import string


def main() -> None:
    text = "".join(random.Random(1).choices(string.ascii_lowercase, k=5000))
    print(text)
    print(text[1600:] + text[:1600])


main()
