"""How often a list that is not Unicode is read rightly, stops the build, or is misread."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from wordquery import InputError
from wordquery._base.deadline import SILENT
from wordquery_build.config import Recipe
from wordquery_build.languages import LANGUAGES
from wordquery_build.lists.decoding import decode
from wordquery_build.lists.reading import ListOptions, Reading

from .harness import SEED, Row

WINDOWS = {
    "cp1250": "cs hu pl ro sk sl",
    "cp1251": "bg mk ru uk",
    "cp1252": "ca da de en es fi fr is it nl pt sv",
    "cp1253": "el",
    "cp1254": "tr",
    "cp1255": "he",
    "cp1256": "ar fa",
}
OTHERS = {
    "cp1257": "lt lv",
    "iso8859-2": "cs pl",
    "koi8-r": "ru",
    "cp850": "de",
    "mac-roman": "fr",
    "cp949": "ko",
}
SAMPLES = {5: 20, 10: 20, 30: 20, 100: 10, 1000: 2, 10_000: 1}  # of each size, for each language
SHORT, LONG = (5, 10), (30, 100, 1000, 10_000)
# The letters that the code pages have in place of the modern ones.
OLD_LETTERS = str.maketrans("șțی", "şţي")

Writer = Callable[[list[str], int, random.Random], list[str]]


def alone(words: list[str], size: int, chance: random.Random) -> list[str]:
    return chance.sample(words, size)


def counted(words: list[str], size: int, chance: random.Random) -> list[str]:
    return [f"{word},{chance.randrange(10**6)}" for word in alone(words, size, chance)]


def neighbours(words: list[str], size: int, chance: random.Random) -> list[str]:
    start = chance.randrange(len(words) - size)
    return words[start : start + size]


def capitals(words: list[str], size: int, chance: random.Random) -> list[str]:
    return [word.upper() for word in alone(words, size, chance)]


CASES: list[tuple[str, dict[str, str], tuple[int, ...], Writer]] = [
    ("Lower case, 30 to 10,000 words", WINDOWS, LONG, alone),
    ("The same, with counts", WINDOWS, LONG, counted),
    ("The same, all neighbours in the alphabet", WINDOWS, LONG, neighbours),
    ("Lower case, 5 or 10 words", WINDOWS, SHORT, alone),
    ("Capitals, 5 to 10,000 words", WINDOWS, SHORT + LONG, capitals),
    ("Other code pages, lower case", OTHERS, SHORT + LONG, alone),
    ("Other code pages, capitals", OTHERS, SHORT + LONG, capitals),
]


def rates() -> Iterator[Row]:
    """Each case without options, and then with `--language` for the languages that have one."""
    for name, pages, sizes, write in CASES:
        plain, told = Counter[str](), Counter[str]()
        for language, page, text in _samples(pages, sizes, write):
            plain[_outcome(text, page, ListOptions())] += 1
            if language in LANGUAGES:
                recipe = replace(Recipe("list"), language=language)
                told[_outcome(text, page, recipe.list_options(recipe.spelling()))] += 1
        yield Row(name, _shares(plain), f"with --language: {_shares(told)}")


def _samples(
    pages: dict[str, str], sizes: tuple[int, ...], write: Writer
) -> Iterator[tuple[str, str, str]]:
    chance = random.Random(SEED)
    for page, languages in pages.items():
        for language in languages.split():
            for size in [each for each in sizes for _ in range(SAMPLES[each])]:
                text = "\n".join(write(_words(language, page), size, chance))
                if not text.isascii():
                    yield language, page, text


@cache
def _words(language: str, page: str) -> list[str]:
    """Return those of wordfreq's commonest words that the code page can write, in order."""
    import wordfreq

    common = wordfreq.top_n_list(language, 30_000)
    words = [re.sub("σ$", "ς", word.translate(OLD_LETTERS)) for word in common if word.isalpha()]
    if sum(map(str.isascii, words)) < 0.1 * len(words):  # those are English
        words = [word for word in words if not word.isascii()]
    return sorted(w for w in words if b"?" not in (w + w.upper()).encode(page, "replace"))


def _outcome(text: str, page: str, options: ListOptions) -> str:
    try:
        found = decode(text.encode(page), None, Reading(options, SILENT))
    except InputError:
        return "stopped"
    return "right" if found == text else "wrong"


def _shares(counts: Counter[str]) -> str:
    shares = (f"{counts[k] / counts.total():.1%} {k}" for k in ("right", "stopped", "wrong"))
    return f"{', '.join(shares)} of {counts.total():,}"
