"""An open dictionary. Each query is declared here, once, as a method that calls its game."""

from __future__ import annotations

from ._base import cached
from ._base.commands import declare
from ._base.errors import ArtifactError, InputError, UnknownDictionaryError, phrase, quoted
from ._base.options import (
    BoggleOptions,
    BogglePuzzleOptions,
    ChoiceOptions,
    JudgeWordleOptions,
    LadderOptions,
    PositionOptions,
    PuzzleOptions,
    RunOptions,
    StepOptions,
    WordleOptions,
    begin,
    whole,
)
from ._core import Container
from ._store.snapshot import Snapshot, find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any, Self, Unpack

    from . import results
    from ._base.options import Address, Choices, Clues, Path, Played, Rows, Size, Texts, Word, Words
    from ._boggle.game import Boggle
    from ._core import Trie
    from ._ladder import Ladders
    from ._wordle.game import Game
    from ._wordle.lists import Lists
    from ._words import WordSearch

GAMES, WORDS = "Games", "Words"


class Dictionary(Container):
    """One version of a compiled dictionary. `wordquery.open` makes one.

    It may be shared by threads, used after `fork`, and pickled. Keyword arguments are the command's
    options, and results have the keys of its JSON as attributes.
    """

    def __init__(self, games: _Games) -> None:
        self.name: str = games.snapshot.name
        self.id: str = games.snapshot.manifest["id"]
        self.artifacts: str = games.snapshot.folder
        self._games: _Games | None = games  # None once it is closed

    def pinned(self, **options: Unpack[RunOptions]) -> Dictionary:
        """Return the version that a query would use now, as a dictionary that stays on it.

        One that follows rebuilds checks a new version first, which `seconds` can stop.
        """
        begin(options)
        return Dictionary(self._open())

    def close(self) -> None:
        """Let go of the stores. Queries that are already running finish first."""
        self._games, self._members = None, False

    def _open(self) -> _Games:
        if (games := self._games) is None:
            raise InputError(f"the dictionary {quoted(self.name)} is closed\n  open it again")
        return games

    def _find_members(self) -> Trie:
        return self._open().words.members

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[object, ...]:
        return _reopen, (self._open().snapshot.folder, self.name, self.id)

    def __repr__(self) -> str:
        return f"<wordquery.Dictionary {self.name!r} {self.id}>"

    def __len__(self) -> int:
        return self._open().snapshot.manifest["words"]

    def __iter__(self) -> Iterator[str]:
        return iter(self.list().words)

    def info(self, **options: Unpack[RunOptions]) -> results.DictionaryInfo:
        """Describe this dictionary, with its sources and sizes."""
        from ._store.info import describe

        begin(options).check()
        return describe(self._open().snapshot)

    # Ladders

    @declare("ladder", GAMES, "start end")
    def ladder(
        self,
        start: Word,
        end: Word,
        *,
        all: bool = False,
        limit: int = 1000,
        layers: bool = False,
        **options: Unpack[LadderOptions],
    ) -> results.LadderResult:
        """Find a shortest word ladder, and count how many there are.

        start: The first word.
        end: The last word.
        all: List every shortest ladder, alphabetically.
        limit: The most that --all lists; 0 for no limit.
        layers: Add to the JSON each step's words, and those that may follow each.

        wq ladder ruby gold
        wq ladder cold warm --all --avoid cord
        wq ladder cat horse --moves change,insert,delete
        """
        ladders = self._open().as_typed(start, end, options.get("via")).ladders
        deadline = begin(options, LadderOptions)
        if all or layers:
            return ladders.solve_all(start, end, options, deadline, whole(limit), all, layers)
        return ladders.solve(start, end, options, deadline)

    def ladders(
        self, start: Word, end: Word, **options: Unpack[LadderOptions]
    ) -> Iterator[Sequence[str]]:
        """Yield every shortest ladder, alphabetically, one at a time."""
        ladders = self._open().as_typed(start, end, options.get("via")).ladders
        return ladders.stream(start, end, options, begin(options, LadderOptions))

    @declare("reach", GAMES, "word")
    def reach(self, word: Word, **options: Unpack[StepOptions]) -> results.ReachResult:
        """Count the words that ladders reach from one, and find the farthest.

        word: Where to start.

        wq reach ruby
        """
        return self._open().as_typed(word).ladders.reach(word, options, begin(options, StepOptions))

    @declare("graph", GAMES)
    def graph(
        self, length: int, *, export: Path | None = None, **options: Unpack[RunOptions]
    ) -> results.GraphResult:
        """Describe the ladder graph of one word length.

        length: The number of letters.
        export: Write the graph to a .graphml, .dot or .csv file.

        wq graph --length 4
        wq graph --length 3 --export three.graphml
        """
        from ._ladder.export import export_graph
        from ._ladder.study import statistics

        ladders, length, deadline = self._open().ladders, whole(length), begin(options)
        if export is not None:
            export_graph(ladders, length, export, deadline)
        return statistics(ladders, length, deadline)

    def ladder_graph(self, length: int) -> results.LadderGraph:
        """Return the words of one length, and the stored lists of their neighbours."""
        from ._ladder.study import adjacency

        return adjacency(self._open().ladders, whole(length))

    # Boggle

    @declare("boggle", GAMES, "board")
    def boggle(
        self,
        board: Rows | None = None,
        *,
        random: Size | None = None,
        seed: int | None = None,
        no_paths: bool = False,
        **options: Unpack[BoggleOptions],
    ) -> results.BoggleResult:
        """Find every word on a Boggle board.

        board: Its rows, or a square's letters. [th] is one tile, . a hole, and - standard input.
        random: Roll a board of rows x columns, such as 4x4.
        seed: Roll the same board again.
        no_paths: Leave each word's path empty in the JSON, which is quicker on a large board.

        wq boggle pers latg sine ters
        wq boggle pers/latg/sine/ters --show replastering
        wq boggle --random 5x5 --seed 7
        """
        game = self._open().boggle(options, not no_paths)
        if (board is None) == (random is None):
            raise InputError("give either a board, such as cat/ser, or a size for a random one")
        if random is None:
            return game.solve(game.read(board), game.deadline)
        from ._boggle.dice import solve_random

        return solve_random(game, random, whole(seed))

    def boggle_random(
        self, size: Size = "4x4", *, seed: int | None = None, **options: Unpack[BoggleOptions]
    ) -> results.BoggleResult:
        """Roll a board, and find every word on it."""
        return self.boggle(random=size, seed=seed, **options)

    def boggle_batch(
        self, boards: Texts, *, threads: int | None = None, **options: Unpack[BoggleOptions]
    ) -> Iterator[results.BoardScore]:
        """Yield each board's `score` and `count`, in order."""
        from ._boggle.batch import BatchScorer

        return BatchScorer(self._open().boggle(options), whole(threads)).scores(boards)

    def boggle_stream(
        self,
        chunks: Iterable[bytes],
        *,
        threads: int | None = None,
        **options: Unpack[BoggleOptions],
    ) -> Iterator[Sequence[int]]:
        """Score UTF-8 text that has a board on each line, and arrives in chunks of any size.

        It yields [score, count, score, count...], and answers a chunk before it reads the next.
        """
        from ._boggle.batch import BatchScorer

        scorer = BatchScorer(self._open().boggle(options), whole(threads))
        return scorer.tallies(chunks, "line", skip_blank=True)

    # Wordle

    @declare("wordle next", GAMES, "clues", is_search=True)
    def wordle(
        self, clues: Clues = (), *, top: int = 5, **options: Unpack[PositionOptions]
    ) -> results.WordleResult:
        """Find the best next guess.

        clues: Each is GUESS=COLOURS, in g y b, 2 1 0 or pasted squares; commas between boards.
        top: Rank this many of the best guesses.

        wq wordle crane=bbybg
        wq wordle raise=bbbbb --hard --top 3
        wq wordle crane=bbybg,gbbbb
        wq wordle crane=bybbb --rare
        wq wordle --known ..a.e --has rs --lacks tn
        """
        from ._wordle.advice import advise

        game = self._open().as_typed(clues).wordle(options, PositionOptions)
        return advise(game, game.read(clues), whole(top))

    def wordle_score(
        self, guess: Word, secret: Word, **options: Unpack[RunOptions]
    ) -> results.ScoreResult:
        """Give a guess's colours, by this dictionary's letter rules."""
        from ._wordle import score

        begin(options).check()
        return score(guess, secret, self._open().snapshot.lexicon.spelling)

    @declare("wordle solve", GAMES, "secret", is_search=True)
    def wordle_solve(self, secret: Word, **options: Unpack[WordleOptions]) -> results.GameResult:
        """Play one game against a known secret.

        secret: The word to be found, or one for each board with commas between.

        wq wordle solve pixel
        wq wordle solve cigar,rebut,sissy,humph
        """
        from ._wordle.apps.analysis import solve

        return solve(self._open().as_typed(secret).wordle(options), secret)

    @declare("wordle review", GAMES, "guesses", is_search=True)
    def wordle_review(
        self, guesses: Words, secret: Word, **options: Unpack[WordleOptions]
    ) -> results.ReviewResult:
        """Grade each guess of a played game for skill and luck.

        guesses: The words played, in order.
        secret: The word that was to be found.

        wq wordle review crane moist pixel --secret pixel
        """
        from ._wordle.apps.review import review

        return review(self._open().as_typed(guesses, secret).wordle(options), guesses, secret)

    @declare("wordle assist", GAMES, "clues", is_query=False)
    def wordle_assist(
        self, clues: Clues = (), **options: Unpack[PositionOptions]
    ) -> results.WordleAssistant:
        """Get help with a game, turn by turn.

        clues: Any turns that are already played.

        wq wordle assist --hard
        """
        from ._wordle.apps.assistant import WordleAssistant

        return WordleAssistant(self._open().wordle(options, PositionOptions), clues)

    @declare("wordle play", GAMES, without="opener", is_query=False)
    def wordle_play(
        self, *, adversary: bool = False, seed: int | None = None, **options: Unpack[WordleOptions]
    ) -> results.WordleHost:
        """Play Wordle.

        adversary: Play as in Absurdle, with no fixed secret and no limit on guesses.
        seed: Play the same secret again.

        wq wordle play
        """
        from ._wordle.apps.host import WordleHost

        return WordleHost(self._open().wordle(options), adversary, whole(seed))

    @declare("wordle bench", GAMES, is_search=True)
    def wordle_bench(
        self, secrets: Words | None = None, **options: Unpack[WordleOptions]
    ) -> results.BenchResult:
        """Play every answer, and count the games by their number of guesses.

        secrets: Play these words instead.

        wq wordle bench --strategy entropy
        """
        from ._wordle.apps.analysis import bench

        return bench(self._open().wordle(options), secrets)

    @declare("wordle tree", GAMES, "clues", is_search=True)
    def wordle_tree(
        self, clues: Clues = (), **options: Unpack[PositionOptions]
    ) -> results.TreeResult:
        """Write out a whole strategy.

        clues: Start from this position.

        wq wordle tree crane=bbybg --strategy optimal
        """
        from ._wordle.apps.analysis import tree

        game = self._open().wordle(options, PositionOptions)
        return tree(game, game.read(clues))

    @declare("wordle openers", GAMES, "words", without="opener", is_search=True)
    def wordle_openers(
        self,
        words: Words = (),
        *,
        top: int | None = None,
        checkpoint: Path | None = None,
        scheduler: Address | None = None,
        **options: Unpack[WordleOptions],
    ) -> results.OpenersResult:
        """Rank first guesses by the total of guesses over all answers.

        words: The openers to compare. Default: all with --strategy optimal, else a shortlist.
        top: How many to rank. Default: those named, else 10.
        checkpoint: Save the exact ranking here as it goes, and resume from it.
        scheduler: Run the exact ranking on this Dask cluster.

        wq wordle openers crane slate raise
        wq wordle openers parse+clint crane+spilt
        """
        from ._wordle.apps.openers import rank_openers

        if checkpoint or scheduler:
            options.setdefault("strategy", "optimal")
        game = self._open().wordle(options)
        return rank_openers(game, words, whole(top), checkpoint, scheduler)

    def wordle_matrix(self, length: int = 5, **options: Unpack[RunOptions]) -> results.WordleMatrix:
        """Return every guess's feedback on every answer: the store itself, where there is one."""
        from ._wordle.apps.matrix import matrix_of

        deadline = begin(options)
        return matrix_of(self._open().wordle({"length": length}).start().lists, deadline)

    # Judging

    @declare("judge ladder", GAMES, "words")
    def judge_ladder(
        self, words: Played, end: Word, *, moves: Choices = "change", **options: Unpack[RunOptions]
    ) -> results.LadderJudgement:
        """Say whether a player's ladder is legal, and how to go on.

        words: The start, and then each step.
        end: The word to be reached.
        moves: The steps allowed, from change, insert, delete and anagram.

        wq judge ladder cold cord card --end warm
        """
        from ._ladder.judge import judge

        return judge(self._open().as_typed(words, end).ladders, words, end, moves, begin(options))

    @declare("judge boggle", GAMES, "board")
    def judge_boggle(
        self, board: Rows, words: Played = (), **options: Unpack[BoggleOptions]
    ) -> results.BoggleJudgement:
        """Say which of a player's Boggle words count, and score them.

        board: Its rows, or a square's letters. [th] is one tile, and . a hole.
        words: The player's words: W,W or @FILE.

        wq judge boggle cat/ser --words cat,races,tact
        """
        from ._boggle.judge import judge

        return judge(self._open().boggle(options), board, words)

    @declare("judge wordle", GAMES, "guesses")
    def judge_wordle(
        self,
        guesses: Played = (),
        *,
        secret: Word,
        any_secret: bool = False,
        no_hint: bool = False,
        **options: Unpack[JudgeWordleOptions],
    ) -> results.WordleJudgement:
        """Say whether a player's Wordle guesses are legal, and colour them.

        guesses: The words played, in order.
        secret: The word to be found.
        any_secret: Take a secret that the dictionary lacks, as it may after a rebuild.
        no_hint: Leave out the hint, which takes most of the time.

        wq judge wordle crane salve --secret sable --hard
        """
        from ._wordle.apps.judge import judge

        game = self._open().as_typed(guesses, secret).wordle(options, JudgeWordleOptions)
        return judge(game, guesses, secret, any_secret, not no_hint)

    # Puzzles

    @declare("puzzle ladder", GAMES)
    def puzzle_ladder(
        self,
        length: int = 4,
        steps: int = 5,
        *,
        unique: bool = False,
        seed: int | None = None,
        **options: Unpack[PuzzleOptions],
    ) -> results.LadderResult | results.CalendarResult:
        """Set a ladder of everyday words, or a calendar of them.

        length: The number of letters.
        steps: The steps in its shortest answer.
        unique: Allow only one shortest answer.
        seed: Set the same puzzle again.

        wq puzzle ladder --length 5 --steps 6 --unique
        wq puzzle ladder --count 365 --start 2031-01-01 -o ladders.json
        """
        from ._puzzles.calendar import set_puzzles
        from ._puzzles.ladder import LadderSetter

        terms = {"length": length, "steps": steps, "unique": unique}
        return set_puzzles(LadderSetter, self._open().snapshot, terms, seed, options)

    @declare("puzzle boggle", GAMES, flags={"with_word": "--with"}, is_search=True)
    def puzzle_boggle(
        self,
        size: Size = "4x4",
        *,
        min_score: int = 0,
        max_score: int | None = None,
        with_word: Word | None = None,
        best: bool = False,
        prove: bool = False,
        threads: int | None = None,
        checkpoint: Path | None = None,
        scheduler: Address | None = None,
        seed: int | None = None,
        **options: Unpack[BogglePuzzleOptions],
    ) -> results.BoggleResult | results.CalendarResult:
        """Set a Boggle board with a required word or score, or a calendar of them.

        Without --seconds it searches for 5 seconds a board, for 30 with --best, and to the end
        with --prove.

        size: Rows x columns.
        min_score: The least that it must score.
        max_score: The most that it may score.
        with_word: A word that must be on it.
        best: Search for the highest score, for as long as time allows.
        prove: Search every board of the size, to prove which is the best.
        threads: How many threads the proof uses. Default: one for each core.
        checkpoint: Save the proof here as it goes, and resume from it.
        scheduler: Run the proof on this Dask cluster.
        seed: Set the same puzzle again.

        wq puzzle boggle --min-score 500 --with puzzle
        wq puzzle boggle --size 3x3 --best --seconds 1
        wq puzzle boggle --size 2x3 --best --prove
        wq puzzle boggle --count 7 --min-score 100 --max-score 200 --difficulty easy
        """
        from ._puzzles.boggle import BoggleSetter
        from ._puzzles.calendar import set_puzzles

        prove = bool(prove or checkpoint or scheduler)
        if prove:  # its board is the same each time
            best, seed = True, 0 if seed is None else seed
        if best and (max_score, options.get("difficulty"), options.get("count")) != (None,) * 3:
            raise InputError(
                phrase(
                    "{best} gives one board, with the highest score\n"
                    "  leave out {max_score}, {difficulty} and {count}"
                )
            )
        terms = {
            "size": size,
            "min_score": min_score,
            "max_score": max_score,
            "with_word": with_word,
            "best": best,
            "proof": (whole(threads), checkpoint, scheduler) if prove else None,
        }
        snapshot = self._open().snapshot
        return set_puzzles(BoggleSetter, snapshot, terms, seed, options, BogglePuzzleOptions)

    @declare("puzzle wordle", GAMES)
    def puzzle_wordle(
        self, length: int = 5, *, seed: int | None = None, **options: Unpack[PuzzleOptions]
    ) -> results.SecretResult | results.CalendarResult:
        """Set a Wordle secret that is an everyday word, or a calendar of them.

        length: The number of letters.
        seed: Set the same puzzle again.

        wq puzzle wordle --difficulty hard
        wq puzzle wordle --count 365 --start 2031-01-01 -o secrets.json
        """
        from ._puzzles.calendar import set_puzzles
        from ._puzzles.wordle import WordleSetter

        return set_puzzles(WordleSetter, self._open().snapshot, {"length": length}, seed, options)

    def puzzle_check(
        self, file: Path, *, mend: bool = False, force: bool = False, **options: Unpack[RunOptions]
    ) -> results.CheckResult:
        """Check a calendar against this dictionary, whichever the file names."""
        from ._puzzles.check import check

        return check(file, lambda _: self._open().snapshot, mend, force, options)

    def puzzle_extend(
        self, file: Path, count: int, *, force: bool = False, **options: Unpack[RunOptions]
    ) -> results.CalendarResult:
        """Add puzzles to a calendar from this dictionary, whichever the file names."""
        from ._puzzles.extend import extend

        return extend(file, lambda _: self._open().snapshot, count, force, options)

    # Words

    def lookup(self, text: str, **options: Unpack[RunOptions]) -> str:
        """Return "word", "prefix" or "none"."""
        if options:
            begin(options).check()
        return self._open().words.status(text)

    def facts(self, text: str, **options: Unpack[RunOptions]) -> results.Lookup:
        """Return a text's status and, for a word, `rank`, `common`, its marks and `answer`."""
        begin(options).check()
        return self._open().words.facts(text)

    @declare("lookup", WORDS, "text")
    def lookup_all(self, text: Texts, **options: Unpack[RunOptions]) -> results.LookupResult:
        """Say whether each text is a word, a prefix of one, or neither.

        The JSON adds what the dictionary knows of each word.

        text: What to look up.

        wq lookup hello hel qyxq
        """
        return self._open().words.look_up(text, begin(options))

    def require(self, word: Word) -> str:
        """Return a word as the dictionary spells it, or raise UnknownWordError."""
        return self._open().words.require(word)

    def tiles(self, text: str) -> Sequence[str]:
        """Return what games count as the letters of a text."""
        lexicon = self._open().snapshot.lexicon
        return [*lexicon.spelling.split(lexicon.plain(text))]

    def capitalised(self, tile: str) -> str:
        """Return a tile as a game shows it, with the capital that its language uses."""
        return self._open().snapshot.lexicon.spelling.capitalised(tile)

    @declare("list", WORDS)
    def list(
        self, length: int | None = None, prefix: str = "", **options: Unpack[ChoiceOptions]
    ) -> results.WordsResult:
        """List the words.

        length: Only words of this many letters.
        prefix: Only words that start with these letters.

        wq list --length 5 --prefix qu
        wq list --only laptoin --contains a --min-length 4 --common
        """
        return self._open().words.listed(whole(length), prefix, options)

    @declare("match", WORDS, "pattern")
    def match(self, pattern: str, **options: Unpack[ChoiceOptions]) -> results.WordsResult:
        """Find the words that fit a crossword pattern.

        pattern: ? or . is any letter, * any run, [aeiou] one of those, [^aeiou] any other.

        wq match 'c?o??w??d'
        wq match '[^aeiou]*ight'
        wq match 's???e' --sort common --limit 10
        """
        return self._open().words.match(pattern, options)

    @declare("anagram", WORDS, "letters")
    def anagram(
        self, letters: str, *, partial: bool = False, **options: Unpack[ChoiceOptions]
    ) -> results.WordsResult:
        """Find the words that some letters spell.

        letters: The letters to use. ? is a blank.
        partial: Allow words that use only some of the letters.

        wq anagram retains
        wq anagram 'quiz?' --partial
        wq anagram retains --partial --fits '??t*' --sort length
        """
        return self._open().words.anagram(letters, partial, options)

    @declare("tiles", WORDS, "text")
    def tiles_of(self, text: Texts, **options: Unpack[RunOptions]) -> results.TilesResult:
        """Split each text into the tiles that games count as its letters.

        text: What to split. It need not be a word.

        wq tiles Éclat
        """
        return self._open().words.split(text, begin(options))


class _Games:
    """Each game's view of one version. A game is imported when it is first played."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._wordle_lists: dict[int, Lists] = {}

    def as_typed(self, *typed: object) -> _Games:
        """Return games that print these words as they were typed, and not as their twins."""
        if not self.snapshot.lexicon.twins:
            return self
        snapshot = self.snapshot.as_typed(typed)
        return self if snapshot is self.snapshot else _Games(snapshot)

    @cached
    def words(self) -> WordSearch:
        from ._words import WordSearch

        return WordSearch(self.snapshot)

    @cached
    def ladders(self) -> Ladders:
        from ._ladder import Ladders

        return Ladders(self.snapshot)

    def boggle(self, options: BoggleOptions, with_paths: bool = True) -> Boggle:
        from ._boggle.game import Boggle

        return Boggle(self.snapshot, options, with_paths)

    def wordle(self, options: Any, family: type = WordleOptions) -> Game:
        from ._wordle.game import Game

        return Game(self.snapshot, self._wordle_lists, options, family)


def _build_bundled(folder: str) -> None:
    from wordquery_build.build import build_bundled

    build_bundled(folder)


def _reopen(folder: str, name: str, id: str) -> Dictionary:
    try:
        dictionary = Dictionary(_Games(find(name, folder, _build_bundled)))
    except UnknownDictionaryError:
        dictionary = None
    if dictionary is None or dictionary.id != id:
        raise ArtifactError(
            f"version {id} of the dictionary {quoted(name)} is no longer in {folder}\n"
            "  open the dictionary again, and pass on the new one"
        )
    return dictionary
