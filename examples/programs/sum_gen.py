"""The generator for sum.cpp. Its first argument is the seed."""

import random
import sys

random.seed(int(sys.argv[1]))
count: int = random.randint(1, 8)
print(count)
print(*(random.randint(-9, 9) for _ in range(count)))
