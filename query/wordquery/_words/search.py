"""Word search on the trie."""

from __future__ import annotations

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import InputError, UnknownWordError, check_range, quoted
from wordquery._base.limits import MAX_WORD_LENGTH
from wordquery._base.spelling import is_letters, texts_of
from wordquery._store.lexicon import OFFENSIVE
from wordquery._store.snapshot import Snapshot
from wordquery._store.trie import NODES

from ._trie import Trie
from .results import Lookup, LookupResult, WordsResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

BLANKS = "?."
SUGGESTIONS = 3
LONGEST_WITH_TWO_TYPOS = 16


class WordSearch:
    def __init__(self, snapshot: Snapshot) -> None:
        store, lexicon = snapshot.stores["trie"], snapshot.lexicon
        self._name, self._lexicon = snapshot.name, lexicon
        self._letters = lexicon.alphabet.letters
        self._any = bytes(range(len(self._letters)))
        masks = store.unpacked()["masks"]
        self.trie = Trie(store.array(NODES), masks, self._letters, lexicon.normalise)

    def look_up(self, texts: str | Iterable[str], deadline: Deadline) -> LookupResult:
        lookup, each = self.trie.lookup, deadline.over(texts_of(texts))
        return LookupResult(results=[Lookup(text=text, status=lookup(text)) for text in each])

    def require(self, typed: str) -> str:
        if (word := self._lexicon.normalise(typed)) not in self.trie:
            raise self.unknown(word)
        return word

    def listed(self, length: int | None, prefix: str, deadline: Deadline) -> WordsResult:
        start = self._lexicon.normalise(prefix)[: MAX_WORD_LENGTH + 1]
        places = [self._codes(letter) for letter in start]
        if length is None:
            return WordsResult(words=self.trie.match(places, [len(places)], deadline))
        check_range("length", length, 1)
        if not len(places) <= length <= MAX_WORD_LENGTH:
            return WordsResult(words=[])
        places += [self._any] * (length - len(places))
        return WordsResult(words=self.trie.match(places, [], deadline))

    def match(self, pattern: str, deadline: Deadline) -> WordsResult:
        rest = self._lexicon.normalise(pattern)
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
        return WordsResult(words=self.trie.match(places, stars, deadline))

    def _choice(self, characters: Iterator[str], pattern: str) -> bytes:
        """Read the rest of `[aeiou]`, `[^aeiou]` or `[a-f]`, and return the codes it allows."""
        inside = ""
        while (character := next(characters, None)) != "]":
            if character is None:
                raise _bad_pattern(pattern, 'a "[" has no "]"')
            inside += character
        members = inside.removeprefix("^")
        runs = members.split("-")
        ranges = [(runs[i][-1:], runs[i + 1][:1]) for i in range(len(runs) - 1)]
        if not all(map(is_letters, runs)) or any(low > high for low, high in ranges):
            raise _bad_pattern(pattern, f"{quoted(f'[{inside}]')} is not a choice of letters")
        chosen = set(members).union(
            letter for low, high in set(ranges) for letter in self._letters if low <= letter <= high
        )
        wanted = members == inside
        return bytes(code for code, c in enumerate(self._letters) if (c in chosen) == wanted)

    def anagram(self, letters: str, partial: bool, deadline: Deadline) -> WordsResult:
        tiles = "".join(self._lexicon.normalise(letters).split())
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
        return WordsResult(words=self.trie.anagram(rack, blanks, shortest, deadline))

    def _codes(self, letter: str) -> bytes:
        return self._lexicon.alphabet.encode(letter) or b""

    def unknown(self, word: str) -> UnknownWordError:
        """Return the error for a word that is not in the dictionary, with suggestions."""
        near = self._near(word)
        hint = f"\n  did you mean: {', '.join(near)}?" if near else ""
        error = UnknownWordError(
            f"{quoted(word)} is not in the dictionary {quoted(self._name)}{hint}"
        )
        error.suggestions = tuple(near)
        return error

    def _near(self, word: str) -> list[str]:
        """Return the likeliest words one typing slip away, or failing that two."""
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
        words = {
            word
            for pattern in patterns
            for word in self.trie.match(
                [self._any if letter == "?" else self._codes(letter) for letter in pattern],
                [],
                NO_DEADLINE,
            )
        }
        return {word: rank for word in words if (rank := self._lexicon.rank(word)) != OFFENSIVE}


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
