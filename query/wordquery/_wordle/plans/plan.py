"""A whole strategy."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class Plan:
    """A guess's number, and the plan for each set of colours but all green.

    `total` is the guesses that all its secrets take, and `depth` the most that one does.
    """

    __slots__ = ("branches", "depth", "guess", "secrets", "total")

    def __init__(self, guess: int, secrets: int, branches: dict[str, Plan]) -> None:
        self.guess, self.secrets, self.branches = guess, secrets, branches
        self.total, self.depth = secrets, 1
        for branch in branches.values():
            self.total += branch.total
            self.depth = max(self.depth, branch.depth + 1)

    def turns(self, turn: int = 1) -> Iterator[tuple[int, int]]:
        """Yield each secret, with the guesses that it takes."""
        if self.secrets > sum(branch.secrets for branch in self.branches.values()):
            yield self.guess, turn
        for branch in self.branches.values():
            yield from branch.turns(turn + 1)

    def after(self, path: list[str]) -> Plan:
        """Return the plan that some turns' colours lead to."""
        return self.branches[path[0]].after(path[1:]) if path else self

    def with_branch(self, path: list[str], branch: Plan) -> Plan:
        if not path:
            return branch
        changed = self.branches[path[0]].with_branch(path[1:], branch)
        return Plan(self.guess, self.secrets, self.branches | {path[0]: changed})

    def as_stored(self) -> list[Any]:
        """Return it as _store/wordle.py lays it out."""
        return [self.guess, self.total, {c: plan.as_stored() for c, plan in self.branches.items()}]

    @classmethod
    def from_stored(cls, stored: list[Any]) -> Plan:
        guess, total, following = stored
        branches = {colours: cls.from_stored(each) for colours, each in following.items()}
        return cls(guess, total - sum(branch.total for branch in branches.values()), branches)
