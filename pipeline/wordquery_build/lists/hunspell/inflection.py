"""The forms of a stem: with up to two suffixes and one prefix, as Hunspell allows."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from .affix_file import Affix, AffixFile, Flags

REMEMBERED = 1 << 15


class _End:
    """The rules for one end of a word. Their conditions are read from that end inwards."""

    def __init__(self, rules: dict[str, list[Affix]], is_last: bool, may_strip_all: bool) -> None:
        self.rules, self.is_last, self.may_strip_all = rules, is_last, may_strip_all
        self.flags = Flags(rules)
        # How many letters of a word it takes to tell which of a flag's rules apply.
        self._reach = {flag: max(map(_reach, group), default=0) for flag, group in rules.items()}
        self._own = lru_cache(REMEMBERED)(self._own_flags)
        self._tests = cache(self._make_test)
        self._by_letter = lru_cache(REMEMBERED)(self._with_outer_letter)
        self._by_edge = lru_cache(REMEMBERED)(self._with_edge)

    def fitting(self, flags: Flags, word: str) -> list[Affix]:
        """Return the rules of these flags that apply to the word."""
        inwards = word[::-1] if self.is_last else word
        rules = []
        for flag, reach in self._own(flags):
            rules += self._by_edge(flag, inwards[:reach])
        return rules

    def _own_flags(self, flags: Flags) -> list[tuple[str, int]]:
        return [(flag, self._reach[flag]) for flag in sorted(flags & self.flags)]

    def _with_edge(self, flag: str, edge: str) -> list[Affix]:
        groups = self._by_letter(flag, edge[:1])
        return [rule for test, rules in groups if test.match(edge) for rule in rules]

    def _with_outer_letter(
        self, flag: str, letter: str
    ) -> list[tuple[re.Pattern[str], list[Affix]]]:
        groups: dict[re.Pattern[str], list[Affix]] = {}
        for rule in self.rules[flag]:
            outer, whole = self._tests(rule.strip, rule.condition)
            if outer.match(letter):
                groups.setdefault(whole, []).append(rule)
        return list(groups.items())

    def _make_test(self, strip: str, condition: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
        """Return patterns for the outermost letter, and for the whole edge."""
        step = -1 if self.is_last else 1
        strip, letters = strip[::step], _letters(condition)[::step]
        outer = re.escape(strip[:1]) or letters[0]
        remains = "" if self.may_strip_all else "."
        return re.compile(outer), re.compile(f"(?={re.escape(strip)}{remains}){''.join(letters)}")


def _reach(rule: Affix) -> int:
    return max(len(rule.strip) + 1, len(_letters(rule.condition)))


@lru_cache(REMEMBERED)
def _letters(condition: str) -> list[str]:
    """Return a pattern for each letter of a condition such as `[^aeiou]y`. There are no ranges."""
    return [
        f"[{negation}{re.escape(choices)}]" if choices else "." if one == "." else re.escape(one)
        for negation, choices, one in re.findall(r"\[(\^?)([^\[\]]+)\]|(.)", condition)
    ]


class Inflector:
    """With COMPLEXPREFIXES it is prefixes that come in twos, and the two ends swap roles."""

    def __init__(self, affixes: AffixFile) -> None:
        may_strip_all = "FULLSTRIP" in affixes.switches
        self._banned = affixes.marked("ONLYINCOMPOUND")
        self._unfinished = affixes.marked("NEEDAFFIX", "PSEUDOROOT")
        self._paired = affixes.marked("CIRCUMFIX")
        self._not_alone = self._unfinished | self._paired
        ends = [
            _End(self._usable(affixes.suffixes), True, may_strip_all),
            _End(self._usable(affixes.prefixes), False, may_strip_all),
        ]
        self._twice, self._once = ends[::-1] if "COMPLEXPREFIXES" in affixes.switches else ends
        self._unlocked_by = {
            flag: Flags().union(*(rule.flags for rule in rules))
            for flag, rules in self._once.rules.items()
        }

    def stands_alone(self, stem: str, flags: Flags) -> bool:
        """A stem that needs an affix is a word all the same if one of them changes nothing."""
        return not flags & self._unfinished or any(
            rule.strip == rule.add and not rule.flags & self._not_alone
            for end in (self._twice, self._once)
            for rule in end.fitting(flags, stem)
        )

    def forms(self, stem: str, flags: Flags) -> Iterator[list[str]]:
        """Yield the forms other than the stem itself, a few at a time. They may repeat."""
        once, twice = self._once, self._twice
        alone = [rule for rule in once.fitting(flags, stem) if not rule.flags & self._not_alone]
        yield _applied(once, alone, stem)
        # A prefix may allow suffixes that the stem does not.
        unlocked = flags.union(*(self._unlocked_by[flag] for flag in flags & once.flags))
        rules = twice.fitting(unlocked, stem)
        forms = _applied(twice, rules, stem)
        yield [
            form
            for form, rule in zip(forms, rules, strict=True)
            if rule.flag in flags and not rule.flags & self._not_alone
        ]
        has_prefixes = not flags.isdisjoint(once.flags)
        for form, first in zip(forms, rules, strict=True):
            if has_prefixes or not first.flags.isdisjoint(once.flags):
                yield self._with_prefixes(form, flags, first, first)
            if not first.flags.isdisjoint(twice.flags):
                yield from self._with_second_suffix(form, flags, first)

    def _with_second_suffix(self, word: str, flags: Flags, first: Affix) -> Iterator[list[str]]:
        fitting = self._twice.fitting(first.flags, word)
        rules = [rule for rule in fitting if not rule.flags & self._not_alone]
        forms = _applied(self._twice, rules, word)
        if first.flag in flags and not first.flags & self._paired:
            yield forms
        has_prefixes = bool((flags | first.flags) & self._once.flags)
        for form, second in zip(forms, rules, strict=True):
            if has_prefixes or not second.flags.isdisjoint(self._once.flags):
                yield self._with_prefixes(form, flags, first, second)

    def _with_prefixes(self, word: str, flags: Flags, first: Affix, last: Affix) -> list[str]:
        """Return the word, which has one or two suffixes, with each prefix that may join them."""
        if not (first.combines and last.combines):
            return []
        is_paired, is_unfinished = bool(first.flags & self._paired), last.flags & self._unfinished
        rules = [
            rule
            for rule in self._once.fitting(flags | first.flags | last.flags, word)
            if rule.combines
            and (first.flag in flags or (first.flag in rule.flags and rule.flag in flags))
            and is_paired == bool(rule.flags & self._paired)
            and not (is_unfinished and rule.flags & self._unfinished)
        ]
        return _applied(self._once, rules, word)

    def _usable(self, rules: dict[str, list[Affix]]) -> dict[str, list[Affix]]:
        return {
            flag: [rule for rule in group if not rule.flags & self._banned]
            for flag, group in rules.items()
        }


def _applied(end: _End, rules: list[Affix], word: str) -> list[str]:
    if end.is_last:
        return [word.removesuffix(rule.strip) + rule.add for rule in rules]
    return [rule.add + word.removeprefix(rule.strip) for rule in rules]
