"""Reads a recipe's lists, and applies each to its base as its role says."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain, combinations

from wordquery._base import MAX_WORD_LENGTH, MAX_WORDLE_LENGTH, MIN_WORDLE_LENGTH
from wordquery._base.deadline import Progress
from wordquery._base.errors import InputError, LimitError, phrase, quoted
from wordquery._base.spelling import Spelling
from wordquery._store.lexicon import MARKS

from .account import Applied
from .config import ADDING_ROLES, ListFile, Recipe
from .entries import Entries
from .frequencies import WORDFREQ, read_wordfreq
from .languages import check_typeable
from .lists import read_list
from .lists.cleaning import Commonness, WordList, check_count, keep_commonest
from .lists.files import Source
from .lists.reading import EVERY_CELL, HUNSPELL, ListOptions, Reading

BARRING_ROLES = ("exclude", *MARKS)
UNMATCHED_NAMED = 10

_ACTIONS = {"files": "add", "answers": "answer", "guesses": "add", "exclude": "remove"}
_REMEDIES = {
    "capital": phrase("use {case=fold}"),
    "no_word": phrase("choose another column with {column}"),
    **dict.fromkeys(
        ("space", "hyphen", "apostrophe"), phrase("give it one word a line, or use {join!}")
    ),
}


def combine(
    recipe: Recipe, base: Entries | None, sources: list[tuple[str, Source]], progress: Progress
) -> tuple[Entries, list[Applied]]:
    """Return the entries, and how each list was read. The base is changed in place.

    The sources are those of `recipe.lists()`.
    """
    spelling = recipe.spelling(base.spelling if base else None)
    entries = _from_base(base, spelling) if base else Entries(spelling)
    options, lists = recipe.list_options(spelling), []
    inherited = {} if recipe.frequencies else entries.ranks()
    frequencies: Commonness = {}
    removed: Commonness = {}
    if recipe.weights:
        entries.weights = {}
    for (role, source), (_, file) in zip(sources, recipe.lists(), strict=True):
        own = replace(options, column=file.column, encoding=file.encoding or options.encoding)
        if role == "changes":
            from .changes import apply_changes

            reading, changes = apply_changes(
                source, own, entries, removed, recipe.lengths, progress
            )
            lists.append(Applied(role, source, reading, changes=changes))
            continue
        found = _read(role, source, own, options.column, entries, progress)
        barred = list(found.words) if role in BARRING_ROLES else []
        lists.append(Applied(role, source, found.reading, unmatched=barred))
        if role == "frequencies":
            frequencies = _merged(frequencies, found.words)
            continue
        if inherited and role in ADDING_ROLES and found.reading.commonness_column:
            found.words, found.reading.commonness_column = dict.fromkeys(found.words), None
            found.reading.notes.append(
                "its numbers are not used, since they cannot be compared with the base's; "
                + phrase("{frequencies} ranks all the words afresh")
            )
        _apply(role, found, entries, removed)
    readings = [each.reading for each in lists]
    if not base and not any(reading.kept for reading in readings[: len(recipe.files)]):
        raise _no_words(sources[0][1], readings[0])
    if options.inflect and HUNSPELL not in [reading.layout for reading in readings]:
        raise InputError(
            phrase("{inflect} needs a Hunspell dictionary, and none of the lists is one\n")
            + "  name a .dic that has its .aff beside it"
        )
    _refuse_one_place_in_two_roles(lists, [file for _, file in recipe.lists()])
    for each in lists:
        _note_unmatched(each, entries, removed)
    if not entries.words:
        raise InputError("every word is excluded, so the dictionary would be empty")
    entries.guesses = {w: value for w, value in entries.guesses.items() if w not in entries.words}
    if recipe.frequencies:
        _use_frequencies(entries, frequencies)
    if recipe.lengths:
        inherited = inherited or entries.ranks()  # so that the same words are everyday ones
        _keep_lengths(entries, recipe.lengths)
    entries.weights = {w: n for w, n in entries.weights.items() if entries.is_playable(w)}
    if recipe.weights and not entries.weights:
        raise InputError(
            "weights: no word with a weight above 0 is one that Wordle can play here\n"
            "  weights add no words, so name that list among the dictionary's files too"
        )
    check_typeable(spelling, chain(entries.words, entries.guesses))
    _set_everyday(entries, recipe.everyday, inherited)
    _set_wordle(entries, recipe)
    return entries, lists


def _from_base(base: Entries, spelling: Spelling) -> Entries:
    """Where all the base's words of a length are answers, added words of that length are too."""
    others = base.words.keys() - base.answers - base.offensive if base.listed_lengths else ()
    listed = base.listed_lengths.intersection(map(base.length, others))
    base.answers = {word for word in base.answers if base.length(word) in listed}
    base.listed_lengths = listed
    return base if spelling is base.spelling else _respelled(base, spelling)


def _respelled(base: Entries, spelling: Spelling) -> Entries:
    def spelled(words: Commonness) -> Commonness:
        again: Commonness = {}
        for word, value in words.items():
            if 0 < len(plain := spelling.plain(word)) <= MAX_WORD_LENGTH:
                keep_commonest(again, plain, value)
        return again

    entries = replace(
        base,
        spelling=spelling,
        words=spelled(base.words),
        answers=set(map(spelling.plain, base.answers)),
        marks={mark: set(map(spelling.plain, words)) for mark, words in base.marks.items()},
        weights={word: n for word, n in spelled(dict(base.weights)).items() if n},
        opener=base.opener and spelling.plain(base.opener),
    )
    entries.guesses = _playable(spelled(base.guesses), entries)
    return entries


def _read(
    role: str,
    source: Source,
    options: ListOptions,
    shared_column: str | None,
    entries: Entries,
    progress: Progress,
) -> WordList:
    """`options` are the list's own, and `shared_column` is the one given for all the lists."""
    if role == "frequencies" and source.path.startswith(WORDFREQ):
        return read_wordfreq(source, [*entries.words, *entries.guesses], Reading(options, progress))
    if role in BARRING_ROLES:
        options = replace(options, skip_capitals=False)
    read: Callable[[Source, ListOptions, Progress], WordList] = read_list
    if role == "weights":
        from .weights import read_weights

        read = read_weights
    chosen = replace(options, column=options.column or shared_column)
    try:
        found = read(source, chosen, progress)
    except LimitError:
        raise
    except InputError:
        _refuse_change_sheet(role, source, chosen)
        if role == "files" or chosen == options:
            raise
        # The other lists need not have the main list's columns.
        found = read(source, options, progress)
    if _may_hide_actions(found.reading):
        _refuse_change_sheet(role, source, chosen)
    if role == "frequencies" and not found.reading.commonness_column:
        raise InputError(
            f"frequencies: the list {source.shown} has no numbers\n"
            "  give each word a count, or a rank under the header `rank`"
        )
    if not found.words and found.reading.skipped.keys() <= {"heading"}:
        found.reading.notes.append("it has no words")
    elif not found.words and role in ADDING_ROLES:
        raise _no_words(source, found.reading)
    return found


def _may_hide_actions(reading: Reading) -> bool:
    """Most lists plainly have no second column of text, and need not be read again."""
    has_phrases = reading.options.join or reading.skipped["space"] > reading.kept
    has_more = any(part.startswith("column") for part in reading.unused)
    return has_phrases or has_more or (reading.column or "").endswith(EVERY_CELL)


def _refuse_change_sheet(role: str, source: Source, options: ListOptions) -> None:
    if role in (*ADDING_ROLES, *BARRING_ROLES):
        from .change_sheet import refuse_change_sheet

        refuse_change_sheet(source, options, _ACTIONS.get(role, role))


def _refuse_one_place_in_two_roles(lists: list[Applied], files: list[ListFile]) -> None:
    """A file that is named twice holds two lists, so a choice that both share suits only one."""
    shared = (each for each, file in zip(lists, files, strict=True) if not file.column)
    choosing = [each for each in shared if each.role in (*ADDING_ROLES, *BARRING_ROLES)]
    for one, other in combinations(choosing, 2):
        place, unused = one.reading.column, one.reading.unused
        if (one.role, other.role) == ("files", "answers"):  # which may well be the same words
            unused = [part for part in unused if part.startswith(("sheet", "array"))]
        is_same = place == other.reading.column and one.source.data == other.source.data
        if place and unused and is_same and one.role != other.role:
            raise InputError(
                f"{other.source.shown}: the words in {quoted(place)} would serve as both "
                f"{one.role} and {other.role}\n  give each its own column in a TOML file "
                + phrase("({config})")
                + f", as in {other.role} = "
                f'{{ path = "{other.source.name}", column = "NAME" }}'
            )


def _note_unmatched(applied: Applied, entries: Entries, removed: Commonness) -> None:
    """Keep in `unmatched` only the words that the list had no effect on."""
    is_ban = applied.role == "exclude"  # a word that it missed may be added by a change
    missed = (w for w in applied.unmatched if w not in removed and (is_ban or not entries.has(w)))
    applied.unmatched = words = list(map(entries.spelling.shown, missed))
    # Lists of marks are often made for a whole language, and hold many words that are absent.
    if words and is_ban:
        named = ", ".join(map(quoted, words[:UNMATCHED_NAMED]))
        more = f" and {len(words) - UNMATCHED_NAMED:,} more" * (len(words) > UNMATCHED_NAMED)
        applied.reading.notes.append(f"no word of the dictionary matches {named}{more}")


def _apply(role: str, found: WordList, entries: Entries, removed: Commonness) -> None:
    words = found.words
    if role in ("files", "answers"):
        entries.words = _merged(entries.words, words)
    if role == "answers":
        entries.answers.update(words)
        entries.listed_lengths.update(map(entries.length, words))
    elif role == "guesses":
        playable = _playable(words, entries)
        if unplayable := len(words) - len(playable):
            found.reading.notes.append(f"left out {unplayable:,} too long or short for Wordle")
        entries.guesses = _merged(entries.guesses, playable)
    elif role == "exclude":
        removed |= {word: entries.remove(word) for word in words if entries.has(word)}
    elif role in MARKS:
        entries.marks[role].update(words)
    elif role == "weights":
        for word, weight in words.items():
            if weight:
                entries.weights[word] = max(weight, entries.weights.get(word, 0))
        if unknown := sum(not entries.has(word) for word in words):
            found.reading.notes.append(f"left out {unknown:,} that the dictionary does not have")


def _playable(words: Commonness, entries: Entries) -> Commonness:
    lengths = range(MIN_WORDLE_LENGTH, MAX_WORDLE_LENGTH + 1)
    return {word: value for word, value in words.items() if entries.length(word) in lengths}


def _merged(words: Commonness, more: Commonness) -> Commonness:
    """Return one of the two, holding both. A copy of millions of words would double the memory."""
    if not words:
        return more
    for word, commonness in more.items():
        keep_commonest(words, word, commonness)
    check_count(words)
    return words


def _use_frequencies(entries: Entries, frequencies: Commonness) -> None:
    for words in (entries.words, entries.guesses):
        for word in words:
            words[word] = frequencies.get(word)
    if all(value is None for value in entries.words.values()):
        raise InputError(
            "frequencies: none of the dictionary's words has a count there\n"
            "  check that it is a list of the same language"
        )


def _keep_lengths(entries: Entries, lengths: tuple[int, ...]) -> None:
    def kept(words: Commonness) -> Commonness:
        return {word: value for word, value in words.items() if entries.length(word) in lengths}

    if not (words := kept(entries.words)):
        present = sorted(set(map(entries.length, entries.words)))
        raise InputError(
            f"lengths: no word has {' or '.join(map(str, lengths))} letters\n"
            f"  choose from: {', '.join(map(str, present))}"
        )
    entries.words, entries.guesses = words, kept(entries.guesses)
    entries.answers = {word for word in entries.answers if entries.length(word) in lengths}
    entries.listed_lengths.intersection_update(lengths)
    if entries.opener and entries.length(entries.opener) not in lengths:
        entries.opener = None  # the base's


def _set_everyday(entries: Entries, wanted: int | None, inherited: dict[float | None, int]) -> None:
    """`inherited` is the ranks before words were taken out, if that commonness is still in use."""
    if wanted is not None:
        if not entries.ranks():
            raise InputError(
                "everyday: the lists do not say which words are commoner\n"
                + phrase("  add {frequencies}, or use a list with counts")
            )
        entries.everyday = wanted
    elif inherited:
        # Taking out a few words must not make the next thousands, which may tie, everyday ones.
        limit = entries.everyday
        rarer = [r for value, r in entries.ranks().items() if inherited[value] >= limit]
        if min(rarer, default=limit) < limit:
            entries.everyday = min(rarer)


def _set_wordle(entries: Entries, recipe: Recipe) -> None:
    if recipe.wordle_lengths is not None:
        entries.wordle_lengths = recipe.wordle_lengths
    entries.opener_modes = recipe.opener_modes or entries.opener_modes
    if recipe.opener is not None:
        entries.opener = entries.spelling.plain(recipe.opener)
    opener = entries.opener
    if opener is not None and not entries.has(opener):
        advice = (
            "" if recipe.opener else phrase("\n  it is the base's, so name another with {opener}")
        )
        raise InputError(f"opener: {quoted(opener)} is not in the dictionary" + advice)


def _no_words(source: Source, reading: Reading) -> InputError:
    if not reading.skipped:
        return InputError(f"the list {source.shown} is empty\n  give it one word a line")
    reason, count = reading.skipped.most_common(1)[0]
    remedy = _REMEDIES.get(reason, "give it one word a line, letters only")
    return InputError(
        f"the list {source.shown} has no words: {count:,} entries were skipped ({reason}), such as "
        f'"{reading.examples[reason][0]}"\n  ' + remedy
    )
