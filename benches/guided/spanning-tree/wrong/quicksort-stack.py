"""Weights chosen so that every pivot is the second largest of its range."""


def main() -> None:
    m = 6000
    weight = [0] * m  # 0: not yet chosen, and below every chosen weight
    at = list(range(m))
    high, largest = m - 1, m
    while high > 3:
        for place in (high, high // 2):
            if not weight[at[place]]:
                weight[at[place]] = largest
                largest -= 1
        pivot = sorted(weight[at[place]] for place in (0, high // 2, high))[1]
        i, j = 0, high
        while i <= j:
            while weight[at[i]] < pivot:
                i += 1
            while weight[at[j]] > pivot:
                j -= 1
            if i <= j:
                at[i], at[j] = at[j], at[i]
                i, j = i + 1, j - 1
        high = j
    print(m // 2 + 1, m)
    for k, w in enumerate(weight):
        print(k // 2 + 1, k // 2 + 2, max(w, 1))


main()
