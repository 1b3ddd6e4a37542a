import random
from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import MANY_LETTERS, compile_words, word_sets, wq
from twins import boggle as twin
from wordquery import InputError, LimitError, UnknownWordError
from wordquery._base.deadline import NO_DEADLINE
from wordquery._base.spelling import Spelling
from wordquery._boggle.dice import DICE
from wordquery._core import Array, BoggleSolver, Trie, checksums
from wordquery.results import BoggleResult

TRIE_BYTES_PER_CODE = 10_000  # as in core/boggle/solver.c
LETTERS = "abquж"
TILES = st.sampled_from([*LETTERS, *"aabb.z", "qu", "ab", "baa"])
BOARDS = st.tuples(st.integers(1, 6), st.integers(1, 6)).flatmap(
    lambda size: st.lists(
        st.lists(TILES, min_size=size[1], max_size=size[1]), min_size=size[0], max_size=size[0]
    )
)


def write_board(board):
    return BoggleResult(board=board, _spelling=Spelling()).written


@given(
    word_sets(LETTERS, longest=6, least=25),
    st.booleans(),
    st.lists(BOARDS, min_size=1, max_size=4),
    st.integers(1, 4),
    st.sampled_from(["classic", "big", "wordhunt"]),
)
def test_boards_and_batches_match_the_twin(simd, words, wide, boards, min_length, scoring):
    words = [*words, *MANY_LETTERS[: 200 * wide], *"cdefghijklmnoprstvwxyàáâãäå"[: 30 * wide]]
    dictionary, rules = compile_words(words), {"min_length": min_length, "scoring": scoring}
    tallies = dictionary.boggle_batch(map(write_board, boards), **rules)
    for board, tally in zip(boards, tallies, strict=True):
        expected = twin.solve(words, board, min_length)
        result = dictionary.boggle(board, **rules)
        assert [(w.word, w.path, w.score) for w in result.words] == [
            (word, path, twin.points(word, scoring)) for word, path in expected.items()
        ]
        assert (tally.score, tally.count) == (result.score, result.count)
        assert result.score == sum(twin.points(word, scoring) for word in expected)
        assert dictionary.boggle(write_board(board)).board == board


def check_every_kernel(words, board):
    """A solver searches depth first while its trie is large beside its boards. Once it uses
    vectors, listing and scoring have different kernels."""
    dictionary, expected = compile_words(words), twin.solve(words, board, 2)
    game = dictionary._open().boggle({"min_length": 2})
    grid = game.grid(board, NO_DEADLINE)
    nodes = bytes(game.snapshot.stores["trie"].array("nodes").read())
    for padding in (2 * len(grid[0]) * TRIE_BYTES_PER_CODE, 0):
        padded = nodes + bytes(padding)
        trie = Trie(game.lexicon.alphabet, Array(padded, checksums(padded), ""))
        solver = BoggleSolver(trie, {}, 2, game.rules.points)
        if not padding:
            solver.score(b"\xff" * 900, 30, 30, 0, NO_DEADLINE)
        found = solver.words(*grid, 0, True, NO_DEADLINE)
        assert [(word, path) for word, _, path, _ in found] == list(expected.items())
        tally = sum(map(twin.points, expected)), len(expected)
        assert solver.score(*grid, 0, NO_DEADLINE) == tally
    return expected


def walk(generator, rows, columns):
    """Return cells that keep to one direction for a while, and that may repeat."""
    path, step = [(generator.randrange(rows), generator.randrange(columns))], (0, 0)
    for _ in range(generator.choice([2, 4, 6, 30])):
        row, column = path[-1][0] + step[0], path[-1][1] + step[1]
        is_on_board = 0 <= row < rows and 0 <= column < columns
        path += [(row, column)] * (is_on_board and step != (0, 0))
        if not is_on_board or step == (0, 0) or generator.random() < 0.15:
            step = generator.randint(-1, 1), generator.randint(-1, 1)
    return path


@pytest.mark.parametrize("letters", [9, 32, 64, 90, 128, 150, 190, 210, 250])
@pytest.mark.parametrize(
    ("rows", "columns"), [(4, 4), (5, 5), (2, 7), (2, 15), (16, 1), (8, 8), (1, 20), (11, 18)]
)
def test_every_kernel_matches_the_twin_at_every_size(simd, letters, rows, columns):
    generator, alphabet = random.Random(letters + rows), MANY_LETTERS[:letters]
    some = alphabet[: generator.choice([32, letters])]
    board = [
        [
            "".join(generator.choices(some, k=generator.choice([1] * 9 + [2, 3])))
            for _ in range(columns)
        ]
        for _ in range(rows)
    ]
    walks = [walk(generator, rows, columns) for _ in range(80)]
    spelled = {"".join(board[r][c] for r, c in path)[:100] for path in walks}
    words = {*alphabet, *spelled, *(word[:-1] or word for word in spelled)}
    assert 10 < len(check_every_kernel(sorted(words), board)) < len(words - {*alphabet})


def test_a_path_may_reach_a_cell_8_away_but_may_not_return_to_its_own(simd):
    board = [list("abcdefghijkl"), list("mnopqrstuvwx")]
    words = ["abcdefghijkl", "abcdefghijvutsrqponm", "abcdefghijvutsrqponma", "abcdefghiji"]
    assert list(check_every_kernel(words, board)) == words[:2]


@pytest.mark.parametrize(("side", "longest"), [(5, 5), (7, 5), (9, 4), (9, 7)])
def test_a_board_with_more_paths_than_a_queue_holds_is_solved_whole(simd, side, longest):
    board = [["a"] * side for _ in range(side)]
    board[-1][-1] = "b"
    assert len(check_every_kernel(["a" * longest, "baa", "aab", "bab"], board)) == 3


def test_paths_may_be_left_out(english):
    full, bare = english.boggle("cat/ser"), english.boggle("cat/ser", no_paths=True)
    assert [dict(word) for word in bare.words] == [dict(w, path=[]) for w in full.words]
    assert wq("boggle", "cat/ser", "--no-paths", "--show", "cat").returncode == 2


@given(
    st.integers(1, 5),
    st.integers(1, 5),
    st.sampled_from(["/", " ", "", ", "]),
    st.sampled_from(["", "", " ", ","]),
    st.booleans(),
    st.data(),
)
def test_the_quick_line_parser_agrees_with_the_full_one(
    english, rows, columns, separator, gap, plain_q, data
):
    row = st.text("aeqsturQE", min_size=columns, max_size=columns + data.draw(st.booleans()))
    step = data.draw(st.integers(1, 3))
    line = separator.join(
        gap.join(text[at : at + step] for at in range(0, len(text), step))
        for text in data.draw(st.lists(row, min_size=rows, max_size=rows))
    )

    def outcome(solve):
        try:
            result = solve()
        except InputError:
            return None
        return result.score, result.count

    quick = outcome(lambda: next(english.boggle_batch([line], plain_q=plain_q)))
    assert quick == outcome(lambda: english.boggle(line, plain_q=plain_q))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"fold_accents": True},
        {"case": "keep"},
        {"language": "tr"},
        {"map": "éж=a,ß=ss"},
        {"map": "u=ж"},
    ],
    ids=str,
)
def test_a_batch_reads_other_letters_as_a_single_board_does(options):
    letters, generator = "aéжßσςıiqu", random.Random(1)
    words = {"".join(generator.choices(letters, k=generator.randint(3, 4))) for _ in range(2000)}
    dictionary = compile_words(sorted(words), **options)
    boards = ["".join(generator.choices(letters * 4 + "ÉЖΣIİñ", k=9)) for _ in range(300)]
    boards = [f"{board}/" for board in boards[:100]] + [
        b for b in boards if "ß" not in b and "éж" not in b.lower()
    ]
    singly = [(result.score, result.count) for result in map(dictionary.boggle, boards)]
    assert [(t.score, t.count) for t in dictionary.boggle_batch(boards)] == singly
    assert sum(count for _, count in singly) > 1000


@pytest.mark.parametrize(
    "written",
    [
        "qat/ser/ind",
        "QAT SER IND",
        "qatserind",
        "quatserind",
        "Quat ser ind",
        "Qu A T\r\nS E R\r\nI N D\r\n",
        "q,a,t/s,e,r/i,n,d",
        "qu, a, t, s, e, r, i, n, d",
        "qat,ser,ind",
        "[qu]at/ser/ind",
        ["qat", "s e r", "ind"],
        list("qatserind"),
    ],
)
def test_a_board_may_be_written_in_many_ways(english, written):
    assert english.boggle(written).board == [["qu", "a", "t"], ["s", "e", "r"], ["i", "n", "d"]]


@pytest.mark.parametrize(
    ("written", "board"),
    [
        ("qu/at", [["qu", "u"], ["a", "t"]]),
        ("[q]a/[th].", [["q", "a"], ["th", "."]]),
        ("th e/a n", [["th", "e"], ["a", "n"]]),
        *(
            (written, [["th", "er"], ["an", "in"]])
            for written in (
                "th,er/an,in",
                "th er/an in",
                "TH, ER\nAN, IN\n",
                "|th|er|\n|an|in|",
                "th\ter\r\nan\tin",
                "th,er an,in",
                "th er | an in",
                "th er, an in",
                ["th,er", "an,in"],
            )
        ),
        ("t h er/an e in", [["t", "h", "er"], ["an", "e", "in"]]),
        ("t,h,er an,e,in", [["t", "h", "er"], ["an", "e", "in"]]),
        ("ing,qu/.,[tion]", [["ing", "qu"], [".", "tion"]]),
        ("tion a b/cde", [["tion", "a", "b"], ["c", "d", "e"]]),
        ("th er an e", [["th", "er"], ["an", "e"]]),
        ("th er an", [["t", "h"], ["e", "r"], ["a", "n"]]),
        ("cat/", [["c", "a", "t"]]),
        (["c", "a", "t"], [["c"], ["a"], ["t"]]),
    ],
)
def test_unusual_tiles_and_shapes(english, written, board):
    assert english.boggle(written).board == board


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("abc/de", "ragged: row 2 has 2 tiles, and row 1 has 3"),
        ("quite/sern/lad/mpsa", "row 3 has 3 tiles, and 3 rows have 4"),
        ("per/latg/sine/ters", "row 1 has 3 tiles, and 3 rows have 4"),
        ("sern/quite/mpsa/l", "row 4 has 1 tile, and 3 rows have 4"),
        ([["a"], ["b", "c"], ["d", "e"]], "row 1 has 1 tile, and 2 rows"),
        ("th e r/an in", "row 2 has 2 tiles"),
        ("pers latg/sine ters", '"pers" is a tile or a row'),
        ("abcde", "square"),
        ("", "empty"),
        ("a1/bc", '"1"'),
        ("a[b/cd", r"\["),
        ("[]a/bc", "tile"),
        ("a" * 501 + "/", "limit"),
    ],
)
def test_a_bad_board_names_its_fault(english, written, message):
    with pytest.raises(InputError, match=message):
        english.boggle(written)


def test_a_large_board_has_true_paths(english):
    result = english.boggle_random("100x100", seed=1)
    assert result.count > 10_000
    for word in result.words[::50]:
        assert "".join(result.board[r][c] for r, c in word.path) == word.word


def test_a_board_of_one_letter_does_not_try_every_path(simd):
    dictionary = compile_words(["a" * n for n in range(3, 27)] + ["a" * 20 + "b"])
    assert (
        dictionary.boggle("a" * 25).count == next(dictionary.boggle_batch(["a" * 25])).count == 23
    )


def test_a_seed_rolls_the_same_real_dice_everywhere(english):
    assert write_board(english.boggle_random("4x4", seed=1).board) == "eero/sdhh/aeds/tewh"
    for size, dice in DICE.items():
        assert len(dice.split()) == size[0] * size[1]
        rolls = [write_board(english.boggle_random(size, seed=seed).board) for seed in range(200)]
        assert all(
            sum(map(roll.count, "kqxz")) <= sum(bool(set(d) & set("kqxz")) for d in dice.split())
            for roll in rolls
        )


def test_other_languages_follow_their_own_letters():
    board = compile_words("ééé éée").boggle_random("4x4", seed=1).board
    tiles = [tile for row in board for tile in row]
    assert set(tiles) <= {"e", "é"} and tiles.count("é") > 8


def test_a_batch_keeps_its_order_on_threads(english):
    generator = random.Random(1)
    boards = ["".join(generator.choices("aeinrstlq.", k=9)) for _ in range(3000)]
    assert [t.score for t in english.boggle_batch(boards, threads=3)] == [
        english.boggle(b).score for b in boards
    ]


def test_a_batch_refuses_a_board_over_the_limit(english):
    with pytest.raises(LimitError):
        next(english.boggle_batch(["a" * 501 + "/" + "a" * 501]))


def test_a_batch_streams_and_names_a_bad_board(english):
    assert len(list(islice(english.boggle_batch("cat/xxx" for _ in count()), 5))) == 5
    tallies = english.boggle_batch(["cat/xxx", "cat/x"])
    assert next(tallies).count > 0
    with pytest.raises(InputError, match="board 2: the board is ragged"):
        next(tallies)


@pytest.mark.parametrize(
    ("size", "word", "score"),
    [
        ("4x4", "puzzle", 900),
        ("2x3", "queens", 0),
        ("4x4", "incomprehensible", 0),
        ("3x3", "qintar", 0),
    ],
)
def test_a_puzzle_has_its_word_and_score(english, size, word, score):
    puzzle = english.puzzle_boggle(size, with_word=word, min_score=score, seed=1, seconds=100)
    assert word in [found.word for found in puzzle.words] and puzzle.score >= score
    assert puzzle == english.puzzle_boggle(
        size, with_word=word, min_score=score, seed=1, seconds=100
    )


def test_a_puzzle_has_no_offensive_word():
    dictionary = compile_words("tar art rat tat", offensive="rat")
    for seed in range(10):
        assert [
            w.word for w in dictionary.puzzle_boggle("1x4", min_score=1, seed=seed).words
        ].count("rat") == 0


def test_a_puzzle_that_cannot_be_set_says_why(english):
    assert "needs 6 tiles" in english.puzzle_boggle("2x2", with_word="puzzle").reason
    assert "cannot score" in english.puzzle_boggle("2x2", min_score=10_000).reason
    assert "found no" in english.puzzle_boggle("4x4", min_score=20_000, seconds=0.2).reason
    with pytest.raises(UnknownWordError):
        english.puzzle_boggle(with_word="qqqq")
    with pytest.raises(LimitError):
        english.puzzle_boggle("4x501")


def test_a_size_may_be_any_iterable_of_sides(english):
    assert english.boggle_random(iter([3, 4]), seed=1) == english.boggle_random("3x4", seed=1)


def test_a_sigma_alone_is_either_sigma_and_a_longer_tile_is_exact():
    words = compile_words("ασο αςο οσα ααςι αασι")
    for sigma in "σς":
        assert [w.word for w in words.boggle([["α", sigma, "ο"]]).words] == ["αςο", "ασο", "οσα"]
    assert words.boggle([["α", "α", ".", "α", "α", "ςι"]]).longest == ["ααςι"]


def test_a_board_lists_no_more_words_than_an_answer_has_room_for(english):
    board = "pers/latg/sine/ters"
    game = english._open().boggle({})
    grid = game.grid(game.read(board), game.deadline)
    assert len(game.solver().words(*grid, 0, True, game.deadline, 7)) == 7
    whole = english.boggle(board)
    assert english.boggle(board, max_bytes=len(wordquery.to_json(whole))) == whole
    with pytest.raises(wordquery.LimitError):
        english.boggle(board, max_bytes=1000)
