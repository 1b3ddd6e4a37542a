"""The languages' letter rules, and how a build's options add to them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wordquery._base.errors import InputError, quoted
from wordquery._base.letters import RuledSpelling
from wordquery._base.spelling import Spelling, is_letters

if TYPE_CHECKING:
    from wordquery._base.letters import Rules


@dataclass(frozen=True)
class Language:
    """`code_pages` are those that its lists may be in, if not Unicode or Windows-1252."""

    fold_accents: bool = False
    keep: str = ""
    replace: dict[str, str] = field(default_factory=dict)
    lower: dict[str, str] = field(default_factory=dict)
    finals: dict[str, str] = field(default_factory=dict)
    clusters: bool = False
    jamo: bool = False
    code_pages: tuple[str, ...] = ()


LIGATURES = dict(zip("æœĳﬀﬁﬂﬃﬄﬅﬆ", "ae oe ij ff fi fl ffi ffl st st".split(), strict=True))
JOINERS = dict.fromkeys("\u200c\u200d", "")
HEBREW_POINTS = {chr(code): "" for code in range(0x591, 0x5C8) if is_letters(chr(code))}

LANGUAGES = {
    "da": Language(True, "æøå", LIGATURES),
    "de": Language(True, "äöü", LIGATURES | {"ß": "ss"}),
    "el": Language(True, finals={"σ": "ς"}, code_pages=("cp1253", "iso8859-7")),
    "en": Language(True, "", LIGATURES),
    "es": Language(True, "ñ", LIGATURES),
    "fa": Language(replace=JOINERS, code_pages=("cp1256",)),
    "fr": Language(True, "", LIGATURES),
    "he": Language(
        replace=HEBREW_POINTS,
        finals=dict(zip("כמנפצ", "ךםןףץ", strict=True)),
        code_pages=("cp1255",),
    ),
    "hi": Language(replace=JOINERS, clusters=True),
    "it": Language(True, "", LIGATURES),
    "ko": Language(jamo=True, code_pages=("cp949",)),
    "nl": Language(True, "", LIGATURES),
    "pl": Language(True, "ąćęłńóśźż", LIGATURES, code_pages=("cp1250", "iso8859-2")),
    "pt": Language(True, "", LIGATURES),
    "ru": Language(True, "й", {"ё": "е"}, code_pages=("cp1251", "koi8-r")),
    "sv": Language(True, "åäö", LIGATURES),
    "tr": Language(True, "çğöşü", LIGATURES, lower={"I": "ı", "İ": "i"}, code_pages=("cp1254",)),
}
SYNTAX = "?.*[]^/,=|"  # of patterns, boards and clues
MOST_RULES = 1000
LONGEST_RUN = 10


def spelling_of(
    keep_case: bool,
    fold_accents: bool,
    code: str | None,
    replace: dict[str, str],
    keep: str,
    tiles: tuple[str, ...],
    base: Spelling | None = None,
) -> Spelling:
    language = LANGUAGES[code] if code else Language()
    if isinstance(base, RuledSpelling):
        language = _with_base(language, code, base)
        code, tiles = base.language or code, (*base.rules["tiles"], *tiles)
    fold_accents = fold_accents or language.fold_accents or bool(base and base.fold_accents)
    if keep and not fold_accents:
        raise InputError(
            "keep_letters: no accents are folded\n  add --fold-accents, or leave it out"
        )
    if not (code or replace or keep or tiles or isinstance(base, RuledSpelling)):
        return Spelling(keep_case, fold_accents)
    rules: Rules = {
        "language": code or "",
        "lower": language.lower,
        "replace": {},
        "keep": "",
        "tiles": [],
        "finals": language.finals,
        "clusters": language.clusters,
        "jamo": language.jamo,
    }
    small = RuledSpelling(keep_case, False, rules | {"jamo": False}).plain
    kept = set(language.keep + small(keep))
    preset = language.replace | {final: letter for letter, final in language.finals.items()}
    pairs = {k: v for k, v in preset.items() if k not in kept}
    pairs |= {small(key): small(value) for key, value in replace.items()}
    pairs = {key: value for key, value in pairs.items() if key != value}
    if keep_case:
        kept |= {letter.upper() for letter in kept if len(letter.upper()) == 1}
        kept |= {capital for capital in language.lower if not capital.isascii()}
        capitals = {k.capitalize(): v.capitalize() for k, v in pairs.items()}
        pairs = {k: v for k, v in capitals.items() if k.lower() in pairs and k != v} | pairs
    rules["keep"], rules["replace"] = "".join(sorted(kept)), dict(sorted(pairs.items()))
    _check_replacements(rules["replace"])
    runs = set(map(RuledSpelling(keep_case, fold_accents, rules).plain, tiles))
    if keep_case:
        runs |= {form(run) for run in runs for form in (str.capitalize, str.upper)}
    rules["tiles"] = sorted(run for run in runs if len(run) > 1)
    for run in runs:
        if not is_letters(run) or len(run) > LONGEST_RUN:
            raise InputError(f"tiles: {quoted(run)} is not a run of up to {LONGEST_RUN} letters")
    return RuledSpelling(keep_case, fold_accents, rules)


def code_pages_of(spelling: Spelling) -> tuple[str, ...]:
    return LANGUAGES.get(spelling.language or "", Language()).code_pages


def check_typeable(spelling: Spelling, words: Iterable[str]) -> None:
    """One replacement can complete a run that another replaces. Such a word could not be typed."""
    if isinstance(spelling, RuledSpelling) and any(len(k) > 1 for k in spelling.rules["replace"]):
        for word in words:
            if (again := spelling.plain(word)) != word:
                raise InputError(
                    f"map: a word becomes {quoted(word)}, which typed again is {quoted(again)}\n"
                    "  add a replacement for the longer run, with its final spelling"
                )


def _with_base(language: Language, code: str | None, base: RuledSpelling) -> Language:
    """Return a base's rules, with a preset's added if it had none."""
    if base.language and code not in (None, base.language):
        raise InputError(
            f"language: the base has the rules of {base.language}, not {code}\n"
            "  leave it out, or build from the base's lists"
        )
    rules, language = base.rules, Language() if base.language else language
    return Language(
        fold_accents=language.fold_accents,
        keep=language.keep + rules["keep"],
        replace=language.replace | rules["replace"],
        lower=language.lower | rules["lower"],
        finals=language.finals | rules["finals"],
        clusters=language.clusters or rules["clusters"],
        jamo=language.jamo or rules["jamo"],
    )


def _check_replacements(pairs: dict[str, str]) -> None:
    if len(pairs) > MOST_RULES:
        raise InputError(f"map: it has more replacements than the limit of {MOST_RULES:,}")
    for key, value in pairs.items():
        if not 0 < len(key) <= LONGEST_RUN or any(c in SYNTAX or c.isspace() for c in key):
            raise InputError(
                f"map: {quoted(key)} cannot be replaced\n"
                f"  give up to {LONGEST_RUN} characters, with no space and none of {SYNTAX}"
            )
        if len(value) > LONGEST_RUN or (value and not is_letters(value)):
            raise InputError(f"map: {quoted(value)} is not a run of up to {LONGEST_RUN} letters")
        if again := next((other for other in pairs if other and other in value), None):
            raise InputError(
                f"map: {quoted(key)} becomes {quoted(value)}, and {quoted(again)} is replaced too\n"
                "  give each one's final spelling, so that a word that is printed can be typed"
            )
