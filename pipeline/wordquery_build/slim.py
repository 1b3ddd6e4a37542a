"""What a slim bundle holds: all that a dictionary knows, and none of what can be cheaply derived.

It is one msgpack map, which docs/format.md describes. Unpacking runs the stages on it, and must
reach the same content. Optimal Wordle trees can take minutes to find, so they are carried too.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from itertools import pairwise
from os.path import commonprefix
from typing import TYPE_CHECKING, Any

from wordquery._base import MAX_LIST_BYTES, MAX_WORD_LENGTH, MAX_WORDS
from wordquery._base.deadline import Progress
from wordquery._base.errors import InputError, LimitError, phrase, quoted
from wordquery._base.letters import RuledSpelling
from wordquery._base.options import thread_count
from wordquery._base.spelling import Spelling
from wordquery._core import fits, unpack
from wordquery._store import META, wordle
from wordquery._store.lexicon import MARKS, META_SHAPE, UNRANKED
from wordquery._store.snapshot import KNOWN_STORES, Snapshot
from wordquery._wordle import MODES, check_length

from .content import Content
from .entries import Entries, stored_entries
from .publish import DictionaryFolder
from .stages import STAGES, lexicon
from .stages.stage import Job, packed
from .writer import write_store

if TYPE_CHECKING:
    from wordquery._store.manifest import StoreEntry

ANSWER, ONLY_A_GUESS = 1, 4  # bits of a word's byte, beside those of MARKS

_SHAPE = {
    "content_id": str,
    "shared": bytes,
    "endings": str,
    "ranks": bytes,
    "marks": bytes,
    "weights?": bytes,
    "listed_lengths": wordle.LENGTHS,
    "wordle_lengths": wordle.LENGTHS,
    "everyday": range(MAX_WORDS + 1),
    "keep_case": bool,
    "fold_accents": bool,
    "rules?": META_SHAPE["rules?"],
    "strategy": {str: bytes},
}


def slim_form(snapshot: Snapshot) -> bytes:
    """Its `content_id` is the id, unless some answers had a length that Wordle cannot play."""
    entries = stored_entries(snapshot)
    content = Content(entries)
    built_from = snapshot.manifest["stores"]["lexicon"]["inputs"]
    is_same = lexicon.inputs(content).items() <= built_from.items()
    if not is_same or not snapshot.stores.keys() <= {*KNOWN_STORES}:
        raise InputError(
            f"the dictionary {quoted(snapshot.name)} holds more than a slim bundle can carry\n"
            + phrase("  pack it without {slim}, or build it again")
        )
    values = entries.words | entries.guesses
    words = sorted(values)
    shared = bytes(len(commonprefix(pair)) for pair in pairwise(["", *words]))  # noqa: RUF071
    ranks = array("I", (UNRANKED if (n := values[word]) is None else int(-n) for word in words))
    weights = array("d", (entries.weights.get(word, 0) for word in words if entries.weights))
    marked = {**_sets_by_bit(entries), ONLY_A_GUESS: entries.guesses}
    strategy = {}
    if store := snapshot.stores.get("strategy"):
        keys = [META, *map(wordle.TREE.format, entries.opener_modes)]
        strategy = {key: bytes(store.array(key).read()) for key in keys}
    data = packed(
        {
            "shared": shared,
            "endings": "\n".join(word[start:] for word, start in zip(words, shared, strict=True)),
            "ranks": ranks.tobytes() if content.has_commonness else b"",
            "marks": bytes(sum(mark for mark in marked if word in marked[mark]) for word in words),
            **({"weights": weights.tobytes()} if weights else {}),
            "listed_lengths": sorted(entries.listed_lengths),
            "wordle_lengths": entries.wordle_lengths,
            "everyday": entries.everyday,
            **content.spelling,
            "strategy": strategy,
            "content_id": content.id,
        }
    )
    if len(data) >= MAX_LIST_BYTES:
        raise LimitError(
            f"a slim bundle's words may take {MAX_LIST_BYTES >> 20} MB\n"
            + phrase("  pack it without {slim}")
        )
    return data


class SlimContent:
    """Raises ValueError for data that `slim_form` does not write."""

    def __init__(self, data: bytes, id: str) -> None:
        self.id, fields = id, unpack(data)
        if not fits(fields, _SHAPE):
            raise ValueError("a field is missing")
        self._strategy: dict[str, bytes] = fields["strategy"]
        entries = _entries(fields)
        if self._strategy:
            meta = unpack(self._strategy.get(META, b""))
            if not fits(meta, wordle.STRATEGY_META_SHAPE):
                raise ValueError("the strategy has no opener")
            entries.opener = entries.spelling.plain(meta["opener"])
            entries.opener_modes = tuple(meta["modes"])
            trees = [wordle.TREE.format(mode) for mode in meta["modes"] if mode in MODES]
            if self._strategy.keys() != {META, *trees}:
                raise ValueError("the strategy's trees are not those of its modes")
            if not entries.has(entries.opener):
                raise ValueError("the opener is not a word")
            check_length(entries.length(entries.opener))
        self.content = Content(entries)
        if self.content.id != fields["content_id"]:
            raise ValueError("the words are not those that were packed")

    def write_stores(self, target: DictionaryFolder, progress: Progress) -> dict[str, StoreEntry]:
        job, stores = Job(self.content, thread_count(None), progress), {}
        for stage in STAGES:
            if inputs := stage.all_inputs(self.content):
                progress.update(stage.name, 0, 1)
                is_carried = stage.name == "strategy"
                arrays = iter(self._strategy.items()) if is_carried else stage.build(job)
                stores[stage.name] = write_store(target, stage.name, arrays, inputs, job.threads)
        return stores


def _sets_by_bit(entries: Entries) -> dict[int, set[str]]:
    return {ANSWER: entries.answers} | {bit: entries.marks[mark] for mark, bit in MARKS.items()}


def _entries(fields: dict[str, Any]) -> Entries:
    options = fields["keep_case"], fields["fold_accents"]
    spelling = RuledSpelling(*options, fields["rules"]) if "rules" in fields else Spelling(*options)
    entries = Entries(
        spelling,
        everyday=fields["everyday"],
        listed_lengths=set(fields["listed_lengths"]),
        wordle_lengths=tuple(sorted(set(fields["wordle_lengths"]))),
    )
    marks, sets = fields["marks"], _sets_by_bit(entries).items()
    if len(marks) > MAX_WORDS or fields["endings"].count("\n") >= MAX_WORDS:
        raise ValueError("there are too many words")
    ranks = array("I", fields["ranks"]) or [UNRANKED] * len(marks)
    weights = array("d", fields.get("weights", b"")) or [0] * len(marks)
    listed = _words(fields, spelling)
    for word, rank, mark, weight in zip(listed, ranks, marks, weights, strict=True):
        group = entries.guesses if mark & ONLY_A_GUESS else entries.words
        group[word] = None if rank >= UNRANKED else -rank
        for bit, words in sets if mark else ():
            if mark & bit:
                words.add(word)
        if weight:
            if not (0 < weight <= wordle.MOST_WEIGHT and entries.is_playable(word)):
                raise ValueError("a weight is out of range")
            entries.weights[word] = weight
    if not entries.words:
        raise ValueError("there are no words")
    return entries


def _words(fields: dict[str, Any], spelling: Spelling) -> Iterator[str]:
    word = ""
    for start, ending in zip(fields["shared"], fields["endings"].split("\n"), strict=True):
        before, word = word, word[:start] + ending
        if not (before < word and len(word) <= MAX_WORD_LENGTH and spelling.is_letters(word)):
            raise ValueError("a word is out of order, or is no word")
        yield word
