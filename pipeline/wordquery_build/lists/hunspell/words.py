"""From the lines of a Hunspell dictionary to the words that it accepts."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from wordquery._base import MAX_WORDS
from wordquery._base.errors import LimitError, phrase, quoted

from ..cleaning import LONGEST_ENTRY
from ..decoding import not_encoded_as
from ..reading import Reading
from ..text import chunks, visible
from .affix_file import AffixFile, Flags
from .inflection import Inflector

Stem = tuple[str, Flags]

STEMS_BETWEEN_UPDATES = 100
BATCH_FORMS = 20_000

_GRAMMAR = re.compile(r"\t| [^ ][^ ]:")
_SLASH = re.compile(r"(?<=[^\\])/")
_UNDECODED = re.compile(r"[\udc80-\udcff]")


def read_stems(text: str, affixes: AffixFile, reading: Reading) -> list[Stem]:
    """Each line is `stem/flags`, and perhaps notes on grammar after a tab or as `po:noun`."""
    text = text.replace("\r", "\n").lstrip("\ufeff \n")
    count = re.match(r"\d+(?!\S).*", text)
    stems, flags_of, comments, has_grammar = [], {"": Flags()}, 0, False
    for line in filter(str.strip, chain.from_iterable(chunks(text, count.end() if count else 0))):
        if line.startswith(("#", "\t", "/")):
            comments += 1
            continue
        entry, *grammar = _GRAMMAR.split(line, maxsplit=1)
        has_grammar = has_grammar or bool(grammar)
        stem, *rest = _SLASH.split(entry, maxsplit=1)
        written = rest[0].partition(" ")[0] if rest else ""
        if not stem.isalpha():
            if _UNDECODED.search(stem):
                raise not_encoded_as(reading.encoding or affixes.encoding, quoted(stem))
            stem = visible(stem).replace("\\/", "/").strip()
        if written not in flags_of:
            flags_of[written] = affixes.flags(written)
        stems.append(
            (stem.translate(affixes.ignored) if affixes.ignored else stem, flags_of[written])
        )
    reading.count_unused("comment", comments)
    if has_grammar:
        reading.note_unused("the notes on grammar")
    return stems


def words_of(
    stems: list[Stem], affixes: AffixFile, inflect: bool, reading: Reading
) -> Iterator[str]:
    """Yield the stems that are words on their own and, with `inflect`, all their forms."""
    is_strict = "FORBIDWARN" in affixes.switches
    forbidden = affixes.marked("FORBIDDENWORD", *["WARN"] * is_strict)
    if inflect and not reading.options.join:
        affixes = _without_elisions(affixes, reading)
    inflector, written = Inflector(affixes), affixes.converter()
    banned, misspelt = _forbidden(stems, forbidden)
    only_in_compounds = affixes.marked("ONLYINCOMPOUND")
    for stem, flags in stems:
        if flags & only_in_compounds or stem in banned or not inflector.stands_alone(stem, flags):
            reading.skip("not_a_word", written(stem))
        else:
            yield written(stem)
    if not inflect:
        return
    not_words = forbidden | only_in_compounds
    good = [(stem, flags) for stem, flags in stems if flags and not flags & not_words]
    packed = _packed_forms(inflector, good, reading)
    banned.update(_unpacked(_packed_forms(inflector, misspelt, reading), reading))
    for form in _unpacked(packed, reading):
        if form in banned:
            reading.skip("not_a_word", written(form))
        else:
            yield written(form)


def _forbidden(stems: list[Stem], forbidden: Flags) -> tuple[set[str], list[Stem]]:
    """Return the forbidden words, and the stems with the affixes whose forms are forbidden.

    Hunspell goes by a stem's first entry, and for a form by the first that has its affix.
    """
    suspects = {stem for stem, flags in stems if flags & forbidden}
    earlier: dict[str, Flags] = {}
    banned, misspelt = set(), []
    for stem, flags in (entry for entry in stems if entry[0] in suspects):
        if flags & forbidden:
            misspelt.append((stem, flags - earlier.get(stem, Flags())))
            if stem not in earlier:
                banned.add(stem)
        earlier[stem] = earlier.get(stem, Flags()) | flags
    return banned, misspelt


def _without_elisions(affixes: AffixFile, reading: Reading) -> AffixFile:
    """Prefixes such as "dell'" make nine tenths of Italian's forms, and all would be skipped."""
    prefixes = {
        flag: [rule for rule in rules if not {"'", "’"} & set(rule.add)]
        for flag, rules in affixes.prefixes.items()
    }
    dropped = sum(map(len, affixes.prefixes.values())) - sum(map(len, prefixes.values()))
    reading.count_unused("elision rule", dropped)
    return replace(affixes, prefixes={flag: rules for flag, rules in prefixes.items() if rules})


def _packed_forms(inflector: Inflector, stems: list[Stem], reading: Reading) -> list[bytes]:
    """Some languages have billions of forms, so they stay compressed until all are counted."""
    packed, count = [], 0
    forms = chain.from_iterable(_forms(inflector, stems, reading))
    while batch := list(islice(forms, BATCH_FORMS)):
        if (count := count + len(batch)) > MAX_WORDS:
            raise LimitError(
                f"its affixes give more forms than the limit of {MAX_WORDS:,} words\n"
                + phrase("  build it without {inflect}, or use a list of the forms that are in use")
            )
        packed.append(zlib.compress("\n".join(batch).encode("utf-8", "surrogatepass"), 1))
    return packed


def _forms(inflector: Inflector, stems: list[Stem], reading: Reading) -> Iterator[list[str]]:
    for done, (stem, flags) in enumerate(stems):
        if done % STEMS_BETWEEN_UPDATES == 0:
            reading.progress.update("inflecting", done, len(stems))
        if len(stem) <= LONGEST_ENTRY:
            yield from inflector.forms(stem, flags)


def _unpacked(packed: list[bytes], reading: Reading) -> Iterator[str]:
    for done, data in enumerate(packed):
        reading.progress.update("reading the forms", done, len(packed))
        yield from zlib.decompress(data).decode("utf-8", "surrogatepass").split("\n")
