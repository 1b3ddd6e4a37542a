"""What one cell of a list looks like: a word, a number, a label."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from wordquery._base.spelling import Spelling, is_letters

T = TypeVar("T")
Row = list[str]

WORD_LABELS = frozenset(
    "word words wordlist wordform ngram term terms lemma headword entry token spelling text "
    "answer answers solution guess form ortho mot mots wort worter palabra palabras "
    "parola palavra woord slowo slowa слово".split()
)
FREQUENCY_LABEL = re.compile(r"freq|frec|count|occurr|zipf|score|weight|common|haufig|anzahl|usage")
RANK_LABEL = re.compile(r"(?<![a-z])(rank|rang)")
UNRELATED_LABEL = re.compile(
    r"(|.*\bid|idx|index|no|nr|row|line|unnamed.*|.*len(gth)?|letters|year)"
)
OTHER_LABELS = frozenset(
    "definition meaning description gloss clue hint pos type category notes note "
    "remarks comments translation name language example english french german spanish".split()
)
PARTS_OF_SPEECH = frozenset(
    "n v a adj adv noun verb adjective adverb pronoun preposition conjunction interjection".split()
)
SMALL_WORDS = frozenset("a an the of to or and in is that with de la le un une der die ein".split())

LONG_RUN = 8  # words in a row, which is more than a name or a line of code has
MANY_WORDS = 24  # so many words of meanings would hold some repeats

_SEPARATOR = re.compile(r"[-=]>|(?<!\S)> |[\t|;,:=/→]| [-–—] | \(|\)\s*$")
_RUN = re.compile(rf"\b(?:[^\W\d_]++(?:[\s,:|]++|\b)){{{LONG_RUN},}}")
_NUMBER = re.compile(r"[-+−]?(\d[\d.,'’_ \xa0\u202f]*|[.,]\d+)([eE][-+]?\d+)?\s?%?")
_MISSING = frozenset(["", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"])
_DECIMAL_COMMA = re.compile(r",(\d{1,2}|\d{4,})(?!\d)|^0,|\d{4},|\..*[.,]")


def share(test: Callable[[T], object], items: Sequence[T]) -> float:
    """Return the fraction of the items that pass."""
    return sum(1 for item in items if test(item)) / max(len(items), 1)


def is_wordlike(cell: str) -> bool:
    """Return whether a cell is one word, allowing the marks that real lists' entries have."""
    return is_letters(re.sub(r"(?<=\w)['’·.-]|[\u200c\u200d]", "", cell))


def is_phrase(cell: str) -> bool:
    """Return whether a cell is one word or a few."""
    words = cell.split(maxsplit=4)
    return 0 < len(words) <= 4 and all(map(is_wordlike, words))


def is_sentence(words: Sequence[str]) -> bool:
    """Prose repeats its small words, and a list does not."""
    small = [word.lower() for word in words if word.lower() in SMALL_WORDS]
    return len(small) > len(set(small)) and len(small) > 0.1 * len(words)


def is_prose(words: Sequence[str]) -> bool:
    return 10 * sum(map(SMALL_WORDS.__contains__, words)) > len(words) > 1


def is_run(text: str, words: Sequence[str]) -> bool:
    """Return whether the words of a text are too many for a phrase, and are no title or prose."""
    is_title = len(text) < 400 and text[:2].istitle() and not text.istitle()
    return len(words) > 3 and not is_title and not is_prose(words)


def words_in_runs(text: str) -> list[str]:
    """Return the words of each long run that has only spaces and separators, and is no prose."""
    runs = (re.findall(r"\w+", run) for run in _RUN.findall(text))
    return [word for run in runs if not is_prose(run) for word in run]


def list_in(text: str) -> list[str]:
    """Return the entries of a text with a word a line, or of nearly all long runs, or else none."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    if len(lines) > 2 and share(is_wordlike, lines) > 0.8:
        return lines
    entries = text.replace(",", " ").replace("|", " ").split()
    return entries if len(words_in_runs(text)) > 0.9 * len(entries) else []


def share_starting_alike(words: Sequence[str], entry: str) -> float:
    """Plurals and tenses start as their word does, and meanings do not."""
    return share(lambda word: word[0].lower() == entry[:1].lower(), words)


def are_listed(words: Sequence[str], rows: int, longest_meaning: int) -> bool:
    """Return whether words beside entries are too many, and repeat too seldom, to be meanings."""
    are_many = len(words) > longest_meaning * rows or len(words) >= MANY_WORDS
    return are_many and len(set(words)) > 0.95 * len(words)


def script(word: str) -> str:
    """Return LATIN, CYRILLIC and so on. A word in another script is a translation."""
    return unicodedata.name(word[:1] or " ", "").partition(" ")[0]


def split_at_separators(text: str) -> list[str]:
    pieces = [text] if "://" in text else _SEPARATOR.split(text)
    return [piece for piece in map(str.strip, pieces) if piece]


def entries_within(cell: str) -> list[str]:
    """Return the entries of a cell such as `ox -> oxen, oxes`. Prose is one entry."""
    pieces = split_at_separators(cell)
    is_list = len(pieces) > 1 and not any(is_prose(piece.split()) for piece in pieces)
    return pieces if is_list else [cell]


def is_number(cell: str) -> bool:
    return len(cell) < 100 and bool(_NUMBER.fullmatch(cell))


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def label(cell: str) -> str:
    """Return a header cell in the form that the sets of labels use."""
    return " ".join(re.findall(r"[^\W_]+", Spelling(fold_accents=True).plain(cell[:100])))


def is_known_label(name: str) -> bool:
    return (
        name in WORD_LABELS
        or name in OTHER_LABELS
        or bool(FREQUENCY_LABEL.search(name) or RANK_LABEL.search(name))
    )


def is_header_of_words(labels: list[str]) -> bool:
    """Return whether one label names a column of words, and another is a known label too."""
    return not WORD_LABELS.isdisjoint(labels) and sum(map(is_known_label, labels)) > 1


def looks_like_title(line: str, body: list[str]) -> bool:
    """Return whether a first line is written unlike the lines below it."""
    alike = share(str.istitle, [entry[:2] for entry in body])
    return line.endswith(":") or (line[:2].istitle() and alike < 0.02 and bool(body))


def has_points_for_thousands(sample: Sequence[str]) -> bool:
    """Return whether numbers like 1.234 are mixed with ones like 700, and so are thousands."""
    whole = [re.fullmatch(r"\d{1,3}|[1-9]\d{0,2}\.\d{3}", c) for c in sample if is_number(c)]
    return all(whole) and len({"." in cell for cell in sample if is_number(cell)}) == 2


def number_reader(sample: Sequence[str]) -> Callable[[str], float | None]:
    """Return a reader for a column of numbers, which all write 1,234.5 or all write 1.234,5."""
    decimal_comma = has_points_for_thousands(sample) or any(
        _DECIMAL_COMMA.search(cell) for cell in sample if is_number(cell)
    )
    plain = str.maketrans(
        {**dict.fromkeys(",'’_ \xa0\u202f%"), "−": "-"}
        | ({".": None, ",": "."} if decimal_comma else {})
    )

    @lru_cache(1 << 12)  # ranks and scores repeat
    def read(cell: str) -> float | None:
        try:
            return float(cell.translate(plain)) if is_number(cell) else None
        except ValueError:
            return None

    return read
