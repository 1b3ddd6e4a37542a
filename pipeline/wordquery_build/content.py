"""A dictionary's logical content: all that the stores are made from, whichever lists it came in."""

import hashlib
from array import array
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice

from wordquery._base.errors import InputError, LimitError, quoted
from wordquery._base.letters import RuledSpelling
from wordquery._base.limits import MAX_ALPHABET
from wordquery._base.progress import Progress
from wordquery._base.spelling import Spelling
from wordquery._store._mapped import Alphabet
from wordquery._store.lexicon import OFFENSIVE, UNRANKED, StandIns

from .config import ROLES, Recipe
from .lists import read_list
from .lists.cleaning import Commonness, WordList, check_count, keep_commonest
from .lists.files import Source
from .lists.reading import HUNSPELL, ListOptions, Reading

END_OF_WORD = 255

_REMEDIES = {
    "capital": "use --case fold",
    "no_word": "choose another column with --column",
    **dict.fromkeys(("space", "hyphen", "apostrophe"), "give it one word a line, or use --join"),
}


def digest(*parts: object) -> str:
    """Return a short hash of buffers, and of plain values by their text."""
    hashed = hashlib.sha256()
    for part in parts:
        data = part.tobytes() if isinstance(part, array) else part
        data = data if isinstance(data, bytes) else str(part).encode()
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()[:32]


@dataclass
class Group:
    """The words of one length."""

    words: list[str]
    digest: str
    codes: bytes = b""
    ranks: "array[int] | None" = None
    answers: "array[int] | None" = None  # None if every word is one


class Content:
    """Its words have one character for each tile: the letter itself, or else a stand-in."""

    def __init__(self, recipe: Recipe, lists: dict[str, Commonness]) -> None:
        self.recipe = recipe
        commonness = _merge([lists["files"], lists["answers"]])
        for word in lists["exclude"]:
            commonness.pop(word, None)
        if not commonness:
            raise InputError("every word is excluded, so the dictionary would be empty")
        spelling = recipe.spelling
        opener = recipe.opener and spelling.plain(recipe.opener)
        if opener is not None and opener not in commonness:
            raise InputError(f"opener: {quoted(opener)} is not in the dictionary")
        self.tiles = _tiles(commonness, spelling)
        self._stand_ins = StandIns(spelling, self.tiles)
        self.alphabet, letters_of = self._stand_ins.letters, self._stand_ins.letters_of
        self.opener = opener and letters_of(opener)
        if spelling.has_long_tiles:
            commonness = {letters_of(word): value for word, value in commonness.items()}
            lists = {
                role: dict.fromkeys(map(letters_of, lists[role]))
                for role in ("answers", "offensive")
            }
        self.words = sorted(commonness)
        by_length: dict[int, list[str]] = {}
        for word in self.words:
            by_length.setdefault(len(word), []).append(word)
        self.groups = {
            length: Group(words, digest("\n".join(words)))
            for length, words in sorted(by_length.items())
        }
        offensive = {word for word in lists["offensive"] if word in commonness}
        rank_of = _ranks(commonness, offensive)
        self.has_commonness, self.has_ranks = bool(rank_of), bool(rank_of or offensive)
        listed = {len(word) for word in lists["answers"]}
        for length, group in self.groups.items():
            group.codes = self._encode("".join(group.words))
            if self.has_ranks:
                ranks = (
                    OFFENSIVE if word in offensive else rank_of.get(commonness[word], 0)
                    for word in group.words
                )
                group.ranks = array("I", ranks)
            if length in listed or offensive:
                group.answers = _answers(
                    group, lists["answers"] if length in listed else None, offensive
                )

    def shown(self, word: str) -> str:
        return self._stand_ins.word_of(word)

    @cached_property
    def words_digest(self) -> str:
        tiles = self.tiles if self.recipe.spelling.has_long_tiles else []
        return digest(*(group.digest for group in self.groups.values()), *tiles)

    @cached_property
    def ranks_digest(self) -> str:
        return digest(self.has_commonness, *(group.ranks for group in self.groups.values()))

    @cached_property
    def spelling(self) -> dict[str, object]:
        """How a query must normalise what is typed."""
        spelling = self.recipe.spelling
        rules = {"rules": spelling.rules} if isinstance(spelling, RuledSpelling) else {}
        return {"keep_case": spelling.keep_case, "fold_accents": spelling.fold_accents, **rules}

    @property
    def format(self) -> int:
        """The lowest one that holds it, so that deployed readers open all that they can."""
        return 2 if "rules" in self.spelling else 1

    @property
    def id(self) -> str:
        answers = digest(*(group.answers for group in self.groups.values()))
        return digest(self.words_digest, self.ranks_digest, answers, self.spelling, self.opener)

    def all_codes(self) -> bytes:
        """Return every word in alphabetical order, each followed by END_OF_WORD."""
        codes = self._encode("\n".join(self.words) + "\n")
        return codes.replace(bytes([len(self.alphabet)]), bytes([END_OF_WORD]))

    def _encode(self, text: str) -> bytes:
        return Alphabet(self.alphabet + "\n").encode(text) or b""


def read_content(
    recipe: Recipe, sources: list[tuple[str, Source]], progress: Progress
) -> tuple[Content, list[Reading]]:
    found: dict[str, list[Commonness]] = {role: [] for role in ROLES}
    readings = []
    for role, source in sources:
        words = _read(role, source, recipe.list_options, progress)
        if not words.words and words.reading.skipped.keys() <= {"heading"}:
            words.reading.notes.append("it has no words")
        elif not words.words and role in ("files", "answers"):
            raise _no_words(source, words.reading)
        found[role].append(words.words)
        readings.append(words.reading)
    if not any(found["files"]):
        raise _no_words(sources[0][1], readings[0])
    if recipe.list_options.inflect and HUNSPELL not in [reading.layout for reading in readings]:
        raise InputError(
            "--inflect needs a Hunspell dictionary, and none of the lists is one\n"
            "  name a .dic that has its .aff beside it"
        )
    return Content(recipe, {role: _merge(lists) for role, lists in found.items()}), readings


def _read(role: str, source: Source, options: ListOptions, progress: Progress) -> WordList:
    """A list of answers or exclusions need not have the main list's columns."""
    if role in ("exclude", "offensive"):
        options = replace(options, skip_capitals=False)
    try:
        return read_list(source, options, progress)
    except InputError as error:
        if role == "files" or options.column is None or isinstance(error, LimitError):
            raise
        return read_list(source, replace(options, column=None), progress)


def _merge(lists: list[Commonness]) -> Commonness:
    """Return the first list, with the others added to it."""
    merged = lists[0] if lists else {}
    for other in lists[1:]:
        for word, commonness in other.items():
            keep_commonest(merged, word, commonness)
        check_count(merged)
    return merged


def _tiles(words: Collection[str], spelling: Spelling) -> list[str]:
    if spelling.has_long_tiles:
        tiles = sorted(set(chain.from_iterable(map(spelling.split, words))))
    elif (text := "".join(words)).isascii():
        tiles = [letter for letter in map(chr, range(128)) if letter in text]
    else:
        tiles = sorted(set(text))
    if len(tiles) <= MAX_ALPHABET:
        return tiles
    counts = Counter(chain.from_iterable(map(spelling.split, islice(words, 1_000_000))))
    rarest = " ".join(tile for tile, _ in counts.most_common()[-8:])
    advice = f"leave out words in other scripts (the rarest: {rarest}), or try --fold-accents"
    if sum("가" <= tile <= "힣" for tile in tiles) > len(tiles) / 2:
        advice = "use --language ko, which makes each jamo a letter"
    elif sum(len(tile) > 1 for tile in tiles) >= len(tiles) - MAX_ALPHABET:
        advice = "build it with no tiles of several characters, or from fewer words"
        if spelling.language:
            advice += f"; without --language {spelling.language}, each character is a letter"
    raise LimitError(
        f"the words use {len(tiles):,} different letters, over the alphabet's limit of "
        f"{MAX_ALPHABET}\n  {advice}"
    )


def _ranks(commonness: Commonness, offensive: set[str]) -> dict[float | None, int]:
    """Return for each value how many words are commoner. Equal values all round say nothing."""
    counts = Counter(commonness.values())
    counts.subtract(commonness[word] for word in offensive)
    if len(+counts) < 2:
        return {}
    ranks: dict[float | None, int] = {None: UNRANKED}
    commoner = 0
    for value in sorted((value for value in counts if value is not None), reverse=True):
        ranks[value] = commoner
        commoner += counts[value]
    return ranks


def _answers(group: Group, listed: Commonness | None, offensive: set[str]) -> "array[int] | None":
    numbers = [
        number
        for number, word in enumerate(group.words)
        if word not in offensive and (listed is None or word in listed)
    ]
    return array("I", numbers) if len(numbers) < len(group.words) else None


def _no_words(source: Source, reading: Reading) -> InputError:
    if not reading.skipped:
        return InputError(f"the list {source.shown} is empty\n  give it one word a line")
    reason, count = reading.skipped.most_common(1)[0]
    remedy = _REMEDIES.get(reason, "give it one word a line, letters only")
    return InputError(
        f"the list {source.shown} has no words: {count:,} entries were skipped ({reason}), such as "
        f'"{reading.examples[reason][0]}"\n  {remedy}'
    )
