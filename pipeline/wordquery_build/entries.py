"""What a dictionary knows, as plain words: the form in which lists and a base are combined."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from wordquery._base import MAX_WORD_LENGTH, MAX_WORDLE_LENGTH, MIN_WORDLE_LENGTH
from wordquery._base.errors import LimitError, phrase, quoted
from wordquery._base.spelling import Spelling
from wordquery._store import wordle
from wordquery._store.lexicon import EVERYDAY, MARKS, UNRANKED, Lexicon
from wordquery._store.snapshot import Snapshot

from .lists.cleaning import Commonness, keep_commonest

WORDLE_LENGTHS = (5,)
OPENER_MODES = ("normal",)

Value = TypeVar("Value")


@dataclass
class Entries:
    """Every word is in its plain form. `answers` and `marks` may hold words that it lacks."""

    spelling: Spelling
    words: Commonness = field(default_factory=dict)
    guesses: Commonness = field(default_factory=dict)  # only Wordle accepts them; none is in words
    answers: set[str] = field(default_factory=set)
    listed_lengths: set[int] = field(default_factory=set)  # at other lengths, all are answers
    marks: dict[str, set[str]] = field(default_factory=lambda: {mark: set() for mark in MARKS})
    weights: dict[str, float] = field(default_factory=dict)  # as secrets; each is above 0
    everyday: int = EVERYDAY
    wordle_lengths: tuple[int, ...] = WORDLE_LENGTHS
    opener: str | None = None
    opener_modes: tuple[str, ...] = OPENER_MODES

    @property
    def offensive(self) -> set[str]:
        return self.marks["offensive"]

    def length(self, word: str) -> int:
        return len(self.spelling.split(word))

    def has(self, word: str) -> bool:
        return word in self.words or word in self.guesses

    def remove(self, word: str) -> float | None:
        """Take a word out, and return how common it was."""
        return self.words.pop(word, self.guesses.pop(word, None))

    def is_playable(self, word: str) -> bool:
        return self.has(word) and MIN_WORDLE_LENGTH <= self.length(word) <= MAX_WORDLE_LENGTH

    def ranks(self) -> dict[float | None, int]:
        """Return for each value how many words are commoner, or nothing if all values are equal."""
        counts = Counter(self.words.values())
        counts.subtract(self.words[word] for word in self.offensive if word in self.words)
        if len(+counts) < 2:
            return {}
        ranks: dict[float | None, int] = {None: UNRANKED}
        commoner = 0
        values = (value for value in {*counts, *self.guesses.values()} if value is not None)
        for value in sorted(values, reverse=True):
            ranks[value] = commoner
            commoner += counts[value]
        return ranks


def by_tiles(entries: Entries) -> tuple[Entries, dict[str, list[str]]]:
    """Return entries whose words are joined tiles, and the plain forms that are not the usual one.

    Twins become one word, with the marks of both and the commonness of the commoner.
    """
    spelling = entries.spelling
    if not spelling.tiles_lose_spelling:
        return entries, {}

    def tiles(word: str) -> str:
        return "".join(spelling.split(word))

    words: Commonness = {}
    guesses: Commonness = {}
    forms: dict[str, list[str]] = {}
    for listed, merged in ((entries.words, words), (entries.guesses, guesses)):
        for word, value in listed.items():
            if len(key := tiles(word)) > MAX_WORD_LENGTH:
                raise LimitError(
                    f"{quoted(spelling.shown(word))} has more letters than the limit of "
                    f"{MAX_WORD_LENGTH}\n" + phrase("  leave it out with {exclude}")
                )
            if merged is words or key not in words:
                keep_commonest(merged, key, value)
                forms.setdefault(key, []).append(word)
    unusual = {
        key: sorted(each, key=lambda word: (word != usual, word))
        for key, each in forms.items()
        if each != [usual := spelling.usual(key)]
    }
    lightest_first = sorted(entries.weights, key=entries.weights.__getitem__)
    return replace(
        entries,
        words=words,
        guesses=guesses,
        answers=set(map(tiles, entries.answers)),
        marks={mark: set(map(tiles, each)) for mark, each in entries.marks.items()},
        weights={tiles(word): entries.weights[word] for word in lightest_first},
    ), dict(sorted(unusual.items()))


def stored_entries(snapshot: Snapshot) -> Entries:
    """Return all that a built dictionary knows. `Content` of the result gives its stores again."""
    lexicon, store = snapshot.lexicon, snapshot.stores["wordle"]
    entries, meta = Entries(lexicon.spelling, everyday=lexicon.everyday), wordle.read_meta(store)
    for length in lexicon.lengths():
        entries.words |= _commonness(lexicon, length)
    playable = lexicon.for_wordle()
    for length in lexicon.lengths_with_guesses():
        found = _commonness(playable, length)
        entries.guesses |= {word: n for word, n in found.items() if word not in entries.words}
    for length in playable.lengths():
        for mark, words in entries.marks.items():
            words.update(
                _plain(lexicon, playable.table(length).words(playable.marked(mark, length)))
            )
    for length in meta["answers"]:
        numbers = wordle.read_answers(store, length, playable.count(length)) or ()
        entries.answers.update(_plain(lexicon, playable.table(length).words(numbers)))
        entries.listed_lengths.add(length)
    for length in meta.get("weights", ()):
        weights = wordle.read_weights(store, length, playable.count(length))
        pairs = _by_plain_form(lexicon, playable.words(length), weights).items()
        entries.weights |= {word: weight for word, weight in pairs if weight}
    unseen = [length for length in WORDLE_LENGTHS if not playable.count(length)]
    entries.wordle_lengths = tuple(sorted({*meta["openings"], *meta["matrices"], *unseen}))
    if "strategy" in snapshot.stores:
        meta = wordle.read_strategy_meta(snapshot.stores["strategy"])
        entries.opener, entries.opener_modes = lexicon.plain(meta["opener"]), tuple(meta["modes"])
    return entries


def _commonness(lexicon: Lexicon, length: int) -> Commonness:
    shown, stored = lexicon.words(length), lexicon.ranks(length)
    known = UNRANKED if lexicon.has_commonness else 0
    ranks = () if stored is None else stored.read().cast("I")
    values = [-rank if rank < known else None for rank in ranks] or [None] * len(shown)
    return _by_plain_form(lexicon, shown, values)


def _by_plain_form(lexicon: Lexicon, shown: list[str], values: Iterable[Value]) -> dict[str, Value]:
    """Twins share their value."""
    pairs = zip(shown, values, strict=True)
    if not lexicon.has_rules:
        return dict(pairs)
    return {plain: value for word, value in pairs for plain in lexicon.plain_forms(word)}


def _plain(lexicon: Lexicon, shown: list[str]) -> Collection[str]:
    return _by_plain_form(lexicon, shown, shown).keys()
