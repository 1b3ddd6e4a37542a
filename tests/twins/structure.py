"""A ladder store's rows, and what makes them sound. Rows are lists of lists."""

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
    if len(groups) != len(rows):
        return False
    stay = all(groups[a] == groups[b] for a, row in enumerate(rows) for b in row)
    return stay and dict(Counter(groups)) == dict(enumerate(sizes))


def build(words, shorter):
    """Return the lists of one length, in the order that `are_sound` takes them."""
    changes = [[b for b, other in enumerate(words) if is_step(word, other)] for word in words]
    firsts = list(range(len(words)))
    for _ in words:
        firsts = [min(firsts[b] for b in [a, *row]) for a, row in enumerate(changes)]
    groups, racks = numbered(firsts), numbered([tuple(sorted(word)) for word in words])
    anagrams = [[a for a, rack in enumerate(racks) if rack == r] for r in range(max(racks) + 1)]
    deletes = [[b for b, short in enumerate(shorter) if is_step(word, short)] for word in words]
    inserts = [[a for a, row in enumerate(deletes) if b in row] for b in range(len(shorter))]
    return [changes, groups, list(Counter(groups).values()), racks, anagrams, deletes, inserts]


def numbered(keys):
    return list(map(list(dict.fromkeys(keys)).index, keys))


def are_sound(words, shorter, changes, groups, sizes, racks, anagrams, deletes, inserts):
    return (
        len(changes) == len(racks) == len(deletes) == len(words)
        and len(inserts) == len(shorter)
        and mirror_each_other(changes, changes)
        and mirror_each_other([[rack] for rack in racks], anagrams)
        and mirror_each_other(deletes, inserts)
        and all(is_step(words[a], words[b]) for a, row in enumerate(changes) for b in row)
        and all(is_step(words[a], shorter[b]) for a, row in enumerate(deletes) for b in row)
        and are_groups(changes, groups, sizes)
    )
