"""`verify`, `pack` and `unpack` refuse stores that have right checksums but make no sense."""

import shutil
from array import array
from itertools import accumulate, chain, pairwise, product
from pathlib import Path
from random import Random

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import word_sets, wq
from tampering import Tampered, build_sample
from twins import structure as twin
from wordquery import DamagedError, NewerFormatError, OutOfTimeError, pipeline
from wordquery._base.deadline import NO_DEADLINE, Deadline
from wordquery._core import (
    Alphabet,
    Array,
    Trie,
    WordTable,
    build_ladder,
    build_trie,
    checksums,
    fits,
    is_sound_ladder,
    numbers_ascend,
    words_ascend,
)
from wordquery._store import manifest
from wordquery._store.snapshot import Snapshot
from wordquery_build.structure import CHECKS, _Checker


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return build_sample(tmp_path_factory.mktemp("sample"))


@pytest.fixture
def tampered(sample):
    return Tampered(shutil.copytree(sample, "a/english"))


@pytest.mark.parametrize(
    ("stage", "path", "value"),
    [
        ("lexicon", ["meta", "alphabet"], "abcdeghmostz\x1b"),
        ("lexicon", ["meta", "counts", 3], 2),
        ("lexicon", ["words/3", 0], 9),
        ("lexicon", ["words/1", 0], 200),
        ("lexicon", ["ranks/3"], b""),
        ("trie", ["nodes", 0], 0),  # the root is its own child
        ("trie", ["nodes", 11], 0),  # "a" is no longer a word
        ("trie", ["dawg", 1], 0),
        ("trie", ["meta", "letter_counts", 0], 1),
        ("ladder", ["meta"], {}),
        ("ladder", ["meta", "edges", 3], 1),
        ("ladder", ["change/3/targets", 0], 0),
        ("ladder", ["change/3/offsets", 4], 200),
        ("ladder", ["insert/3/targets", 0], 3),
        ("ladder", ["anagram/3/rows", 0], 1),
        ("ladder", ["components/3", 0], 1),
        ("ladder", ["sizes/3", 0], 9),
        ("wordle", ["meta", "matrices"], [4]),
        ("wordle", ["answers/3", 0], 5),
        ("wordle", ["matrix/3", 0], 0),
        ("wordle", ["opening/3"], b""),
        ("strategy", ["meta", "opener"], "cat"),
        ("strategy", ["tree/hard", 1], 1),
        ("strategy", ["tree/normal", 2], {}),
    ],
)
def test_nonsense_is_named_and_never_installed(tampered, stage, path, value):
    container = tampered.stores[stage]
    for key in path[:-1]:
        container = container[key]
    container[path[-1]] = value
    tampered.seal(stage)
    tampered.pack("bad.wq")
    for refuse in (
        lambda: pipeline.verify(artifacts="a"),
        lambda: pipeline.pack("again.wq", artifacts="a"),
        lambda: pipeline.unpack("bad.wq", artifacts="b"),
    ):
        with pytest.raises(DamagedError, match=rf"(/|its ){stage}\b"):
            refuse()
    assert not list(Path("b").iterdir()) and not Path("again.wq").exists()


def test_the_advice_repairs_nonsense(tampered):
    tampered.stores["lexicon"]["meta"] = None
    tampered.seal("lexicon")
    done = wq("list", "--artifacts", "a")
    assert done.returncode == 3 and "wq build --force" in done.stderr
    Path("english.txt").write_text("cat")
    pipeline.build("english.txt", artifacts="a", force=True)
    assert pipeline.verify(artifacts="a").ok


def test_a_step_with_no_step_back_is_not_read_as_a_ladder(tampered):
    words = wordquery.open(artifacts="a").list(3).words
    offsets, targets = (tampered.numbers("ladder", f"change/3/{k}") for k in ("offsets", "targets"))
    for word in ("cag", "cot"):
        for at in range(*offsets[words.index(word) :][:2]):
            targets[at] = words.index("cog")
    tampered.seal("ladder")
    with pytest.raises(DamagedError):
        wordquery.open(artifacts="a").ladder("cat", "dog")


@pytest.mark.parametrize("stage", CHECKS)
def test_each_check_obeys_the_deadline(sample, stage):
    stores = Snapshot(str(sample.parent), sample.name).stores
    assert CHECKS[stage](_Checker(stores, NO_DEADLINE), stores[stage])
    with pytest.raises(OutOfTimeError):
        CHECKS[stage](_Checker(stores, Deadline(end=0)), stores[stage])


@pytest.mark.parametrize(
    "unknown",
    [
        {1: "one", None: 2, (1, 2): 3, b"x": {4: 5}},
        msgpack.Timestamp(1),
        msgpack.Timestamp(1 << 40, 5),
        1.5,
        [msgpack.ExtType(7, bytes(size)) for size in (0, 1, 2, 3, 4, 8, 16, 256, 70_000)],
    ],
)
def test_an_unknown_key_of_a_manifest_may_hold_anything(tampered, unknown):
    def write(**changes):
        fields = {"later": unknown, 5: 6, **tampered.manifest, **changes}
        body = msgpack.packb(fields, use_single_float=True)[: -manifest.CHECKSUM_SIZE]
        return path.write_bytes(body + manifest.checksum(body))

    path = tampered.folder / manifest.FILE_NAME
    write()
    pipeline.pack("later.wq", artifacts="a")
    pipeline.unpack("later.wq", artifacts="b")
    assert "cat" in wordquery.open(artifacts="b")
    assert Path("b/english", manifest.FILE_NAME).read_bytes() == path.read_bytes()
    write(format=manifest.FORMAT + 1)
    with pytest.raises(NewerFormatError):
        wordquery.open(artifacts="a")


@pytest.mark.parametrize(
    ("shape", "fitting", "others"),
    [
        (int, [0, -1], [True, 1.0, None]),
        (range(1, 3), [1, 2], [0, 3, True, 1.0]),
        ([str], [[], ["a", "b"]], ["a", ["a", 1]]),
        ((int, str), [[1, "a"]], [[1], ["a", 1], [1, "a", 1]]),
        ({"a": int, "b?": str}, [{"a": 1, "c": 1}, {"a": 1, "b": ""}], [{}, {"a": 1, "b": 1}, []]),
        ({str: int}, [{}, {"a": 1}], [{"a": 1, "b": ""}]),
        (str.isalpha, ["a"], ["1"]),
    ],
)
def test_shapes(shape, fitting, others):
    assert [value for value in fitting + others if fits(value, shape)] == fitting


def u32(numbers):
    return array("I", numbers).tobytes()


def packed(rows):
    return u32(accumulate(map(len, rows), initial=0)), u32(chain(*rows))


def test_ascending_matches_the_twin():
    for items in chain(*(product(range(4), repeat=count) for count in range(5))):
        assert numbers_ascend(u32(items), 3) == all(a < b for a, b in pairwise([*items, 3]))
        if len(items) == 4:
            assert words_ascend(bytes(items), 2, 3) == (items[:2] < items[2:] and 3 not in items)


def as_array(data):
    return Array(data, checksums(data), "")


def stored(lists):
    parts = (packed(part) if i in (0, 4, 5, 6) else [u32(part)] for i, part in enumerate(lists))
    return list(chain(*parts))


def altered(part, random):
    """Return a list of numbers, or of rows, with one item changed, added or dropped."""
    at, is_rows = random.randrange(len(part) + 1), bool(part) and isinstance(part[0], list)
    if is_rows and at < len(part) and random.random() < 0.9:
        return [*part[:at], altered(part[at], random), *part[at + 1 :]]
    new = random.choice([[], [[] if is_rows else random.randrange(5)]])
    return [*part[:at], *new, *part[at + random.randrange(2) :]]


@pytest.mark.parametrize("seed", range(40))
def test_ladder_lists_are_built_and_checked_as_their_twins_are(seed):
    random = Random(seed)
    words, shorter, others = (
        sorted(random.sample(list(product(range(3), repeat=length)), count))
        for length, count in [(3, 5), (2, 3), (3, 5)]
    )
    codes, fewer = (as_array(bytes(chain(*some))) for some in (words, shorter))
    lists = twin.build(words, shorter)
    assert list(map(bytes, build_ladder(3, codes, fewer, 15, NO_DEADLINE))) == stored(lists)
    foreign = twin.build(others, shorter)  # these agree with each other, but not with the words
    cases = [lists, [*foreign[:3], *lists[3:]], [*lists[:5], *foreign[5:]]]
    for at in list(range(len(lists))) * 10:
        cases.append([*lists[:at], altered(lists[at], random), *lists[at + 1 :]])
    for case in cases:
        found = is_sound_ladder(3, [codes, None, *map(as_array, stored(case))], fewer, NO_DEADLINE)
        assert found == twin.are_sound(words, shorter, *case)


@given(word_sets("\0\1\2"), st.text("\0\1\2", min_size=1, max_size=4))
def test_a_trie_passes_only_with_its_own_words(words, changed):
    def array(data):
        return Array(data, checksums(data), "damaged")

    def counts(listed):
        codes = {n: "".join(w for w in listed if len(w) == n).encode() for n in range(1, 5)}
        tables = [(WordTable(alphabet, array(each), n), None) for n, each in codes.items()]
        return Trie(alphabet, array(nodes), tables=tables).checked_letter_counts(NO_DEADLINE)

    alphabet = Alphabet("abc")
    nodes, built = build_trie(b"".join(word.encode() + b"\xff" for word in words), 3)
    assert counts(words) == built == ["".join(words).count(chr(code)) for code in range(3)]
    with pytest.raises(DamagedError):
        counts(sorted({changed} ^ set(words)))


@pytest.mark.parametrize("listed", [b"\1\xff\0\xff", b"\0\xff\0\xff", b"\xff", b"\0", b"\3\xff"])
def test_a_trie_is_built_only_from_a_sound_list(listed):
    with pytest.raises(ValueError, match="refused"):
        build_trie(listed, 3)


@pytest.mark.parametrize("tiles", [[], ["gs", "at"], ["gs", "og"]])
def test_letter_rules_that_do_not_fit_the_words_are_damage(tiles):
    tampered = Tampered(build_sample(Path("a"), tiles=["gs"]))
    tampered.stores["lexicon"]["meta"]["rules"]["tiles"] = tiles
    tampered.seal("lexicon")
    with pytest.raises(DamagedError, match="/lexicon"):
        pipeline.verify(artifacts="a")
    with pytest.raises(DamagedError, match="/lexicon"):
        wordquery.open(artifacts="a").wordle(length=3, top=100)
