"""Random boards."""

from __future__ import annotations

from _bisect import bisect_right

from wordquery._base.random import Random

from . import in_rows, read_size
from .game import Boggle
from .results import BoggleResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._base.options import Size

# The English game's dice: Boggle as sold since 1987, and Big Boggle. A "q" face is Qu.
DICE = {
    (4, 4): "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw "
    "eiosst elrtty himnqu hlnnrz",
    (5, 5): "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw ceiilt ceilpt "
    "ceipst ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu",
}
ONE_ACCENT_IN = 500  # English lists have far fewer letters outside a-z; French or German, far more


class Dice:
    def __init__(self, boggle: Boggle, random: Random) -> None:
        self._rules, self._random, self._deadline = boggle.rules, random, boggle.deadline
        self._letters, counts = boggle.lexicon.tiles, boggle.meta["letter_counts"]
        self._cumulative = [sum(counts[: code + 1]) for code in range(len(counts))]
        accented = sum(
            n for letter, n in zip(self._letters, counts, strict=True) if not letter.isascii()
        )
        spelling = boggle.lexicon.spelling
        self._is_english = (
            accented * ONE_ACCENT_IN < sum(counts)
            and spelling.language in (None, "en")
            and spelling.ascii_is_simple
        )

    def tile(self) -> str:
        """Return a tile, each letter as often as it occurs in the dictionary."""
        code = bisect_right(self._cumulative, self._random.below(self._cumulative[-1]))
        return self._rules.tile(self._letters[code])

    def roll(self, rows: int, columns: int) -> list[str]:
        if not self._is_english or (rows, columns) not in DICE:
            return [self.tile() for _ in self._deadline.over(range(rows)) for _ in range(columns)]
        dice = DICE[rows, columns].split()
        self._random.shuffle(dice)
        return [self._rules.tile(die[self._random.below(6)]) for die in dice]


def solve_random(boggle: Boggle, size: Size, seed: int | None) -> BoggleResult:
    (rows, columns), random = read_size(size), Random(seed)
    result = boggle.solve(
        in_rows(Dice(boggle, random).roll(rows, columns), columns), boggle.deadline
    )
    result.seed = random.seed
    return result
