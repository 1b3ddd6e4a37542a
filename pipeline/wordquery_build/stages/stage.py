"""What a stage is: a function from a dictionary's content to the arrays of one store."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgpack

from wordquery._base.deadline import Progress
from wordquery_build.content import Content

if TYPE_CHECKING:
    from typing_extensions import Buffer

Arrays = Iterator[tuple[str, "Buffer"]]


@dataclass(frozen=True)
class Job:
    content: Content
    threads: int
    progress: Progress


@dataclass(frozen=True)
class Stage:
    """`inputs` names a digest of each thing that the store depends on, or is empty for no store.

    The stage runs when one of them differs from the last build's, or when `version` does. Raise
    that whenever the same inputs would give other bytes.
    """

    name: str
    version: int
    inputs: Callable[[Content], dict[str, str]]
    build: Callable[[Job], Arrays]

    def all_inputs(self, content: Content) -> dict[str, str]:
        inputs = self.inputs(content)
        return inputs and inputs | {"stage's code": str(self.version)}


def packed(value: object) -> bytes:
    data: bytes = msgpack.packb(value)
    return data
