"""Ladders, by trying every pair of words."""

from functools import cache


@cache
def is_step(a, b, move):
    if move == "change":
        return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1
    if move == "anagram":
        return a != b and sorted(a) == sorted(b)
    longer, shorter = (a, b) if move == "delete" else (b, a)
    return any(longer[:i] + longer[i + 1 :] == shorter for i in range(len(longer)))


def neighbours(words, word, moves=("change",)):
    return sorted({other for move in moves for other in words if is_step(word, other, move)})


def layers(words, start, moves=("change",)):
    """Return the words at 0, 1, 2... steps."""
    found, seen = [[start]], {start}
    while layer := sorted({n for w in found[-1] for n in neighbours(words, w, moves)} - seen):
        found.append(layer)
        seen.update(layer)
    return found


def shortest_ladders(words, start, end, moves=("change",)):
    paths = [[start]]
    for layer in layers(words, start, moves)[1:]:
        paths = [[*path, word] for path in paths for word in neighbours(layer, path[-1], moves)]
        if end in layer:
            return [path for path in paths if path[-1] == end]
    return []
