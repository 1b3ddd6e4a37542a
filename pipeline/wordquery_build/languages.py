"""The languages' letter rules, and how a build's options add to them."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wordquery._base.errors import InputError, phrase, quoted
from wordquery._base.letters import RuledSpelling, signs_in
from wordquery._base.spelling import APOSTROPHES, MIDDLE_DOTS, Spelling, is_letters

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
    played: dict[str, str] = field(default_factory=dict)
    tiles: tuple[str, ...] = ()
    clusters: bool = False
    jamo: bool = False
    code_pages: tuple[str, ...] = ()


def _pairs(written: str) -> dict[str, str]:
    """Return {"æ": "ae"} for "æae"."""
    return {pair[0]: pair[1:] for pair in written.split()}


def _marks(first: int, last: int) -> dict[str, str]:
    """Return the replacements that drop the combining marks in a range of code points."""
    return {c: "" for c in map(chr, range(first, last + 1)) if unicodedata.category(c) == "Mn"}


def _arabic_script(letters: dict[str, str]) -> dict[str, str]:
    """Add what takes no tile, and the shapes of letters that text copied from print may hold."""
    pairs = INVISIBLE | _marks(0x610, 0x670) | {TATWEEL: ""} | letters
    table = str.maketrans(pairs)
    for shape in map(chr, [*range(0xFB50, 0xFBB2), *range(0xFBFC, 0xFC00), *range(0xFE80, 0xFEFD)]):
        pairs[shape] = unicodedata.normalize("NFKC", shape).translate(table)
    return pairs


LIGATURES = _pairs("æae œoe ĳij ﬀff ﬁfi ﬂfl ﬃffi ﬄffl ﬅst ﬆst")
JOINERS = dict.fromkeys("\u200c\u200d", "")
INVISIBLE = JOINERS | dict.fromkeys("\u200e\u200f\u061c", "")  # with the marks of direction
TATWEEL = "\u0640"  # a stroke that widens a word
HEBREW_FINALS = dict(zip("כמנפצ", "ךםןףץ", strict=True))
# By name, since most of these look alike.
ARABIC, PERSIAN = (
    {
        unicodedata.lookup(f"ARABIC LETTER {other}"): unicodedata.lookup(f"ARABIC LETTER {letter}")
        for letter, others in names.items()
        for other in others
    }
    for names in (
        {
            "ALEF": [
                "ALEF WITH HAMZA ABOVE",
                "ALEF WITH HAMZA BELOW",
                "ALEF WITH MADDA ABOVE",
                "ALEF WASLA",
            ],
            "YEH": ["ALEF MAKSURA", "FARSI YEH"],
            "KAF": ["KEHEH"],
        },
        {
            "FARSI YEH": ["YEH", "ALEF MAKSURA"],
            "KEHEH": ["KAF"],
            "HEH": ["HEH WITH YEH ABOVE", "AE"],
        },
    )
)
CENTRAL = ("cp1250", "iso8859-2")

# docs/languages.md names the game that each follows.
LANGUAGES = {
    "ar": Language(replace=_arabic_script(ARABIC), code_pages=("cp1256", "iso8859-6")),
    "ca": Language(True, "ç", LIGATURES | {"ŀ": "l·"}, tiles=("l·l",)),
    "cs": Language(True, "áčďéěíňóřšťúůýž", LIGATURES, code_pages=CENTRAL),
    "da": Language(True, "æøå", LIGATURES),
    "de": Language(True, "äöü", LIGATURES | {"ß": "ss"}),
    "el": Language(True, "", {"ς": "σ"}, finals={"σ": "ς"}, code_pages=("cp1253", "iso8859-7")),
    "en": Language(True, "", LIGATURES),
    "es": Language(True, "ñ", LIGATURES),
    "fa": Language(replace=_arabic_script(PERSIAN), code_pages=("cp1256",)),
    "fi": Language(True, "åäö", LIGATURES),
    "fr": Language(True, "", LIGATURES),
    "he": Language(
        replace=INVISIBLE | _marks(0x591, 0x5C7),
        finals=HEBREW_FINALS,
        played={final: letter for letter, final in HEBREW_FINALS.items()},
        code_pages=("cp1255",),
    ),
    "hi": Language(replace=JOINERS, clusters=True),
    "hu": Language(
        True,
        "áéíóöőúüű",
        LIGATURES | _pairs("õő ûű"),  # as they are written in Latin-1, which lacks ő and ű
        tiles=("cs", "gy", "ly", "ny", "sz", "ty", "zs"),
        code_pages=CENTRAL,
    ),
    "it": Language(True, "", LIGATURES),
    "ko": Language(jamo=True, code_pages=("cp949",)),
    "nl": Language(True, "", LIGATURES),
    "no": Language(True, "æøå", LIGATURES),
    "pl": Language(True, "ąćęłńóśźż", LIGATURES, code_pages=CENTRAL),
    "pt": Language(True, "", LIGATURES),
    # The code pages have only the letters with a cedilla, which stand for those with a comma.
    "ro": Language(True, "ăâîșț", LIGATURES | _pairs("şș ţț"), code_pages=CENTRAL),
    "ru": Language(True, "й", {"ё": "е"}, code_pages=("cp1251", "koi8-r")),
    "sv": Language(True, "åäö", LIGATURES),
    "tr": Language(True, "çğöşü", LIGATURES, lower={"I": "ı", "İ": "i"}, code_pages=("cp1254",)),
    # Unicode calls ʼ a letter, and no shell or spreadsheet takes it for a quote.
    "uk": Language(True, "йї", dict.fromkeys(APOSTROPHES, "ʼ"), code_pages=("cp1251", "koi8-u")),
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
    language, inherited = LANGUAGES[code] if code else Language(), []
    if isinstance(base, RuledSpelling):
        language = _with_base(language, code, base)
        code, inherited = base.language or code, base.rules["tiles"]
    fold_accents = fold_accents or language.fold_accents or bool(base and base.fold_accents)
    if keep and not (fold_accents or set(keep) <= language.replace.keys()):
        raise InputError(
            phrase("keep_letters: no accents are folded\n  add {fold_accents!}, or leave it out")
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
    own = {small(key): small(value) for key, value in replace.items()}
    played = {k: v for k, v in language.played.items() if k not in kept}
    if language.jamo:
        played |= _take_jamo(own, RuledSpelling(keep_case, False, rules))
    if played:
        _check_replacements(played)
        rules["played"] = dict(sorted(played.items()))
    preset = {k: v for k, v in language.replace.items() if k not in kept and k not in played}
    pairs = _combined(preset, own)
    if keep_case:
        kept |= {letter.upper() for letter in kept if len(letter.upper()) == 1}
        kept |= {capital for capital in language.lower if not capital.isascii()}
        capitals = {k.capitalize(): v.capitalize() for k, v in pairs.items()}
        pairs = {k: v for k, v in capitals.items() if k.lower() in pairs and k != v} | pairs
    rules["keep"], rules["replace"] = "".join(sorted(kept)), dict(sorted(pairs.items()))
    _check_replacements(rules["replace"])
    plain = RuledSpelling(keep_case, fold_accents, rules).plain
    added = [*(tile for tile in language.tiles if plain(tile) == tile), *tiles]
    pairs |= _other_signs("".join(plain(tile) for tile in added if tile not in inherited), pairs)
    rules["replace"] = dict(sorted(pairs.items()))
    rules["tiles"] = _tiles([*inherited, *added], RuledSpelling(keep_case, fold_accents, rules))
    for value in own.values():
        if not all(is_letters(c) or c in "".join(rules["tiles"]) for c in value):
            raise InputError(
                f"map: {quoted(value)} is not a run of letters\n"
                + phrase("  an apostrophe or a middle dot must be in a tile that {tiles} names")
            )
    same = isinstance(base, RuledSpelling) and (base.keep_case, base.fold_accents, base.rules)
    if base and same == (keep_case, fold_accents, rules):
        return base  # whose words then need no respelling
    return RuledSpelling(keep_case, fold_accents, rules)


def _combined(preset: dict[str, str], own: dict[str, str]) -> dict[str, str]:
    """The options have the last word: under ş=ș, the pair ș=s also makes ş an s."""
    apostrophes = {preset[k]: v for k, v in own.items() if signs_in(k) == k and preset.get(k)}
    own = apostrophes | own  # to replace one way of typing it is to replace them all
    table = str.maketrans({key: value for key, value in own.items() if len(key) == 1})
    pairs = {key: value.translate(table) for key, value in preset.items()} | own
    return {key: value for key, value in pairs.items() if key != value}


def _take_jamo(pairs: dict[str, str], korean: RuledSpelling) -> dict[str, str]:
    """Remove and return the pairs that replace a jamo. Syllables are printed as they were."""
    played = {}
    for key in [key for key in pairs if unicodedata.name(key[:1] or " ", "").startswith("HANGUL")]:
        jamo, value = korean.plain(key), korean.plain(pairs[key])
        if len(jamo) == 1 and value:
            played[jamo] = value
            del pairs[key]
        elif korean.shown(jamo) != key or jamo == key:
            raise InputError(
                f"map: {quoted(key)} cannot become {quoted(pairs[key])}\n"
                + phrase(
                    "  replace one jamo with others, as in ㅘ=ㅗㅏ, or join several with {tiles}"
                )
            )
    return {key: value for key, value in played.items() if key != value}


def _other_signs(tiles: str, pairs: dict[str, str]) -> dict[str, str]:
    """Return the replacements that make every way to type a tile's sign the same."""
    others: dict[str, str] = {}
    for signs, printable in ((APOSTROPHES, "'’ʼ׳"), (MIDDLE_DOTS, "·")):
        if any(sign in tiles for sign in signs):
            chosen = next((c for c in "".join(pairs.values()) + tiles if c in printable), signs[0])
            others |= {sign: chosen for sign in signs if sign != chosen and sign not in pairs}
    return others


def _tiles(typed: list[str], spelling: RuledSpelling) -> list[str]:
    runs = {"".join(spelling.split(spelling.plain(tile))) for tile in typed}
    if spelling.keep_case:
        runs |= {form(run) for run in runs for form in (str.capitalize, str.upper)}
    for run in runs:
        if not _is_run(run):
            raise InputError(
                f"tiles: {quoted(run)} is not a run of up to {LONGEST_RUN} letters\n"
                "  besides letters, a tile may hold only an apostrophe or a middle dot"
            )
    return sorted(run for run in runs if len(run) > 1 or not is_letters(run))


def _is_run(text: str) -> bool:
    return 0 < len(text) <= LONGEST_RUN and all(is_letters(c) or signs_in(c) for c in text)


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
        played=language.played | rules.get("played", {}),
        tiles=language.tiles,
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
        if value and not _is_run(value):
            raise InputError(f"map: {quoted(value)} is not a run of up to {LONGEST_RUN} letters")
        if again := next((other for other in pairs if other and other in value), None):
            raise InputError(
                f"map: {quoted(key)} becomes {quoted(value)}, and {quoted(again)} is replaced too\n"
                "  give each one's final spelling, so that a word that is printed can be typed"
            )
