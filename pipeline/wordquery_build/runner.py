"""Brings one dictionary up to date, running only the stages whose inputs changed in content."""

import time
from typing import TYPE_CHECKING

from wordquery._base import VERSION
from wordquery._base.deadline import Progress
from wordquery._base.errors import ArtifactError, DamagedError, NewerFormatError, phrase
from wordquery._base.messages import Message
from wordquery._store import Store, manifest, record
from wordquery._store.lexicon import Lexicon

from .account import account_of
from .content import Content, digest
from .inputs import Inputs
from .publish import DictionaryFolder, sealed, writing
from .results import ChangeReport, DictionaryReport, FileReport, StageReport
from .stages import STAGES
from .stages.stage import Job, Stage
from .writer import manifest_of, problem_with, write_store

if TYPE_CHECKING:
    from wordquery._store.manifest import Manifest, StoreEntry

READERS_VERSION = 4  # raise it when the same list would be read as other words
UP_TO_DATE = "its inputs are unchanged"


def update(
    inputs: Inputs, folder: str, force: bool, threads: int, progress: Progress
) -> DictionaryReport:
    with writing(folder, inputs.recipe.name, progress) as target:
        return _Run(target, inputs, force).update(threads, progress)


def preview(inputs: Inputs, folder: str, force: bool, progress: Progress) -> DictionaryReport:
    """Read the lists and report on them, with no stage run and nothing written."""
    return _Run(DictionaryFolder(folder, inputs.recipe.name), inputs, force).preview(progress)


class _Run:
    def __init__(self, target: DictionaryFolder, inputs: Inputs, force: bool) -> None:
        self.target, self.inputs, self.force = target, inputs, force
        self.old = _last_manifest(target, force)
        self.old_stores = self.old["stores"] if self.old else {}
        self.problems = {
            name: problem_with(target, entry) for name, entry in self.old_stores.items()
        }
        versions = [VERSION, READERS_VERSION, *(stage.version for stage in STAGES)]
        self.key = digest(inputs.listed, inputs.options, versions)

    def update(self, threads: int, progress: Progress) -> DictionaryReport:
        if self.old and not self.force and not any(self.problems.values()):
            last = record.read(self.target.path, self.old["checksum"])
            if last and last["key"] == self.key and {"read", "changes"} <= last.keys():
                reused = [_reused(name) for name in self.old_stores]
                return self._report(self.old["id"], self.old["words"], last, (0, 0), reused)
        content, account = self._read(progress)
        changes = self._word_changes(content)
        stores, reports = self._run_stages(Job(content, threads, progress))
        data = manifest_of(content, content.id, stores)
        new = manifest.parse(data, "the new manifest")
        built = {"manifest": new["checksum"], "key": self.key, "sources": self.inputs.listed}
        # The record goes first, so that a full disk cannot fail a build that is already in use.
        self.target.publish(record.FILE_NAME, sealed({**built, **account}))
        self.target.publish_manifest(data)
        return self._report(new["id"], new["words"], account, changes, reports)

    def preview(self, progress: Progress) -> DictionaryReport:
        content, account = self._read(progress)
        changes = self._word_changes(content)
        return self._report(content.id, content.size, account, changes, [])

    def _read(self, progress: Progress) -> tuple[Content, record.Account]:
        progress.update("reading", 0, 1)
        entries, lists = self.inputs.read(progress)
        return Content(entries), account_of(lists)

    def _run_stages(self, job: Job) -> tuple[dict[str, "StoreEntry"], list[StageReport]]:
        stores, reports = {}, []
        for stage in STAGES:
            if not (inputs := stage.all_inputs(job.content)):
                continue
            if (reason := self._why_run(stage, inputs)) is None:
                stores[stage.name] = self.old_stores[stage.name]
                reports.append(_reused(stage.name))
                continue
            job.progress.update(stage.name, 0, 1)
            started = time.perf_counter()
            stores[stage.name] = write_store(
                self.target, stage.name, stage.build(job), inputs, job.threads
            )
            seconds = round(time.perf_counter() - started, 3)
            reports.append(StageReport(name=stage.name, built=True, reason=reason, seconds=seconds))
        return stores, reports

    def _why_run(self, stage: Stage, inputs: dict[str, str]) -> str | None:
        if self.force:
            return "forced"
        if stage.name not in self.old_stores:
            return "no earlier build"
        before = self.old_stores[stage.name]["inputs"]
        if changed := [name for name in inputs | before if before.get(name) != inputs.get(name)]:
            return f"the {' and '.join(changed)} changed"
        return self.problems[stage.name] and f"its store was {self.problems[stage.name]}"

    def _word_changes(self, content: Content) -> tuple[int, int]:
        """Return how many words were added and removed. With no old words to read, all are new."""
        entry = self.old_stores.get("lexicon")
        if entry and entry["inputs"].get("words") == content.words_digest:
            return 0, 0
        if not entry or not self.old or self.problems["lexicon"]:
            return content.size, 0
        try:
            old = Lexicon(Store(self.target.file(entry["file"]), entry["size"]))
            kept = _words_kept(old, content)
        except DamagedError:
            return content.size, 0
        return content.size - kept, self.old["words"] - kept

    def _report(
        self,
        id: str,
        words: int,
        account: record.Account,
        changes: tuple[int, int],
        stages: list[StageReport],
    ) -> DictionaryReport:
        return DictionaryReport(
            name=self.target.name,
            id=id,
            words=words,
            added=changes[0],
            removed=changes[1],
            skipped=account["skipped"],
            examples=account["examples"],
            notes=[*map(Message.of, account.get("note_parts", []))] or account["notes"],
            read=[FileReport(**file) for file in account["read"]],
            changes=[ChangeReport(**change) for change in account["changes"]],
            stages=stages,
        )


def _words_kept(old: Lexicon, content: Content) -> int:
    if "rules" in content.spelling or old.has_rules:  # a word's length in tiles may differ
        new = {word for letters in content.words for word in content.shown(letters)}
        return sum(len(new.intersection(old.with_twins(old.words(n)))) for n in old.lengths())
    groups = content.groups.items()
    return sum(len(set(group.words).intersection(old.words(n))) for n, group in groups)


def _reused(stage: str) -> StageReport:
    return StageReport(name=stage, built=False, reason=UP_TO_DATE, seconds=0.0)


def _last_manifest(target: DictionaryFolder, force: bool) -> "Manifest | None":
    try:
        return manifest.read(target.path)
    except NewerFormatError as error:
        if not force:
            raise NewerFormatError(
                error.message + phrase(", or replace it with {build().force!}")
            ) from None
    except ArtifactError:
        pass
    return None
