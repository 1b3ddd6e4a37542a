"""Word search, the trie's layout and the checksum."""

import re
from collections import Counter


def lookup(words, text):
    return (
        "word" if text in words else "prefix" if any(w.startswith(text) for w in words) else "none"
    )


def match(words, pattern):
    return [
        w for w in sorted(words) if re.fullmatch(pattern.replace("?", ".").replace("*", ".*"), w)
    ]


def anagram(words, rack, partial):
    return [
        word
        for word in sorted(words)
        if (Counter(word) - Counter(rack)).total() <= rack.count("?")
        and (partial or len(word) == len(rack))
    ]


def slips(word, letters):
    return {
        word[:i] + middle + word[i + replaced :]
        for i in range(len(word) + 1)
        for middle, replaced in [
            *((letter, replaced) for letter in letters for replaced in (0, 1)),
            ("", 1),
            (word[i : i + 2][::-1], 2),
        ]
    }


def suggestions(words, ranks, typed):
    letters = set("".join(words))
    once = slips(typed, letters)
    near = once & set(words) or {w for each in once for w in slips(each, letters)} & set(words)
    return sorted(near, key=lambda w: (len(w) != len(typed), w[0] != typed[0], ranks[w], w))[:3]


def trie_nodes(words):
    """Return for each prefix whether it is a word, and the letters that can follow it."""
    prefixes = sorted({word[:n] for word in words for n in range(len(word) + 1)})
    return {p: (p in words, [q[-1] for q in prefixes if q and q[:-1] == p]) for p in prefixes}


def checksums(data, block=8192):
    out = b""
    for start in range(0, len(data), block):
        total, total_of_totals = 1, 0
        for at in range(start, min(start + block, len(data)), 4):
            total += int.from_bytes(data[at : at + 4], "little")
            total_of_totals += total
        out += total.to_bytes(8, "little") + total_of_totals.to_bytes(8, "little")
    return out


def chosen(words, ranks, min_length, max_length, only, contains, fits, sort, limit):
    kept = [
        word
        for word in match(words, fits or "*")
        if (min_length or 0) <= len(word) <= (max_length or len(word))
        and set(word) <= set(only or word)
        and Counter(contains) <= Counter(word)
    ]
    order = {"alpha": str, "common": ranks.get, "length": lambda word: -len(word)}[sort]
    return sorted(kept, key=order)[: limit or None]
