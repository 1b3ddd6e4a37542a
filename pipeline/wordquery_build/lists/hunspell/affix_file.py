"""Reads the parts of a Hunspell affix file that decide what is a word, compounding aside."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import normalize

from wordquery._base.errors import InputError, phrase, quoted

from ..decoding import check_encoding

Flags = frozenset[str]

_MARKS = ("FORBIDDENWORD", "ONLYINCOMPOUND", "NEEDAFFIX", "PSEUDOROOT", "CIRCUMFIX", "WARN")
_CODECS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}


class Affix(NamedTuple):
    """One rule: where `condition` fits that end of a word, `strip` may give way to `add`."""

    flag: str
    strip: str
    add: str
    condition: str
    flags: Flags  # of the form that it makes
    combines: bool  # with an affix at the other end


@dataclass
class AffixFile:
    encoding: str = "utf-8"
    flag_type: str = "char"
    aliases: list[Flags] = field(default_factory=list)
    prefixes: dict[str, list[Affix]] = field(default_factory=dict)
    suffixes: dict[str, list[Affix]] = field(default_factory=dict)
    marks: dict[str, str] = field(default_factory=dict)  # the flag of each, such as NEEDAFFIX
    switches: set[str] = field(default_factory=set)
    ignored: dict[int, int | None] = field(default_factory=dict)
    conversions: dict[str, str] = field(default_factory=dict)  # from stored to written spelling

    def flags(self, written: str) -> Flags:
        """Return the flags after a stem's or an affix's slash."""
        if self.aliases and written.isdecimal() and len(written) < 10:
            return self.aliases[int(written) - 1] if int(written) <= len(self.aliases) else Flags()
        return Flags(self.split_flags(written))

    def split_flags(self, written: str) -> list[str]:
        if self.flag_type == "num":
            return [number.lstrip("0") or "0" for number in re.findall(r"\d+", written)]
        if self.flag_type != "utf-8" and not written.isascii():  # the other types count bytes
            written = written.encode(self.encoding, "surrogateescape").decode("latin-1")
        return re.findall("..", written) if self.flag_type == "long" else list(written)

    def marked(self, *names: str) -> Flags:
        return Flags(self.marks[name] for name in names if name in self.marks)

    def converter(self) -> Callable[[str], str]:
        """Return a function that gives a stored word as people write it."""
        if not self.conversions:
            return str
        longest_first = sorted(self.conversions, key=len, reverse=True)
        pattern = re.compile("|".join(map(re.escape, longest_first)))
        return lambda word: pattern.sub(lambda match: self.conversions[match[0]], word)


def declared_encoding(data: bytes) -> str | None:
    if not (match := re.search(rb"(?:\A\xef\xbb\xbf|(?<![^\r\n]))SET[ \t]+([!-~]+)", data)):
        return None
    name = match[1].decode().lower()
    try:
        check_encoding(name := _CODECS.get(name, name))
    except InputError:
        raise InputError(
            f"its affix file has the unknown encoding {quoted(name)}\n"
            + phrase("  name one with {encoding}")
        ) from None
    return name


def read_affix_file(text: str, encoding: str) -> AffixFile:
    affixes = AffixFile(encoding)
    lines = list(_lines(text))
    for _, (keyword, *values) in lines:  # these apply to the lines above them too
        if keyword == "FLAG" and values:
            affixes.flag_type = values[0].lower()
        elif keyword == "IGNORE" and values:
            affixes.ignored = str.maketrans("", "", values[0])
    aliases = [fields[1] for _, fields in lines if fields[0] == "AF" and len(fields) > 1]
    affixes.aliases = [Flags(affixes.split_flags(written)) for written in aliases[1:]]
    for _, (keyword, *values) in lines:
        if keyword in ("FULLSTRIP", "COMPLEXPREFIXES", "FORBIDWARN"):
            affixes.switches.add(keyword)
        elif keyword in _MARKS and values and (flags := affixes.split_flags(values[0])):
            affixes.marks[keyword] = flags[0]
        elif keyword in ("ICONV", "OCONV") and len(values) > 1:
            _add_conversion(affixes, keyword, values[0], values[1])
    affixes.prefixes = _rules(affixes, lines, "PFX")
    affixes.suffixes = _rules(affixes, lines, "SFX")
    return affixes


def _lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each line's number and fields. Only spaces and tabs separate fields."""
    for number, line in enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1):
        if fields := re.findall(r"[^ \t]+", line):
            yield number, fields


def _add_conversion(affixes: AffixFile, keyword: str, old: str, new: str) -> None:
    """An input conversion is undone only where it makes a ligature of plain letters: ij to ĳ.

    The others, such as a curly apostrophe to a straight one, lead to the ordinary spelling.
    """
    if normalize("NFC", old) == normalize("NFC", new):  # every word is composed in the end
        return
    if keyword == "OCONV":
        affixes.conversions[old] = new
    elif normalize("NFKC", new) == old:
        affixes.conversions.setdefault(new, old)


def _rules(
    affixes: AffixFile, lines: list[tuple[int, list[str]]], keyword: str
) -> dict[str, list[Affix]]:
    """A class of rules starts with a line such as `SFX S Y 2`: its flag, Y or N, and a count."""
    rules: dict[str, list[Affix]] = {}
    combines: dict[str, bool] = {}
    flags_of: dict[str, Flags] = {}
    for number, fields in lines:
        if fields[0] != keyword:
            continue
        flag = "".join(affixes.split_flags(fields[1])[:1]) if len(fields) > 3 else ""
        if flag and fields[2] in ("Y", "N") and fields[3].isdecimal() and fields[3] != "0":
            combines[flag] = fields[2] == "Y"
        elif flag in combines:
            add, _, written = fields[3].partition("/")
            strip, add = ("" if part == "0" else part for part in (fields[2], add))
            if written not in flags_of:
                flags_of[written] = affixes.flags(written)
            add, condition = add.translate(affixes.ignored), "".join(fields[4:5]) or "."
            rule = Affix(flag, strip, add, condition, flags_of[written], combines[flag])
            rules.setdefault(flag, []).append(rule)
        elif not flag or fields[2] not in ("Y", "N"):
            raise InputError(
                f"line {number:,} of its affix file is not a whole rule: "
                f"{quoted(' '.join(fields))}\n  a class starts with a line like `{keyword} A Y 1`, "
                f"and its rules are like `{keyword} A y ies [^aeiou]y`"
            )
    return rules
