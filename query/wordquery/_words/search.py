"""Word search on the trie."""

from __future__ import annotations

from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._base.errors import InputError, UnknownWordError, check_choice, check_range, quoted
from wordquery._base.limits import MAX_TYPED, MAX_WORD_LENGTH, MAX_WORDS
from wordquery._base.options import ChoiceOptions, begin
from wordquery._base.spelling import CAPITAL_SIGMA, FINAL_SIGMA, SIGMA, texts_of
from wordquery._store.facts import Facts
from wordquery._store.lexicon import OFFENSIVE
from wordquery._store.snapshot import Snapshot
from wordquery._store.trie import DAWG, NODES, read_meta

from ._trie import Sieve, Trie
from .results import Lookup, LookupResult, Tiled, TilesResult, WordsResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

    from wordquery._store.lexicon import Lexicon

BLANKS = ("?", ".")
ORDERS = ("alpha", "common", "length")
SUGGESTIONS = 3
LONGEST_WITH_TWO_TYPOS = 16


class WordSearch:
    def __init__(self, snapshot: Snapshot) -> None:
        store, lexicon = snapshot.stores["trie"], snapshot.lexicon
        self._facts = Facts(snapshot)
        self._snapshot, self._name, self._lexicon = snapshot, snapshot.name, lexicon
        self._letters, self._is_letters = lexicon.alphabet.letters, lexicon.spelling.is_letters
        self._any = bytes(range(len(self._letters)))
        self._code_of = {tile: bytes([code]) for code, tile in enumerate(lexicon.tiles)}
        if not lexicon.spelling.keep_case:
            self._code_of[CAPITAL_SIGMA] = self._codes(SIGMA) + self._codes(FINAL_SIGMA)

        spell = lexicon.plain if lexicon.spelling.tiles_lose_spelling else lexicon.normalise

        def letters_of(text: str) -> str:
            return "\0" if _is_too_long(text) else lexicon.letters_of(spell(text))

        meta, is_simple = read_meta(store, lexicon), lexicon.spelling.ascii_is_simple
        arrays = store.array(NODES), store.array(DAWG) if meta.get("has_dawg") else None
        self.trie = Trie(*arrays, meta["masks"], self._letters, letters_of, is_simple)

    def look_up(self, texts: str | Iterable[str], deadline: Deadline) -> LookupResult:
        return LookupResult(results=deadline.gather(map(self.facts, texts_of(texts))))

    def facts(self, text: str) -> Lookup:
        if _is_too_long(text):
            return Lookup(text=text, status="none")
        status, facts = self.trie.lookup(text), self._facts.of(self._lexicon.normalise(text))
        if facts and status != "word":
            facts["wordle_only"] = True
        return Lookup(text=text, status=status, **facts)

    def split(self, texts: str | Iterable[str], deadline: Deadline) -> TilesResult:
        split, plain = self._lexicon.spelling.split, self._lexicon.plain
        each = (Tiled(text=text, tiles=list(split(plain(text)))) for text in texts_of(texts))
        return TilesResult(results=deadline.gather(each))

    def require(self, typed: str) -> str:
        if not self._lexicon.has(word := self._lexicon.as_listed(typed)):
            raise self.unknown(word)
        return word

    def listed(self, length: int | None, prefix: str, options: ChoiceOptions) -> WordsResult:
        deadline = begin(options, ChoiceOptions)
        start = self._tiles(prefix)[: MAX_WORD_LENGTH + 1]
        places = [self._codes(letter) for letter in start]
        stars = [len(places)]
        if length is not None:
            check_range("length", length, 1)
            fits = len(places) <= length <= MAX_WORD_LENGTH
            places, stars = places + [self._any] * (length - len(places)) if fits else [b""], []
        return self._fitting(places, stars, options, deadline)

    def match(self, pattern: str, options: ChoiceOptions) -> WordsResult:
        deadline = begin(options, ChoiceOptions)
        return self._fitting(*self._pattern(pattern, deadline), options, deadline)

    def anagram(self, letters: str, partial: bool, options: ChoiceOptions) -> WordsResult:
        deadline = begin(options, ChoiceOptions)
        tiles = self._loose_tiles(letters, BLANKS)
        rack = b"".join(map(self._codes, deadline.over(tiles)))
        blanks = sum(map(tiles.count, BLANKS))
        walk = rack, blanks, 1 if partial else len(tiles), self._lexicon.sigmas()
        return self._chosen(self.trie.anagram, walk, options, deadline)

    def _fitting(
        self,
        places: list[bytes],
        stars: Collection[int],
        options: ChoiceOptions,
        deadline: Deadline,
    ) -> WordsResult:
        """Walk the trie if that can leave most of it out, and otherwise read the tables."""
        lexicon, least = self._lexicon, len(places)
        early = places[: min([2, *stars])]
        is_narrow = any(2 * len(codes) <= len(self._any) for codes in early)
        if not places or is_narrow or any(map(options.get, ("only", "fits", "max_length"))):
            return self._chosen(self.trie.match, (places, stars), options, deadline)
        lengths = [n for n in lexicon.lengths() if n == least or (stars and n > least)]
        tables = {length: lexicon.table(length).array for length in lengths}
        return self._chosen(self.trie.scan, (tables, places, stars), options, deadline)

    def _chosen(
        self,
        walk: Callable[..., list[str]],
        arguments: tuple[object, ...],
        options: ChoiceOptions,
        deadline: Deadline,
    ) -> WordsResult:
        """Return the words of a walk that pass the filters, in the order that is asked for."""
        order, limit = options.get("sort", "alpha"), _number("limit", options.get("limit"))
        check_choice("the order", order, ORDERS)
        limit = min(limit or MAX_WORDS, MAX_WORDS)
        shortlist = _Shortlist(self._lexicon, order, limit, deadline)
        sieve = self._sieve(options, order, limit, shortlist, deadline)
        shortlist.take(walk(*arguments, deadline, sieve), sieve)
        return WordsResult(words=shortlist.words())

    def _sieve(
        self,
        options: ChoiceOptions,
        order: str,
        limit: int,
        shortlist: _Shortlist,
        deadline: Deadline,
    ) -> Sieve:
        lexicon, past_longest = self._lexicon, MAX_WORD_LENGTH + 1
        shortest = _number("the minimum length", options.get("min_length"))
        longest = options.get("max_length")
        if longest is not None:
            check_range("the maximum length", longest, max(shortest, 1))
        shortest, longest = min(shortest, past_longest), min(longest or past_longest, past_longest)
        only, contains, fits = options.get("only"), options.get("contains"), options.get("fits")
        allowed = self._any if only is None else b"".join(map(self._codes, self._loose_tiles(only)))
        wanted = [] if contains is None else list(map(self._codes, self._loose_tiles(contains)))
        rank_limit, is_by_rank = self._snapshot.rank_limit(options), order == "common"
        if is_by_rank:
            self._snapshot.require_commonness("--sort common")
        tables = {
            length: (lexicon.table(length).array, ranks)
            for length in (lexicon.lengths() if rank_limit or is_by_rank else ())
            if (ranks := lexicon.ranks(length)) is not None
        }
        room = limit if order == "alpha" else MAX_WORDS
        return Sieve(
            shortest,
            longest,
            allowed,
            b"".join(wanted),
            lexicon.sigmas(),
            None if fits is None else self._pattern(fits, deadline),
            tables,
            rank_limit,
            room if all(wanted) else 0,  # no word holds a letter that the alphabet lacks
            shortlist.take,
        )

    def _pattern(self, pattern: str, deadline: Deadline) -> tuple[list[bytes], set[int]]:
        """Return the codes that each place allows, and the places that a star comes before."""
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
            elif self._is_letters(character):
                places.append(self._codes(character))
            else:
                raise _bad_pattern(pattern, f"{quoted(character)} is not a letter")
        return places, stars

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
            or not all(map(self._is_letters, letters))
            or any(not "-" < a <= b for a, b in ranges)
        ):
            shown = quoted(f"[{''.join(inside)}]")
            raise _bad_pattern(pattern, f"{shown} is not a choice of letters")
        letters.update(tile for a, b in ranges for tile in self._lexicon.tiles if a <= tile <= b)
        chosen = set(b"".join(map(self._codes, letters)))
        return bytes(code for code in self._any if (code in chosen) != is_negated)

    def _loose_tiles(self, letters: str, blanks: tuple[str, ...] = ()) -> list[str]:
        """Return letters that are in no order. A space keeps two tiles apart."""
        split = self._lexicon.spelling.split
        tiles = [tile for run in self._lexicon.plain(letters).split() for tile in split(run)]
        if not tiles:
            with_blanks = ', or "ret??ns" with two blanks' if blanks else ""
            raise InputError(f'there are no letters\n  try "retains"{with_blanks}')
        for tile in dict.fromkeys(tiles):
            if tile not in blanks and not self._is_letters(tile):
                advice = 'write a blank as "?"' if blanks else 'give only letters, as in "abc"'
                raise InputError(f"{quoted(tile)} in {quoted(letters)} is not a letter\n  {advice}")
        return tiles

    def _tiles(self, typed: str) -> Sequence[str]:
        """A capital Σ stays, since it is not yet known whether a word ends there."""
        lexicon, plain = self._lexicon, self._lexicon.plain(typed)
        if CAPITAL_SIGMA in typed and self._codes(FINAL_SIGMA) + self._codes(SIGMA):
            plain = CAPITAL_SIGMA.join(map(lexicon.plain, typed.split(CAPITAL_SIGMA)))
        return lexicon.spelling.split(plain)

    def _codes(self, tile: str) -> bytes:
        return self._code_of.get(tile, b"")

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
        near = self._matching_words(_slips(word))
        if not near and len(word) <= LONGEST_WITH_TWO_TYPOS:
            near = self._matching_words({twice for once in _slips(word) for twice in _slips(once)})

        def unlikelihood(other: str) -> tuple[bool, bool, int, str]:
            return len(other) != len(word), other[0] != word[:1], near[other], other

        return sorted(near, key=unlikelihood)[:SUGGESTIONS]

    def _matching_words(self, patterns: set[str]) -> dict[str, int]:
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


class _Shortlist:
    """Puts a walk's words in order as they are found, and holds few more than are asked for.

    They are grouped by a key, the least first. They come alphabetically, which breaks ties.
    """

    def __init__(self, lexicon: Lexicon, order: str, limit: int, deadline: Deadline) -> None:
        self._lexicon, self._order, self._limit = lexicon, order, limit
        self._deadline, self._room = deadline, deadline.room()
        self._groups: dict[int, list[str]] = {}
        self._held = 0

    def take(self, found: list[str], sieve: Sieve) -> None:
        """Add the words that have passed the sieve since the last call."""
        lexicon, ranks = self._lexicon, sieve.ranks
        if lexicon.twins:
            each = list(map(lexicon.words_of, found))
            words = [word for twins in each for word in twins]
            found = [letters for letters, twins in zip(found, each, strict=True) for _ in twins]
            ranks = [rank for rank, twins in zip(ranks, each, strict=False) for _ in twins]
        else:
            words = list(map(lexicon.word_of, found)) if lexicon.has_rules else found
        if self._held < self._limit:  # later words only take the places of these
            self._room.take(words[: self._limit - self._held])
        if self._order == "alpha":
            self._groups.setdefault(0, []).extend(words)
        else:
            keys = ranks if self._order == "common" else [-len(word) for word in found]
            for word, key in zip(words, keys, strict=True):
                self._groups.setdefault(key, []).append(word)
        sieve.ranks.clear()
        self._held += len(words)
        if self._held > self._limit + self._limit // 4:
            self._trim(sieve)

    def _trim(self, sieve: Sieve) -> None:
        """Drop what is past the limit, and pass no more words that would be."""
        left = self._held = self._limit
        for key in self._deadline.over(sorted(self._groups)):
            if left:
                del self._groups[key][left:]
                left, last = left - len(self._groups[key]), key
            else:
                del self._groups[key]
        if self._order == "length":
            sieve.shortest = -last + 1
        elif last:
            sieve.rank_limit = last
        else:
            sieve.room = 0

    def words(self) -> list[str]:
        words: list[str] = []
        for key in self._deadline.over(sorted(self._groups)):
            words += self._groups[key]
        del words[self._limit :]
        return words


def _is_too_long(text: object) -> bool:
    """Other queries refuse such text, but a look-up can answer that it is no word."""
    return isinstance(text, str) and len(text) > MAX_TYPED


def _number(name: str, value: int | None) -> int:
    if value is not None:
        check_range(name, value, 0)
    return value or 0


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
