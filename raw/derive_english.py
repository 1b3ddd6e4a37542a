"""Derive the bundled English lists from Debian's `scowl` and npm's `naughty-words` packages.

    apt-get install scowl && npm install naughty-words@1.2.0 && python raw/derive_english.py

Writes english.txt and english-guesses.txt (each word, with its SCOWL size as its rank),
english-answers.txt, english-offensive.txt and english-unfit.txt. The last two take the
model-labelled lists in labels/. The packages' folders may be given as arguments.
"""

import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")
NAUGHTY_WORDS = Path("node_modules/naughty-words")
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")
LARGEST_SIZE = 70
LARGEST_ANSWER_SIZE = 50
GUESS_SIZE = 80
WORDLE_LENGTH = 5

SCOWL_NOTICE = "# Derived from SCOWL by derive_english.py. See SCOWL-COPYRIGHT.\n"
OFFENSIVE_NOTICE = """\
# Derived by derive_english.py from the List of Dirty, Naughty, Obscene, and Otherwise Bad Words,
# (c) 2012-2020 Shutterstock, Inc., under CC BY 4.0. See LDNOOBW-LICENSE. Changes: phrases and some
# innocent words are left out, and inflections and model-labelled words are added.
"""
UNFIT_NOTICE = """\
# Derived by derive_english.py from labels/sensitive.txt and labels/obscure.txt, which are
# model-labelled words of SCOWL. See SCOWL-COPYRIGHT.
"""


def scowl_words(paths: Iterable[Path], largest: int) -> dict[str, int]:
    """Return each word with the smallest SCOWL size that holds it. Smaller is commoner."""
    sizes: dict[str, int] = {}
    for size, path in sorted((int(path.suffix[1:]), path) for path in paths):
        for entry in path.read_text("utf-8").split() if size <= largest else ():
            decomposed = unicodedata.normalize("NFD", entry)
            word = "".join(c for c in decomposed if not unicodedata.combining(c))
            if is_plain(word):
                sizes.setdefault(word, size)
    return sizes


def wordle_guesses(scowl: Path) -> set[str]:
    """An abbreviation counts if its plural or singular is a word, as with "intro" and "maths"."""
    words = set(scowl_words(scowl.glob("*-words.*"), GUESS_SIZE))
    abbreviations = scowl_words(scowl.glob("*-abbreviations.*"), GUESS_SIZE)
    words |= {short for short in abbreviations if {f"{short}s", short.removesuffix("s")} & words}
    return {word for word in words if len(word) == WORDLE_LENGTH}


def is_plain(word: str) -> bool:
    return word.isascii() and word.isalpha() and word.islower()


def is_inflected(word: str, words: set[str]) -> bool:
    """Return whether a word is a plain plural or past tense of another: cats, boxes, baked."""
    if word.endswith("s") and not word.endswith("ss"):
        return word[:-1] in words or (word.endswith("es") and word[:-2] in words)
    if word.endswith("ed") and not word.endswith("eed"):
        return word[:-1] in words or word[:-2] in words
    return False


def inflections(word: str) -> Iterator[str]:
    """Yield the regular forms that a word would have as a noun, a verb or an adjective in -y."""
    yield from (f"{word}s", f"{word}es")
    for stem in (word.removesuffix("e"), word + word[-1]):
        yield from (f"{stem}ed", f"{stem}ing")
    if word.endswith("y"):
        yield from (word[:-1] + ending for ending in ("ies", "ied", "ier", "iest"))


def with_inflections(stems: set[str], words: set[str]) -> set[str]:
    return stems | ({form for stem in stems for form in inflections(stem)} & words)


def labelled(name: str) -> set[str]:
    lines = (HERE / "labels" / f"{name}.txt").read_text("utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def offensive_words(folder: Path, words: set[str]) -> set[str]:
    """Words that the dictionary lacks stay listed, for a dictionary that adds them to this base."""
    public = set(filter(is_plain, json.loads((folder / "en.json").read_text("utf-8"))))
    innocent = labelled("inoffensive")
    return with_inflections((public | labelled("offensive")) - innocent, words) - innocent


def unfit_words(words: set[str]) -> set[str]:
    return with_inflections(labelled("sensitive"), words) | labelled("obscure")


def write_ranked(name: str, sizes: dict[str, int]) -> None:
    rows = "".join(f"{word}\t{sizes[word]}\n" for word in sorted(sizes))
    (HERE / name).write_text(f"{SCOWL_NOTICE}word\trank\n{rows}", "utf-8")


def write_plain(name: str, notice: str, words: Iterable[str]) -> None:
    (HERE / name).write_text(notice + "\n".join(sorted(words)) + "\n", "utf-8")


def main(scowl: Path = SCOWL, naughty_words: Path = NAUGHTY_WORDS) -> None:
    usual = [path for spelling in SPELLINGS for path in scowl.glob(f"{spelling}-words.*")]
    sizes = scowl_words(usual, LARGEST_SIZE)
    if not sizes:
        sys.exit(f"there are no SCOWL lists in {scowl}: install scowl, or name its folder")
    # An abbreviation's own size would make "vocab" as good a guess as an everyday word.
    guesses = dict.fromkeys(wordle_guesses(scowl) - set(sizes), GUESS_SIZE)
    offensive = offensive_words(naughty_words, {*sizes, *guesses})
    familiar = {word for word, size in sizes.items() if size <= LARGEST_ANSWER_SIZE}
    answers = [
        word
        for word in familiar - offensive
        if len(word) == WORDLE_LENGTH and not is_inflected(word, familiar)
    ]
    write_ranked("english.txt", sizes)
    write_ranked("english-guesses.txt", guesses)
    write_plain("english-answers.txt", SCOWL_NOTICE, answers)
    write_plain("english-offensive.txt", OFFENSIVE_NOTICE, offensive)
    write_plain("english-unfit.txt", UNFIT_NOTICE, unfit_words(set(sizes)) - offensive)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
