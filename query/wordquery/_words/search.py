"""Word search on the trie."""

from __future__ import annotations

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import InputError, UnknownWordError, check_range, quoted
from wordquery._base.limits import MAX_WORD_LENGTH
from wordquery._base.spelling import CAPITAL_SIGMA, FINAL_SIGMA, SIGMA, is_letters, texts_of
from wordquery._store.facts import Facts
from wordquery._store.lexicon import OFFENSIVE
from wordquery._store.snapshot import Snapshot
from wordquery._store.trie import NODES, read_meta

from ._trie import Trie
from .results import Lookup, LookupResult, Tiled, TilesResult, WordsResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

BLANKS = ("?", ".")
SUGGESTIONS = 3
LONGEST_WITH_TWO_TYPOS = 16


class WordSearch:
    def __init__(self, snapshot: Snapshot) -> None:
        store, lexicon = snapshot.stores["trie"], snapshot.lexicon
        self._name, self._lexicon = snapshot.name, lexicon
        self._facts = Facts(snapshot)
        self._letters = lexicon.alphabet.letters
        self._any = bytes(range(len(self._letters)))
        self._code_of = {tile: bytes([code]) for code, tile in enumerate(lexicon.tiles)}
        if not lexicon.spelling.keep_case:
            self._code_of[CAPITAL_SIGMA] = self._codes(SIGMA) + self._codes(FINAL_SIGMA)

        def letters_of(text: str) -> str:
            return lexicon.letters_of(lexicon.normalise(text))

        masks, is_simple = read_meta(store, lexicon)["masks"], lexicon.spelling.ascii_is_simple
        self.trie = Trie(store.array(NODES), masks, self._letters, letters_of, is_simple)

    def look_up(self, texts: str | Iterable[str], deadline: Deadline) -> LookupResult:
        return LookupResult(results=[*map(self.facts, deadline.over(texts_of(texts)))])

    def facts(self, text: str) -> Lookup:
        status, facts = self.trie.lookup(text), self._facts.of(self._lexicon.normalise(text))
        if facts and status != "word":
            facts["wordle_only"] = True
        return Lookup(text=text, status=status, **facts)

    def split(self, texts: str | Iterable[str], deadline: Deadline) -> TilesResult:
        split, plain = self._lexicon.spelling.split, self._lexicon.plain
        each = deadline.over(texts_of(texts))
        return TilesResult(results=[Tiled(text=t, tiles=list(split(plain(t)))) for t in each])

    def require(self, typed: str) -> str:
        if not self._lexicon.has(word := self._lexicon.normalise(typed)):
            raise self.unknown(word)
        return word

    def listed(self, length: int | None, prefix: str, deadline: Deadline) -> WordsResult:
        start = self._tiles(prefix)[: MAX_WORD_LENGTH + 1]
        places = [self._codes(letter) for letter in start]
        if length is None:
            return self._shown(self.trie.match(places, [len(places)], deadline), deadline)
        check_range("length", length, 1)
        if not len(places) <= length <= MAX_WORD_LENGTH:
            return WordsResult(words=[])
        places += [self._any] * (length - len(places))
        return self._shown(self.trie.match(places, [], deadline), deadline)

    def match(self, pattern: str, deadline: Deadline) -> WordsResult:
        rest = self._tiles(pattern)
        if not rest:
            raise InputError('the pattern is empty\n  try one like "c?t" or "*ight"')
        places: list[bytes] = []
        stars = set()
        characters = iter(deadline.over(rest))
        for character in characters:
            if character == "*":
                stars.add(len(places))
            elif character in BLANKS:
                places.append(self._any)
            elif character == "[":
                places.append(self._choice(characters, pattern))
            elif is_letters(character):
                places.append(self._codes(character))
            else:
                raise _bad_pattern(pattern, f"{quoted(character)} is not a letter")
        return self._shown(self.trie.match(places, stars, deadline), deadline)

    def _choice(self, characters: Iterator[str], pattern: str) -> bytes:
        """Read the rest of `[aeiou]`, `[^aeiou]` or `[a-f]`, and return the codes it allows."""
        inside = []
        while (tile := next(characters, None)) != "]":
            if tile is None:
                raise _bad_pattern(pattern, 'a "[" has no "]"')
            inside.append(tile)
        is_negated = inside[:1] == ["^"]
        members = ["", *inside[is_negated:], ""]
        ranges = {(members[i - 1], members[i + 1]) for i, tile in enumerate(members) if tile == "-"}
        letters = {*members[1:-1], *(end for pair in ranges for end in pair)} - {"-"}
        if (
            not letters
            or not all(map(is_letters, letters))
            or any(not "-" < a <= b for a, b in ranges)
        ):
            shown = quoted(f"[{''.join(inside)}]")
            raise _bad_pattern(pattern, f"{shown} is not a choice of letters")
        letters.update(tile for a, b in ranges for tile in self._lexicon.tiles if a <= tile <= b)
        chosen = set(b"".join(map(self._codes, letters)))
        return bytes(code for code in self._any if (code in chosen) != is_negated)

    def anagram(self, letters: str, partial: bool, deadline: Deadline) -> WordsResult:
        split = self._lexicon.spelling.split  # a space keeps two tiles apart
        tiles = [tile for run in self._lexicon.plain(letters).split() for tile in split(run)]
        if not tiles:
            raise InputError('there are no letters\n  try "retains", or "ret??ns" with two blanks')
        for tile in dict.fromkeys(tiles):
            if tile not in BLANKS and not is_letters(tile):
                raise InputError(
                    f'{quoted(tile)} in {quoted(letters)} is not a letter\n  write a blank as "?"'
                )
        rack = b"".join(map(self._codes, deadline.over(tiles)))
        blanks = sum(map(tiles.count, BLANKS))
        shortest = 1 if partial else len(tiles)
        return self._shown(
            self.trie.anagram(rack, blanks, shortest, self._lexicon.sigmas(), deadline), deadline
        )

    def _tiles(self, typed: str) -> Sequence[str]:
        """A capital Σ stays, since it is not yet known whether a word ends there."""
        lexicon, plain = self._lexicon, self._lexicon.plain(typed)
        if CAPITAL_SIGMA in typed and self._codes(FINAL_SIGMA) + self._codes(SIGMA):
            plain = CAPITAL_SIGMA.join(map(lexicon.plain, typed.split(CAPITAL_SIGMA)))
        return lexicon.spelling.split(plain)

    def _codes(self, tile: str) -> bytes:
        return self._code_of.get(tile, b"")

    def _shown(self, found: list[str], deadline: Deadline) -> WordsResult:
        if self._lexicon.has_rules:
            found = list(map(self._lexicon.word_of, deadline.over(found)))
        return WordsResult(words=found)

    def unknown(self, word: str) -> UnknownWordError:
        """Return the error for a word that is not in the dictionary, with suggestions."""
        near = [self._lexicon.word_of(each) for each in self._near(self._lexicon.letters_of(word))]
        hint = f"\n  did you mean: {', '.join(near)}?" if near else ""
        if self._facts.of(word):
            hint = f"\n  only Wordle accepts it{hint}"
        error = UnknownWordError(
            f"{quoted(word)} is not in the dictionary {quoted(self._name)}{hint}"
        )
        error.suggestions = tuple(near)
        return error

    def _near(self, word: str) -> list[str]:
        """Return the likeliest words one typing slip away, or failing that two.

        Here words have one character for each tile.
        """
        if len(word) > MAX_WORD_LENGTH:
            return []
        near = self._spelled(_slips(word))
        if not near and len(word) <= LONGEST_WITH_TWO_TYPOS:
            near = self._spelled({twice for once in _slips(word) for twice in _slips(once)})

        def unlikelihood(other: str) -> tuple[bool, bool, int, str]:
            return len(other) != len(word), other[0] != word[:1], near[other], other

        return sorted(near, key=unlikelihood)[:SUGGESTIONS]

    def _spelled(self, patterns: set[str]) -> dict[str, int]:
        """Return the inoffensive words that fit any of the patterns, with their ranks."""
        lexicon = self._lexicon
        codes = {letter: bytes([code]) for code, letter in enumerate(self._letters)} | {
            "?": self._any
        }
        words = {
            word
            for pattern in patterns
            for word in self.trie.match(
                [codes.get(letter, b"") for letter in pattern],
                [],
                NO_DEADLINE,
            )
        }
        return {
            word: rank
            for word in words
            if (rank := lexicon.rank(lexicon.word_of(word))) != OFFENSIVE
        }


def _slips(word: str) -> set[str]:
    """Return the word with a letter changed, added, dropped or swapped. "?" is any letter."""
    return {
        word[:i] + middle + word[i + replaced :]
        for i in range(len(word) + 1)
        for middle, replaced in (("?", 1), ("?", 0), ("", 1), (word[i : i + 2][::-1], 2))
    }


def _bad_pattern(pattern: str, problem: str) -> InputError:
    return InputError(
        f"cannot read the pattern {quoted(pattern)}: {problem}\n"
        "  use letters, ? or . for any letter, * for any run, [aeiou] or [^aeiou]"
    )
