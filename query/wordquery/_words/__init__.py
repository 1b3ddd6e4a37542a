"""Look-ups and word searches: what is typed, as the core takes it, and what it finds, as words."""

from __future__ import annotations

from wordquery._base import MAX_TYPED, MAX_WORD_LENGTH, MAX_WORDS, cached
from wordquery._base.deadline import Deadline
from wordquery._base.errors import InputError, UnknownWordError, check_choice, check_range, quoted
from wordquery._base.options import ChoiceOptions, begin
from wordquery._base.spelling import CAPITAL_SIGMA, FINAL_SIGMA, SIGMA, texts_of
from wordquery._core import Trie
from wordquery._store.snapshot import Snapshot
from wordquery._store.trie import DAWG, NODES, read_meta

from .results import Lookup, LookupResult, Tiled, TilesResult, WordsResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from wordquery._store.facts import Facts

BLANKS = ("?", ".")
ORDERS = ("alpha", "common", "length")  # as in wq_word_order
CHOICE, STAR, BLANK = b"\xfc", b"\xfd", b"\xfe"  # as in the core's header
ASCII = bytes(range(128)).decode()
PAST_LONGEST = MAX_WORD_LENGTH + 1
LEAST_BYTES_A_WORD = len('"a",')


class WordSearch:
    def __init__(self, snapshot: Snapshot) -> None:
        store, lexicon = snapshot.stores["trie"], snapshot.lexicon
        self._snapshot, self._name, self._lexicon = snapshot, snapshot.name, lexicon
        self._encode, self._is_letters = lexicon.alphabet.encode, lexicon.spelling.is_letters
        # Which of some twins is shown does not matter here, and would mean reading the spellings.
        spell = lexicon.plain if lexicon.spelling.tiles_lose_spelling else lexicon.normalise

        def encode_typed(text: str) -> bytes:
            return lexicon.alphabet.encode("\0" if _is_too_long(text) else spell(text))

        has_dawg, self._nodes = read_meta(store, lexicon).get("has_dawg"), store.array(NODES)
        self.members = Trie(
            lexicon.alphabet,
            self._nodes,
            store.array(DAWG) if has_dawg else None,
            encode_typed=encode_typed,
            ascii_codes=encode_typed(ASCII) if lexicon.spelling.ascii_is_simple else None,
        )

    @cached
    def _words(self) -> Trie:
        """As `members`, with the tables, which a look-up would only be slowed by finding."""
        lexicon = self._lexicon
        tables = [(lexicon.table(length), lexicon.ranks(length)) for length in lexicon.lengths()]
        return Trie(lexicon.alphabet, self._nodes, None, tables, lexicon.plays_as)

    @cached
    def _facts(self) -> Facts:
        from wordquery._store.facts import Facts

        return Facts(self._snapshot)

    def status(self, text: str) -> str:
        status = self.members.look_up(text)
        if status == "none" and text.endswith(CAPITAL_SIGMA):  # read as final, but it may go on
            return self.members.look_up(text[:-1] + SIGMA)
        return status

    def look_up(self, texts: str | Iterable[str], deadline: Deadline) -> LookupResult:
        return LookupResult(results=deadline.gather(map(self.facts, texts_of(texts))))

    def facts(self, text: str) -> Lookup:
        if _is_too_long(text):
            return Lookup(text=text, status="none")
        status, facts = self.status(text), self._facts.of(self._lexicon.normalise(text))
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
        start = self._tiles(prefix)[:PAST_LONGEST]
        rest = STAR
        if length is not None:
            check_range("length", length, 1)
            rest = BLANK * (min(length, PAST_LONGEST) - len(start))
        is_too_short = length is not None and length < len(start)
        pattern = CHOICE * 2 if is_too_short else b"".join(map(self._place, start)) + rest
        return self._search(options, deadline, pattern)

    def match(self, pattern: str, options: ChoiceOptions) -> WordsResult:
        deadline = begin(options, ChoiceOptions)
        return self._search(options, deadline, self._pattern(pattern, deadline))

    def anagram(self, letters: str, partial: bool, options: ChoiceOptions) -> WordsResult:
        deadline = begin(options, ChoiceOptions)
        return self._search(options, deadline, None, self._loose(letters, BLANKS), partial)

    def _search(
        self,
        options: ChoiceOptions,
        deadline: Deadline,
        pattern: bytes | None,
        rack: bytes | None = None,
        is_partial: bool = False,
    ) -> WordsResult:
        order, limit = options.get("sort", "alpha"), _number("limit", options.get("limit"))
        check_choice("the order", order, ORDERS)
        limit = min(limit or MAX_WORDS, MAX_WORDS)
        if max_bytes := options.get("max_bytes"):  # so many words are sure to be refused
            limit = min(limit, max_bytes // LEAST_BYTES_A_WORD + 1)
        shortest = _number("the minimum length", options.get("min_length"))
        if (longest := options.get("max_length")) is not None:
            check_range("the maximum length", longest, max(shortest, 1))
        only, contains = (
            None if letters is None else self._loose(letters)
            for letters in (options.get("only"), options.get("contains"))
        )
        rank_limit, fits = self._snapshot.rank_limit(options), options.get("fits")
        if order == "common":
            self._snapshot.require_commonness("{sort=common}")
        words: list[str] = []
        room = deadline.room()

        def take(found: list[str]) -> None:
            deadline.check()
            if self._lexicon.twins:
                found = self._lexicon.with_twins(found)[: limit - len(words)]
            if found:
                room.take(found)
            words.extend(found)

        self._words.search(
            take,
            deadline,
            pattern=pattern,
            fits=None if fits is None else self._pattern(fits, deadline),
            rack=rack,
            is_partial=is_partial,
            only=only,
            contains=contains,
            shortest=min(shortest, PAST_LONGEST),
            longest=min(longest or 0, PAST_LONGEST),
            rank_limit=rank_limit,
            order=ORDERS.index(order),
            limit=limit,
        )
        return WordsResult(words=words)

    def _pattern(self, pattern: str, deadline: Deadline) -> bytes:
        rest = self._tiles(pattern)
        if not rest:
            raise InputError('the pattern is empty\n  try one like "c?t" or "*ight"')
        written = bytearray()
        characters = iter(deadline.over(rest))
        for character in characters:
            if character == "*":
                written += STAR
            elif character in BLANKS:
                written += BLANK
            elif character == "[":
                written += CHOICE + self._choice(characters, pattern) + CHOICE
            elif self._is_letters(character):
                written += self._place(character)
            else:
                raise _bad_pattern(pattern, f"{quoted(character)} is not a letter")
        return bytes(written)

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
        chosen = set(b"".join(map(self._codes, letters)))
        tiles = list(enumerate(self._lexicon.tiles))
        chosen.update(code for a, b in ranges for code, tile in tiles if a <= tile <= b)
        return bytes(code for code, _ in tiles if (code in chosen) != is_negated)

    def _loose(self, letters: str, blanks: tuple[str, ...] = ()) -> bytes:
        """Return the codes of letters that are in no order. A space keeps two tiles apart."""
        split = self._lexicon.spelling.split
        tiles = [tile for run in self._lexicon.plain(letters).split() for tile in split(run)]
        if not tiles:
            with_blanks = ', or "ret??ns" with two blanks' if blanks else ""
            raise InputError(f'there are no letters\n  try "retains"{with_blanks}')
        codes = dict.fromkeys(tiles, BLANK)
        for tile in codes:
            if tile in blanks:
                continue
            if not self._is_letters(tile):
                advice = 'write a blank as "?"' if blanks else 'give only letters, as in "abc"'
                raise InputError(f"{quoted(tile)} in {quoted(letters)} is not a letter\n  {advice}")
            codes[tile] = self._encode(tile)
        return b"".join(map(codes.__getitem__, tiles))

    def _tiles(self, typed: str) -> Sequence[str]:
        """A capital Σ stays, since it is not yet known whether a word ends there."""
        lexicon, plain = self._lexicon, self._lexicon.plain(typed)
        if CAPITAL_SIGMA in typed and (SIGMA in lexicon.tiles or FINAL_SIGMA in lexicon.tiles):
            plain = CAPITAL_SIGMA.join(map(lexicon.plain, typed.split(CAPITAL_SIGMA)))
        return lexicon.spelling.split(plain)

    def _codes(self, tile: str) -> bytes:
        is_either = tile == CAPITAL_SIGMA and not self._lexicon.spelling.keep_case
        return self._encode(SIGMA) + self._encode(FINAL_SIGMA) if is_either else self._encode(tile)

    def _place(self, tile: str) -> bytes:
        return CHOICE + self._codes(tile) + CHOICE

    def unknown(self, word: str) -> UnknownWordError:
        """Return the error for a word that is not in the dictionary, with suggestions."""
        near: list[str] = []
        self._words.suggest(self._encode(word), near.extend)
        hint = f"\n  did you mean: {', '.join(near)}?" if near else ""
        if self._facts.of(word):
            hint = f"\n  only Wordle accepts it{hint}"
        error = UnknownWordError(
            f"{quoted(word)} is not in the dictionary {quoted(self._name)}{hint}"
        )
        error.suggestions = tuple(near)
        return error


def _is_too_long(text: object) -> bool:
    """Other queries refuse such text, but a look-up can answer that it is no word."""
    return isinstance(text, str) and len(text) > MAX_TYPED


def _number(name: str, value: int | None) -> int:
    if value is not None:
        check_range(name, value, 0)
    return value or 0


def _bad_pattern(pattern: str, problem: str) -> InputError:
    return InputError(
        f"cannot read the pattern {quoted(pattern)}: {problem}\n"
        "  use letters, ? or . for any letter, * for any run, [aeiou] or [^aeiou]"
    )
