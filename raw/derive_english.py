"""Derive the bundled English lists from Debian's `scowl` package.

    apt-get install scowl && python raw/derive_english.py

Writes english.txt (each word, with its SCOWL size as its rank) and english-answers.txt.
"""

import sys
import unicodedata
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
LARGEST_ANSWER_SIZE = 50


def word_sizes(folder: Path) -> dict[str, int]:
    """Return each word with the smallest SCOWL size that holds it. Smaller is commoner."""
    sizes: dict[str, int] = {}
    for size in SIZES:
        for spelling in SPELLINGS:
            for entry in (folder / f"{spelling}-words.{size}").read_text("utf-8").split():
                decomposed = unicodedata.normalize("NFD", entry)
                word = "".join(c for c in decomposed if not unicodedata.combining(c))
                if word.isascii() and word.isalpha() and word.islower():
                    sizes.setdefault(word, size)
    return sizes


def is_inflected(word: str, words: set[str]) -> bool:
    """Return whether a word is a plain plural or past tense of another: cats, boxes, baked."""
    if word.endswith("s") and not word.endswith("ss"):
        return word[:-1] in words or (word.endswith("es") and word[:-2] in words)
    if word.endswith("ed") and not word.endswith("eed"):
        return word[:-1] in words or word[:-2] in words
    return False


def main(folder: Path) -> None:
    sizes = word_sizes(folder)
    offensive = set((HERE / "english-offensive.txt").read_text("utf-8").splitlines())
    familiar = {word for word, size in sizes.items() if size <= LARGEST_ANSWER_SIZE}
    answers = [w for w in familiar - offensive if len(w) == 5 and not is_inflected(w, familiar)]
    notice = "# Derived from SCOWL by derive_english.py. See SCOWL-COPYRIGHT.\n"
    rows = "".join(f"{word}\t{sizes[word]}\n" for word in sorted(sizes))
    (HERE / "english.txt").write_text(f"{notice}word\trank\n{rows}", "utf-8")
    (HERE / "english-answers.txt").write_text(notice + "\n".join(sorted(answers)) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else SCOWL)
