"""wordle next, score, solve and review, and what all the Wordle commands share."""

from __future__ import annotations

from wordquery._base.spelling import normalise, split_words
from wordquery._cli.context import Context, Reply
from wordquery._cli.declaration import shares
from wordquery._cli.text import counted, shown_tile, wrapped
from wordquery._wordle.rules import feedback, read_clues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from wordquery._wordle.results import WordleResult

MOST_LISTED = 60
# The marks let tiles be read without colour.
TILES = {"g": ("[{}]", "1;30;42"), "y": ("({})", "1;30;43"), "b": (" {} ", "1;37;100")}
LEGEND = "[A] is green, (A) is yellow, and a bare letter is grey."


def game_options(
    *,
    length: int | None = None,
    strategy: str | None = None,
    hard: bool = False,
    strict: bool = False,
    answers_only: bool = False,
    avoid: list[str] | None = None,
    opener: str | None = None,
    max_guesses: int | None = None,
    seconds: float | None = None,
    threads: int | None = None,
) -> None:
    """
    length: Letters in a word. Default: that of the words given, else 5.
    strategy: minimax (the default), entropy or optimal.
    hard: Keep greens in place, and use every revealed letter.
    strict: Guess only words that fit every clue.
    answers_only: Guess only remaining candidates.
    avoid: Words that are neither candidates nor suggested: W,W or @FILE.
    opener: The first guess.
    max_guesses: Guesses in a game. Default: 6.
    seconds: Stop a search after this long, with its best so far.
    threads: How many to use. Default: one a core.
    """


def for_api(context: Context, options: dict[str, Any]) -> dict[str, Any]:
    """Return the options that were given, with any @FILE of words to avoid read."""
    avoid = []
    for text in options["avoid"] or []:
        avoid += words_in_file(context, text[1:]) if text.startswith("@") else split_words(text)
    return {key: value for key, value in options.items() if value is not None} | {"avoid": avoid}


def words_in_file(context: Context, path: str) -> list[str]:
    context.not_in_batch("reading a file")
    from wordquery._cli.inputs import read_words

    words, skipped = read_words(path)
    if skipped:
        context.progress.note(
            f"note: skipped {counted(skipped, 'line')} of {path} that held no word"
        )
    return words


def tiles(context: Context, guess: str, shown: str) -> str:
    return "".join(
        context.paint(TILES[colour][0].format(shown_tile(letter)), TILES[colour][1])
        for letter, colour in zip(guess, shown, strict=True)
    )


@shares(game_options)
def next_guess(
    context: Context, clues: list[str] | None = None, *, top: int | None = None, **options: Any
) -> Reply:
    """Find the best next guess.

    clues: Each is GUESS=COLOURS, in g y b, 2 1 0 or pasted squares; commas between boards.
    top: Show this many of the best guesses.

    wq wordle crane=bbybg
    wq wordle raise=bbbbb --hard --top 3
    wq wordle crane=bbybg,gbbbb
    """
    result = context.words.wordle(
        clues or (), top=5 if top is None else top, **for_api(context, options)
    )

    def lines() -> Iterator[str]:
        for guess, boards in read_clues(clues or (), context.words._snapshot.lexicon.normalise):
            yield "  ".join(tiles(context, guess, shown) for shown in boards)
        yield from advice_lines(result)
        if top is not None and result.top:
            width = max(len(result.top[0].guess), len("guess"))
            yield f"{'guess':<{width}}  worst case  entropy  expected remaining"
            for g in result.top:
                figures = f"{g.worst_case:>10,}  {g.entropy:>7.3f}  {g.expected_remaining:>18.2f}"
                yield f"{g.guess:<{width}}  {figures}"

    return Reply(result, lines(), answered=result.guess is not None)


def advice_lines(result: WordleResult, most_listed: int = MOST_LISTED) -> Iterator[str]:
    if result.solved:
        yield "solved"
        return
    if result.fallback:
        yield "no listed answer fits, so this falls back on the dictionary's other words"
    for number, board in enumerate(result.boards or [], 1):
        label = f"board {number}: "
        yield from (
            [label + "solved"] if board.solved else _listing(label, board.candidates, most_listed)
        )
    if result.remaining and not result.boards:
        yield from _listing("", result.candidates, most_listed)
    if result.others:
        yield from wrapped(_shortened(result.others, most_listed), "other words that fit: ")
    if result.guess is not None:
        yield f"guess: {result.guess} (leaves at most {result.worst_case:,})"
    if result.total is not None:
        yield total_line(result.total, result.remaining, bool(result.proven))
    if result.reason:
        yield result.reason


def total_line(total: int, games: int, proven: bool) -> str:
    totals = f"{counted(total, 'guess', 'guesses')} for {counted(games, 'secret')}"
    return f"{totals}, {total / games:.4f} each" + (": proven optimal" if proven else "")


def _listing(label: str, candidates: list[str], most: int) -> Iterator[str]:
    label += counted(len(candidates), "candidate")
    yield from wrapped(candidates, label + ": ") if 0 < len(candidates) <= most else [label]


def _shortened(words: list[str], most: int) -> list[str]:
    return words if len(words) <= most else [*words[:most], f"and {len(words) - most:,} more"]


def score(context: Context, guess: str, secret: str) -> Reply:
    """Give a guess's colours. It needs no dictionary.

    guess: The word played.
    secret: The word to be found.

    wq wordle score paper apple
    """
    shown = "".join("byg"[digit] for digit in feedback(guess, secret))
    picture = "  " + tiles(context, normalise(guess), shown) if context.on_terminal else ""
    return Reply({"feedback": shown}, [shown + picture])


@shares(game_options)
def solve(context: Context, secret: str, **options: Any) -> Reply:
    """Play one game against a known secret.

    secret: The word to be found.

    wq wordle solve pixel
    """
    result = context.words.wordle_solve(secret, **for_api(context, options))

    def lines() -> Iterator[str]:
        for turn in result.guesses:
            left = "solved" if turn.guess == result.secret else f"{turn.remaining:,} left"
            clue = f"{turn.guess}={turn.feedback}"
            yield f"{tiles(context, turn.guess, turn.feedback)}  {clue}  {left}"
        if result.fallback:
            yield f"{result.secret} is no listed answer, so this fell back on the other words"
        if result.reason:
            yield result.reason

    return Reply(result, lines(), answered=bool(result.guesses))


@shares(game_options)
def review(context: Context, guesses: list[str], *, secret: str, **options: Any) -> Reply:
    """Grade each guess of a played game for skill and luck.

    guesses: The words played, in order.
    secret: The word that was to be found.

    wq wordle review crane moist pixel --secret pixel
    """
    result = context.words.wordle_review(guesses, secret, **for_api(context, options))

    def lines() -> Iterator[str]:
        yield f"{'':<{3 * len(result.secret)}}  {'left':>6}  skill  luck  best"
        for t in result.turns:
            grades = f"{t.remaining:>6,}  {t.skill:>5}  {t.luck:>4}  {t.best}"
            yield f"{tiles(context, t.guess, t.feedback)}  {grades}"

    return Reply(result, lines())
