"""judge ladder, boggle and wordle."""

from __future__ import annotations

from wordquery._cli.request import Reply, Request
from wordquery._cli.text import counted, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordquery.results import BoggleJudgement, Judgement, LadderJudgement, WordleJudgement


def ladder(request: Request) -> Reply:
    result: LadderJudgement = request.run()

    def lines() -> Iterator[str]:
        yield from _refusal(result)
        steps, par = counted(result.steps, "step"), f"; par is {result.par}"
        if result.solved:
            yield f"solved in {steps}{par}"
        elif result.par is None:
            yield f"{steps} so far, but no ladder joins the two words"
        elif result.left is None:
            yield f"{steps} so far, and no way on without going back{par}"
        else:
            yield f"{steps} so far, and at least {result.left} more{par}"
            yield f"hint: {result.hint}"

    return Reply(result, lines())


def boggle(request: Request) -> Reply:
    result: BoggleJudgement = request.run()

    def lines() -> Iterator[str]:
        for word in result.words:
            yield word.reason or f"{word.word}: {counted(word.score, 'point')}"
        legal = sum(word.legal for word in result.words)
        yield f"{counted(legal, 'word')}, {counted(result.score, 'point')}"

    return Reply(result, lines())


def wordle(request: Request) -> Reply:
    result: WordleJudgement = request.run()

    def lines() -> Iterator[str]:
        from .wordle import tiles

        yield from (tiles(request, turn.guess, turn.feedback) for turn in result.turns)
        yield from _refusal(result)
        guesses = counted(len(result.turns), "guess", "guesses")
        if result.over:
            yield f"solved in {guesses}" if result.solved else f"not solved in {guesses}"
        else:
            yield f"{counted(result.remaining, 'candidate')} left"
        if result.hint:
            yield f"hint: {result.hint}"

    return Reply(result, lines())


def _refusal(result: Judgement) -> list[str]:
    return [f"not legal: {printable(result.reason)}"] if result.reason else []
