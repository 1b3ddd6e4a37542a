"""Judges a player's Boggle words."""

from __future__ import annotations

from wordquery._base import Record
from wordquery._base.judging import Judgement, described, read_moves
from wordquery._base.spelling import FINAL_SIGMA, SIGMA
from wordquery._core import judge_boggle
from wordquery._store.lexicon import OFFENSIVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordquery._base.options import Rows, Words
    from wordquery._store.lexicon import Lexicon

    from .game import Boggle


class JudgedWord(Record):
    """A player's word. One that is not legal has a `fault`, a `reason`, no points and no path."""

    word: str
    legal: bool
    fault: str | None
    score: int
    path: list[list[int]] | None
    reason: str | None


class BoggleJudgement(Judgement):
    """Each of a player's words, and the points of the legal ones."""

    score: int
    words: list[JudgedWord]


def judge(game: Boggle, written: Rows, typed: Words) -> BoggleJudgement:
    words = game.deadline.gather(_judged(game, written, typed))
    at = next((at for at, word in enumerate(words) if not word.legal), None)
    result = BoggleJudgement(legal=at is None, score=sum(word.score for word in words), words=words)
    if at is not None:
        result.at, result.fault, result.reason = at, words[at].fault, words[at].reason
    return result


def _judged(game: Boggle, written: Rows, typed: Words) -> Iterator[JudgedWord]:
    lexicon, over = game.lexicon, game.deadline.over
    words = [_as_listed(lexicon, word) for word in over(read_moves(typed))]
    codes = tuple(map(lexicon.alphabet.encode, over(words)))
    twins = bytes(_which_twin(lexicon, word) for word in over(words))
    tiles, rows, columns = game.grid(game.read(written), game.deadline)
    rulings = judge_boggle(
        game.solver(), tiles, rows, columns, game.rank_limit, codes, twins, game.deadline
    )
    rare = "marked as offensive" if game.rank_limit == OFFENSIVE else "not an everyday word"
    for word, letters, (fault, score, cells) in zip(words, codes, rulings, strict=True):
        name = reason = None
        if fault:
            least = game.rules.min_length
            name, reason = described(fault, word, len(letters), length=least, rare=rare)
        path = [[*divmod(cell, columns)] for cell in cells] or None
        yield JudgedWord(
            word=word, legal=not fault, fault=name, score=score, path=path, reason=reason
        )


def _as_listed(lexicon: Lexicon, typed: str) -> str:
    """A word that is traced on a board has the board's sigmas, and either serves for the other."""
    word = lexicon.as_listed(typed)
    if lexicon.plays_as and not lexicon.has(word):
        medial = word.replace(FINAL_SIGMA, SIGMA)
        usual = medial[:-1] + FINAL_SIGMA if medial.endswith(SIGMA) else medial
        return next(filter(lexicon.has, (usual, medial)), word)
    return word


def _which_twin(lexicon: Lexicon, word: str) -> int:
    forms = lexicon.with_twins([word]) if lexicon.twins else []
    return min(forms.index(word), 255) if word in forms else 0
