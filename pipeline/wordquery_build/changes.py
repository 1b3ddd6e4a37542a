"""Applies a sheet's changes to a dictionary, and says what each row did."""

from dataclasses import replace

from wordquery._base.deadline import Progress
from wordquery._base.errors import printable, quoted
from wordquery._store.lexicon import MARKS

from .change_sheet import ACTIONS, Change, read_changes, refusal
from .entries import Entries
from .lists.cleaning import Commonness, WordList
from .lists.files import Source
from .lists.reading import EXAMPLES, Batch, ListOptions, Reading
from .results import ChangeReport

# The rows of one sheet have no order, since a sheet is easily sorted.
_CONFLICTS = ("add", "remove"), ("answer", "remove"), ("answer", "offensive")
_ABSENT = "it is not in the dictionary"
_NOT_WORDS = {
    "space": "it has a space",
    "hyphen": "it has a hyphen",
    "apostrophe": "it has an apostrophe",
    "digit": "it has a digit",
    "too_long": "it is too long",
}


def apply_changes(
    source: Source,
    options: ListOptions,
    entries: Entries,
    removed: Commonness,
    lengths: tuple[int, ...] | None,
    progress: Progress,
) -> tuple[Reading, list[ChangeReport]]:
    """`removed` is the words that were taken out, so that one that is put back keeps its rank."""
    changes, reading = read_changes(source, options, progress)
    spelled = {change: _spelled(change.text, reading) for change in changes}
    _refuse_conflicts(source, {change: word for change, (word, _) in spelled.items() if word})
    editor, reports, doubtful = _Editor(entries, removed, lengths), {}, []
    for change in sorted(changes, key=lambda change: ACTIONS.index(change.action)):
        word, problem = spelled[change]
        changed, effect = editor.apply(change.action, word) if word else (False, problem)
        if change.text and (problem or effect == _ABSENT):
            doubtful.append(change)
        reports[change] = ChangeReport(
            file=source.name,
            sheet=printable(change.sheet) or None,
            row=change.row,
            text=printable(change.text[:100]),
            word=entries.spelling.shown(word) if word else None,
            action=change.action,
            changed=changed,
            effect=effect,
        )
    reading.kept = len({word for word, _ in spelled.values() if word})
    if not changes:
        reading.notes.append("it has no changes")
    if doubtful:
        named = ", ".join(f"{quoted(each.text)} in {each.place}" for each in doubtful[:EXAMPLES])
        more = f" and {len(doubtful) - EXAMPLES:,} more" * (len(doubtful) > EXAMPLES)
        reading.notes.append(f"no word of the dictionary matches {named}{more}")
    return reading, [reports[change] for change in changes]


def _spelled(text: str, reading: Reading) -> tuple[str, str]:
    """Return a cell's word in its plain form, or else why it has none."""
    # A spreadsheet adds capitals as one types.
    found = WordList(Reading(replace(reading.options, skip_capitals=False), reading.progress))
    found.add(Batch([text]))
    for word in found.words:
        return word, ""
    reason = next(iter(found.reading.skipped), "no_word")
    reading.skip(reason, text)
    return "", _NOT_WORDS.get(reason, "it is not all letters") if text else "the row has no word"


def _refuse_conflicts(source: Source, words: dict[Change, str]) -> None:
    rows = {(word, change.action): change for change, word in words.items()}
    faults = [
        f"{one.place} says {action} {quoted(one.text)}, but {other.place} says {other.action}"
        for (word, action), one in rows.items()
        for first, second in _CONFLICTS
        if action == first and (other := rows.get((word, second)))
    ]
    if faults:
        faults[0] = f"{source.shown}: {faults[0]}"
        raise refusal(faults, "delete the row that no longer holds")


class _Editor:
    """Each action returns whether it changed anything, and what it did or why it did nothing."""

    def __init__(
        self, entries: Entries, removed: Commonness, lengths: tuple[int, ...] | None
    ) -> None:
        self._entries, self._removed, self._lengths = entries, removed, lengths

    def apply(self, action: str, word: str) -> tuple[bool, str]:
        if self._lengths and self._entries.length(word) not in self._lengths:
            return False, "words of its length are left out"
        if action == "add":
            return self._add(word)
        if action == "answer":
            return self._make_answer(word)
        if not self._entries.has(word):
            return False, "it was already removed" if word in self._removed else _ABSENT
        if action == "remove":
            self._removed[word] = self._entries.remove(word)
            return True, "removed"
        if word in self._entries.marks[action]:
            return False, f"it was already marked {action}"
        self._entries.marks[action].add(word)
        return True, f"marked {action}"

    def _add(self, word: str) -> tuple[bool, str]:
        entries = self._entries
        if word in entries.words:
            return False, "it was already a word"
        entries.words[word] = entries.guesses.pop(word, self._removed.get(word))
        marks = "".join(f", marked {mark}" for mark in MARKS if word in entries.marks[mark])
        return True, f"added{marks}"

    def _make_answer(self, word: str) -> tuple[bool, str]:
        """At a length where every word is an answer, the others stay answers."""
        entries, (is_new, added) = self._entries, self._add(word)
        if not entries.is_playable(word):
            why = "Wordle cannot play a word of its length"
        elif word in entries.offensive:
            why = "an offensive word is never an answer"
        elif entries.length(word) in entries.listed_lengths and word not in entries.answers:
            entries.answers.add(word)
            return True, f"{added}, and made an answer" if is_new else "made an answer"
        elif is_new:
            return True, f"{added}, and made an answer"
        elif word in entries.answers:
            why = "it was already an answer"
        else:
            why = "every word of its length was already an answer"
        return is_new, f"{added}, but {why}" if is_new else why
