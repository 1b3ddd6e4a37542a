"""Plays a strategy against many secrets at once."""

from __future__ import annotations

from wordquery._base.deadline import Deadline
from wordquery._wordle import colours_of
from wordquery._wordle.lists import Numbers, Opening
from wordquery._wordle.position import Position
from wordquery._wordle.results import Clue
from wordquery._wordle.strategies import Strategy

from .plan import Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Playout:
    """Chooses each guess once, for all the secrets that reach it."""

    def __init__(
        self, strategy: Strategy, deadline: Deadline, report: Callable[[int], None] | None = None
    ) -> None:
        self._strategy, self._deadline, self._report = strategy, deadline, report
        self.turns: dict[int, int] = {}  # by secret, counting any clues that it started from

    def grow(
        self,
        position: Position,
        secrets: Numbers,
        guide: Plan | None = None,
        opening: Opening = (),
    ) -> Plan:
        """Return the plan that finds these secrets. It follows the guide as far as that goes."""
        self._deadline.check()
        guess = guide.guess if guide else opening[0] if opening else None
        if guess is None:
            guess = self._strategy.choose(position, self._deadline)
            self._deadline.check()
        words, turn = position.lists.words, len(position.clues) + 1
        codes, word = words.codes_of(guess), position.lists.table.word(guess)
        groups = words.split(secrets, codes)
        left = groups if secrets == position.candidates else words.split(position.candidates, codes)
        branches = {}
        for pattern, group in groups.items():
            shown, candidates = colours_of(pattern, words.length), left.get(pattern)
            if group[0] == guess:
                self.turns[guess] = turn
            elif len(group) == 1 and candidates == group and not opening[1:]:
                self.turns[group[0]], branches[shown] = turn + 1, Plan(group[0], 1, {})
            else:
                clue = Clue(word, [shown])
                after = position.narrowed(clue, candidates) if candidates else position.after(clue)
                further = guide and guide.branches.get(shown)
                branches[shown] = self.grow(after, group, further, opening[1:])
        if self._report and len(secrets) > 2:
            self._report(len(self.turns))
        return Plan(guess, len(secrets), branches)
