"""Describes the dictionaries in an artifacts folder."""

from __future__ import annotations

from wordquery._base import Record, Result

from . import locate, record, wordle
from .snapshot import Snapshot


class DictionaryInfo(Record):
    """`stores` gives each store's bytes. `sources` is empty for a dictionary from a bundle.

    `has_marks` is whether any word is marked offensive, and `has_weights` whether it knows which
    Wordle secrets are likelier. `lengths` are those of its words.
    """

    name: str
    id: str
    words: int
    format: int
    alphabet: str
    tiles: list[str]
    language: str | None
    has_commonness: bool
    has_marks: bool
    has_weights: bool
    lengths: list[int]
    bytes: int
    stores: dict[str, int]
    sources: list[dict[str, str]]


class InfoResult(Result):
    """An artifacts folder, and the dictionaries in it."""

    artifacts: str
    dictionaries: list[DictionaryInfo]


def describe_folder(name: str | None, artifacts: locate.Path | None) -> InfoResult:
    folder = locate.artifacts_folder(artifacts)
    names = locate.names(folder) if name is None else [locate.choose(folder, name)]
    if not names and locate.named_folder(artifacts):
        raise locate.no_dictionaries(folder)
    return InfoResult(
        artifacts=folder, dictionaries=[describe(Snapshot(folder, each)) for each in names]
    )


def describe(snapshot: Snapshot) -> DictionaryInfo:
    manifest = snapshot.manifest
    built = record.read(snapshot.path, manifest["checksum"])
    sizes = {stage: entry["size"] for stage, entry in manifest["stores"].items()}
    return DictionaryInfo(
        name=snapshot.name,
        id=manifest["id"],
        words=manifest["words"],
        format=manifest["format"],
        alphabet="".join(snapshot.lexicon.tiles),
        tiles=list(snapshot.lexicon.tiles),
        language=snapshot.lexicon.spelling.language,
        has_commonness=snapshot.lexicon.has_commonness,
        has_marks=snapshot.lexicon.has_marks,
        has_weights=snapshot.lexicon.has_commonness
        or bool(wordle.read_meta(snapshot.stores["wordle"]).get("weights")),
        lengths=snapshot.lexicon.for_wordle().lengths(),
        bytes=sum(sizes.values()),
        stores=sizes,
        sources=built["sources"] if built else [],
    )
