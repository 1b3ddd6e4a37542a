"""Judges a player's ladder."""

from __future__ import annotations

from wordquery._base.errors import InputError, quoted
from wordquery._base.judging import Judgement, described, read_moves
from wordquery._core import judge_ladder

from . import read_steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._base.deadline import Deadline
    from wordquery._base.options import Choices, Words

    from . import Ladders

MOVES_IN_WORDS = {
    "change": "change one letter",
    "insert": "add one letter",
    "delete": "remove one letter",
    "anagram": "rearrange the letters",
}


class LadderJudgement(Judgement):
    """A player's ladder, up to any move that is not legal.

    `par` is the fewest steps from the start, and `left` the fewest from the last word that use no
    word again. `hint` is the next word of such a ladder. Each is None if there is none.
    """

    solved: bool
    steps: int
    par: int | None
    left: int | None
    hint: str | None


def judge(
    ladders: Ladders, typed: Words, end: str, allowed: Choices, deadline: Deadline
) -> LadderJudgement:
    lexicon, moves = ladders.lexicon, read_steps(allowed)
    words = list(map(lexicon.normalise, deadline.over(read_moves(typed))))
    if not words:
        raise InputError("there are no words\n  give the start, and then each step")
    start, end = words[0], lexicon.normalise(end)
    graph = ladders.graph(lexicon.length(start), moves)
    if (first := graph.node(start)) is None or (last := graph.node(end)) is None:
        raise ladders.missing(start if first is None else end, start)
    codes = tuple(map(lexicon.alphabet.encode, deadline.over(words)))
    fault, legal, par, left, hint = judge_ladder(
        graph, codes, last, lexicon.everyday, ladders.unfit_nodes(len(codes[0]), moves), deadline
    )
    result = LadderJudgement(
        legal=not fault,
        solved=left == 0,
        steps=legal - 1,
        par=par,
        left=left,
        hint=None if hint is None else graph.word(hint),
    )
    if fault:
        result.at = legal
        result.fault, result.reason = described(
            fault,
            words[legal],
            len(codes[legal]),
            length=len(codes[0]),
            earlier=quoted(words[legal - 1]),
            moves=", or ".join(MOVES_IN_WORDS[move] for move in moves),
        )
    return result
