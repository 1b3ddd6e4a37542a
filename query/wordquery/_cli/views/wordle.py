"""wordle next and score, and what all the Wordle commands share."""

from __future__ import annotations

from wordquery import ArtifactError, UnknownDictionaryError
from wordquery._cli.request import Reply, Request
from wordquery._cli.text import counted, width_of, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordquery.results import (
        BenchResult,
        BoardState,
        Clue,
        ScoreResult,
        TreeResult,
        WordleResult,
    )

MOST_LISTED = 60
MOST_CHANCES = 12  # shown where the candidates are too many to list
# The marks let tiles be read without colour.
TILES = {"g": ("[{}]", "1;30;42"), "y": ("({})", "1;30;43"), "b": (" {} ", "1;37;100")}
LEGEND = "[A] is green, (A) is yellow, and a bare letter is grey."


def tiles(request: Request, guess: str, shown: str) -> str:
    return _painted(request, map(request.words.capitalised, request.words.tiles(guess)), shown)


def _painted(request: Request, guess: Iterable[str], shown: str) -> str:
    return "".join(
        request.paint(TILES[colour][0].format(letter), TILES[colour][1])
        for letter, colour in zip(guess, shown, strict=False)
    )


def clue_line(request: Request, clue: Clue) -> str:
    return "  ".join(tiles(request, clue.guess, shown) for shown in clue.feedback)


def next_guess(request: Request) -> Reply:
    result: WordleResult = request.run()

    def lines() -> Iterator[str]:
        yield from (clue_line(request, clue) for clue in result.clues)
        yield from advice_lines(result)
        if "top" in request.values and result.top:
            width = max(len("guess"), *(width_of(g.guess) for g in result.top))
            yield f"{'guess':<{width}}  worst case  entropy  expected remaining"
            for g in result.top:
                figures = f"{g.worst_case:>10,}  {g.entropy:>7.3f}  {g.expected_remaining:>18.2f}"
                yield f"{g.guess}{' ' * (width - width_of(g.guess))}  {figures}"

    return Reply(result, lines())


def advice_lines(result: WordleResult, most_listed: int = MOST_LISTED) -> Iterator[str]:
    if result.solved:
        yield "solved"
        return
    if result.fallback:
        yield "no listed answer fits, so this falls back on the dictionary's other words"
    for number, board in enumerate(result.boards or [], 1):
        label = f"board {number}: "
        yield from ([label + "solved"] if board.solved else _listing(label, board, most_listed))
    if result.remaining and not result.boards:
        yield from _listing("", result, most_listed)
    if result.others:
        yield from wrapped(_shortened(result.others, most_listed), "other words that fit: ")
    if result.guess is not None:
        yield f"guess: {result.guess} (leaves at most {result.worst_case:,})"
    if result.guess is not None and result.sure is False:
        yield "this is not sure to win in time"
    if other := result.everyday:
        ours, best = other.expected_remaining, result.top[0].expected_remaining
        means = f"{ours:.1f} on average, against {best:.1f}"
        yield f"everyday word: {other.guess} (leaves at most {other.worst_case:,}; {means})"
    if result.total is not None:
        yield total_line(result, result.remaining, bool(result.proven))
    yield from reason_lines(result, result.remaining)


def total_line(result: WordleResult | TreeResult | BenchResult, games: int, proven: bool) -> str:
    total = result.total or 0
    line = f"{counted(total, 'guess', 'guesses')} for {counted(games, 'secret')}"
    line += f", {total / games:.4f} each"
    if result.expected is not None:
        line += f" and {result.expected:.4f} by weight"
    return line + (": proven optimal" if proven else "")


def reason_lines(result: WordleResult | TreeResult | BenchResult, games: int) -> Iterator[str]:
    """Every secret but one takes two guesses, so a bound that says only that is left out."""
    if result.reason:
        yield result.reason
    if result.proven:
        return
    if bound := result.expected_at_least:
        yield f"no strategy can average less than {bound // 1e-4 * 1e-4:.4f} by weight"
    elif result.at_least and result.at_least >= 2 * games:
        yield f"no strategy can take fewer than {result.at_least:,} guesses"


def _listing(label: str, board: WordleResult | BoardState, most: int) -> Iterator[str]:
    shown = board.candidates
    label += counted(len(shown), "candidate")
    if chances := board.probabilities:
        likeliest = sorted(shown, key=chances.__getitem__, reverse=True)
        if len(shown) > most:
            likeliest, label = likeliest[: min(most, MOST_CHANCES)], label + ", the likeliest"
        shown = [f"{word} ({_percent(chances[word])})" for word in likeliest]
    yield from wrapped(shown, label + ": ") if 0 < len(shown) <= most else [label]


def _percent(chance: float) -> str:
    return f"{chance:.1%}" if chance >= 0.0005 else "<0.1%"


def _shortened(words: list[str], most: int) -> list[str]:
    return words if len(words) <= most else [*words[:most], f"and {len(words) - most:,} more"]


def score(request: Request) -> Reply:
    if request.session.is_batch:
        try:  # the batch keeps one version of each dictionary
            return Reply(request.words.wordle_score(**request.values))
        except (UnknownDictionaryError, ArtifactError):
            pass  # the function says so too, unless it needs none
    result: ScoreResult = request.run()
    picture = "  " + _painted(request, result.tiles, result.feedback) if request.on_terminal else ""
    return Reply(result, [result.feedback + picture])
