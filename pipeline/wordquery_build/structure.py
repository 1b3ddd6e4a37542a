"""Checks that a dictionary's stores make sense, and agree with each other.

A query checks only what it reads, and only as far as its safety needs. These checks read every
array through the same readers, and compare it with the lexicon. Each returns whether it passed.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from wordquery._base import MAX_WORDLE_LENGTH, MIN_WORDLE_LENGTH
from wordquery._base.deadline import Deadline
from wordquery._base.errors import DamagedError
from wordquery._core import Trie, WordCodes, build_dawg, is_sound_ladder
from wordquery._store import Store, ladder, trie, wordle
from wordquery._store.lexicon import MARKS, Lexicon
from wordquery._wordle import MODES, colours_of

from .stages.trie import twin_tries

if TYPE_CHECKING:
    from wordquery._store.manifest import Manifest

MATRIX_BYTES_AT_ONCE = 1 << 22
WORDS_SAMPLED = 1000  # of each length, to be cut into tiles again by the letter rules
UNSOUND = "it matches its checksum, but holds values that no build writes"


def unsound_store(
    manifest: Manifest, stores: Mapping[str, Store], deadline: Deadline
) -> str | None:
    """Return the first stage whose store holds what no build writes. Unknown stores pass."""
    stage = "lexicon"
    try:
        checker = _Checker(stores, deadline)
        if sum(checker.lexicon.counts) + checker.lexicon.twins != manifest["words"]:
            return stage
        for stage, check in CHECKS.items():
            if stage in stores and not check(checker, stores[stage]):
                return stage
    except DamagedError:
        return stage
    return None


class _Checker:
    def __init__(self, stores: Mapping[str, Store], deadline: Deadline) -> None:
        self.stores, self.deadline = stores, deadline
        self.lexicon = Lexicon(stores["lexicon"])
        self.playable = self.lexicon.for_wordle()
        self.twins: dict[bytes, int] = {}  # the lexicon's check finds them, for the trie's

    def codes(self, length: int) -> memoryview:
        return self.lexicon.table(length).array.read()

    def check_lexicon(self, _: Store) -> bool:
        for length in self.deadline.over(self.lexicon.lengths()):
            self.lexicon.sorted_codes(length)
            for mark in MARKS:
                self.lexicon.marked(mark, length)  # which reads the ranks too
            table = self.lexicon.table(length)
            sample = table.words(range(0, len(table), len(table) // WORDS_SAMPLED + 1))
            if any(self.lexicon.length(word) != length for word in sample):
                return False
        if not self._spellings():
            return False
        return (self.lexicon.has_ranks or not self.lexicon.has_commonness) and all(
            map(self._guesses, self.deadline.over(self.lexicon.lengths_with_guesses()))
        )

    def _spellings(self) -> bool:
        """Each is of a word, has that word's tiles, and is listed once."""
        spelling = self.lexicon.spelling
        for length in self.deadline.over(self.playable.lengths()):
            for tiles, forms in self.lexicon.spellings(length).items():
                is_sound = self.playable.table(length).find(tiles) is not None and all(
                    spelling.is_letters(form) and "".join(spelling.split(form)) == tiles
                    for form in forms
                )
                if not is_sound or not 0 < len(forms) == len(set(forms)):
                    return False
                if self.lexicon.has(tiles):
                    self.twins[self.lexicon.alphabet.encode(tiles)] = len(forms) - 1
        return sum(self.twins.values()) == self.lexicon.twins

    def _guesses(self, length: int) -> bool:
        """Wordle's table holds every word of the length, with the same facts, and some more."""
        ordinary, playable = (_ranked(each, length) for each in (self.lexicon, self.playable))
        return length <= MAX_WORDLE_LENGTH and ordinary < playable

    def check_trie(self, store: Store) -> bool:
        meta, nodes = trie.read_meta(store, self.lexicon), store.array(trie.NODES)
        alphabet, lengths = self.lexicon.alphabet, self.deadline.over(self.lexicon.lengths())
        words = Trie(alphabet, nodes, tables=[(self.lexicon.table(n), None) for n in lengths])
        if words.checked_letter_counts(self.deadline) != meta["letter_counts"]:
            return False
        tries = {w: bytes(store.array(trie.TWINS.format(w)).read()) for w in meta.get("twins", ())}
        if tries != twin_tries(self.twins, len(alphabet)):
            return False
        stored = store.array(trie.DAWG).read() if meta.get("has_dawg") else None
        return stored is None or stored == build_dawg(nodes.read(), len(alphabet), self.deadline)

    def check_ladder(self, store: Store) -> bool:
        edges = ladder.read_meta(store, self.lexicon)["edges"]
        return all(
            self._steps(store, length, edges[length])
            for length in self.deadline.over(self.lexicon.lengths())
        )

    def _steps(self, store: Store, length: int, edges: int) -> bool:
        lexicon, targets = self.lexicon, store.array(ladder.TARGETS.format(length))
        tier = ladder.read_tier(store, lexicon, length, ladder.MOVES)
        shorter = lexicon.table(length - 1).array if lexicon.count(length - 1) else None
        return len(targets) == 8 * edges and is_sound_ladder(length, tier, shorter, self.deadline)

    def check_wordle(self, store: Store) -> bool:
        """The opening's scores can take a minute to compute, so only their number is checked."""
        meta = wordle.read_meta(store)
        for length in self.deadline.over({*meta["answers"], *meta["openings"], *meta["matrices"]}):
            words, answers = self._game(length)
            if length in meta["openings"]:
                wordle.read_opening(store, length, words.count)
            if length in meta["matrices"] and not self._matrix(store, words, answers):
                return False
        for length in meta.get("weights", ()):
            wordle.read_weights(store, length, self.playable.count(length))
        return True

    def _game(self, length: int) -> tuple[WordCodes, memoryview]:
        words = WordCodes(self.playable.table(length).array.read(), length)
        answers = wordle.read_answers(self.stores["wordle"], length, words.count)
        return words, words.everything if answers is None else answers

    def _matrix(self, store: Store, words: WordCodes, answers: memoryview) -> bool:
        row = words.count * words.width
        matrix = store.array(wordle.MATRIX.format(words.length), len(answers) * row)
        rows = MATRIX_BYTES_AT_ONCE // (row + 1) + 1
        for first in self.deadline.over(range(0, len(answers), rows)):
            secrets = answers[first : first + rows]
            computed = bytearray(len(secrets) * row)
            words.fill_matrix(secrets, computed, self.deadline)
            if computed != matrix.read(first * row, len(computed)):
                return False
        return True

    def check_strategy(self, store: Store) -> bool:
        meta = wordle.read_strategy_meta(store)
        length = self.lexicon.length(meta["opener"])
        if not MIN_WORDLE_LENGTH <= length <= MAX_WORDLE_LENGTH:
            return False
        opener, (words, answers) = (
            self.playable.table(length).find(meta["opener"]),
            self._game(length),
        )
        trees = [wordle.read_tree(store, m, words.count) for m in MODES if m in meta["modes"]]
        return all(
            tree[0] == opener and self._finds(tree, words, answers, meta["max_guesses"])
            for tree in trees
        )

    def _finds(self, tree: wordle.Tree, words: WordCodes, secrets: memoryview, left: int) -> bool:
        """Return whether the tree finds just these secrets, in the total that it claims."""
        self.deadline.check()
        guess, total, branches = tree
        groups = {
            colours_of(pattern, words.length): group
            for pattern, group in words.split(secrets, words.codes_of(guess)).items()
            if group[0] != guess
        }
        return (
            left > 0
            and groups.keys() == branches.keys()
            and total == len(secrets) + sum(branch[1] for branch in branches.values())
            and all(self._finds(branches[c], words, groups[c], left - 1) for c in groups)
        )


def _ranked(lexicon: Lexicon, length: int) -> set[tuple[object, ...]]:
    """Return the codes, rank and marks of each word, or nothing if there are no ranks."""
    if (ranks := lexicon.ranks(length)) is None:
        return set()
    codes = bytes(lexicon.sorted_codes(length))
    words = (codes[at : at + length] for at in range(0, len(codes), length))
    marked = [set(lexicon.marked(mark, length)) for mark in MARKS]
    marks = (map(numbers.__contains__, range(lexicon.count(length))) for numbers in marked)
    return set(zip(words, ranks.read().cast("I"), *marks, strict=True))


# A check may rely on the stores before its own.
CHECKS: dict[str, Callable[[_Checker, Store], bool]] = {
    "lexicon": _Checker.check_lexicon,
    "trie": _Checker.check_trie,
    "ladder": _Checker.check_ladder,
    "wordle": _Checker.check_wordle,
    "strategy": _Checker.check_strategy,
}
