"""Boggle, by looking for each word in turn."""


def paths(board, word, path=()):
    """Yield the paths that spell a word, in order."""
    if not word:
        yield [list(cell) for cell in path]
    for r, row in enumerate(board):
        for c, tile in enumerate(row):
            touches = not path or max(abs(r - path[-1][0]), abs(c - path[-1][1])) == 1
            if touches and (r, c) not in path and word.startswith(tile):
                yield from paths(board, word[len(tile) :], (*path, (r, c)))


def solve(words, board, min_length=3):
    """Return each word's first path."""
    found = {
        word: next(paths(board, word), None) for word in sorted(words) if len(word) >= min_length
    }
    return {word: path for word, path in found.items() if path}


def points(word, scoring="classic"):
    if scoring == "wordhunt":
        return {1: 0, 2: 0, 3: 100, 4: 400, 5: 800}.get(len(word), 1400 + 400 * (len(word) - 6))
    return {1: 0, 2: 0, 3: int(scoring == "classic"), 4: 1, 5: 2, 6: 3, 7: 5}.get(len(word), 11)
