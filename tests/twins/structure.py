"""What makes a ladder store's rows sound. Rows are lists of lists."""

from collections import Counter


def mirror_each_other(one, other):
    forward = [(a, b) for a, row in enumerate(one) for b in row]
    backward = [(a, b) for b, row in enumerate(other) for a in row]
    ascend = all(row == sorted(set(row)) for row in one + other)
    return ascend and sorted(forward) == sorted(backward)


def is_step(word, target):
    if len(word) == len(target):
        return sum(a != b for a, b in zip(word, target, strict=True)) == 1
    return any(word[:i] + word[i + 1 :] == target for i in range(len(word)))


def are_groups(rows, groups, sizes):
    stay = all(groups[a] == groups[b] for a, row in enumerate(rows) for b in row)
    return stay and dict(Counter(groups)) == dict(enumerate(sizes))
