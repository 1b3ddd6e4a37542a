"""Runs every query on dictionaries that have right checksums and random nonsense in them.

`python tests/nonsense.py FIRST_SEED LAST_SEED SAMPLES` works in the current folder. It is a program
of its own so that its memory can be capped, and a crash can be told from a failure.
"""

import contextlib
import copy
import io
import json
import os
import random
import shutil
import sys
from collections import Counter
from pathlib import Path

import msgpack

import wordquery
from tampering import Tampered, build_sample, is_packed
from wordquery._cli import run

# The paths that the declared queries' samples do not take, with their views.
LINES = """
ladder cat dog --common --avoid cag --svg out.svg
ladder a goat --moves change,insert,delete,anagram --all --layers --json
ladder cat zzz
ladder cat dox
reach at --moves insert,anagram
graph --length 3 --export out.csv
graph --length 4
puzzle ladder --length 3 --steps 3 --unique --seed 1
boggle --random 3x3 --seed 1
boggle cato/dogb/tach/bmoa --show cat
puzzle boggle --size 3x3 --with cat --seed 1 --seconds 0.01
wordle --length 3 --strategy optimal
wordle cot=bbg --strategy entropy --hard
wordle cot=bbg,gbb
wordle zzz=ggg
wordle tree --length 3 --strategy optimal --hard
wordle bench --length 3 --strategy optimal
wordle bench --length 6 --answers-only
wordle bench --length 12 --avoid catcatcatcat
wordle solve zzz --strategy optimal
wordle review cot bat hat --secret hat --strategy optimal
wordle review zzz bat --secret mat --strategy entropy
wordle openers cat dog --strategy optimal --threads 1
anagram a??? --partial
info
info --json
diff english sample/english
build sample/english.csv --answers sample/answers.txt --wordle-lengths 3,6,12 \
    --opener cot --opener-modes normal,hard
"""
RULES = {"language": "el", "tiles": ["gs"], "map": {"ß": "ss"}}
NUMBERS = [0, 1, 2, 3, 7, 31, 255, 1 << 16, 1 << 28, 1 << 30, 1 << 31, (1 << 32) - 1]
VALUES = [
    *NUMBERS,
    *(-1, (1 << 64) - 1, 1.5, None, True, False, b"", b"x", [], [[]], [0], [3], ["x"], {}),
    *("", "a", "aa", "cat", "ba", "A?", "\x1b[2J", "é" * 300, "ggg", "hard", {"bbb": [0, 1, {}]}),
    *(["ca"], ["at", ""], {"t": "g"}, {"a": "ot"}, {"a": ""}, {"": "a"}, {"at": "o"}),
    *({1: 2}, msgpack.ExtType(5, b"x")),
]


def mutate_array(data, generator):
    width = generator.choice([1, 4, 4]) if len(data) % 4 == 0 else 1
    items = list(memoryview(data).cast("I" if width == 4 else "B")) or [0]
    at, other = generator.randrange(len(items)), generator.randrange(len(items))
    match generator.randrange(9):
        case 0:
            return data[: generator.randint(0, len(data))]
        case 1:
            return data + data[: generator.randint(0, len(data))] + bytes(width)
        case 2:
            items = [generator.choice([0, 1, items[at]])] * len(items)
        case 3:
            items[at], items[other] = items[other], items[at]
        case 4:
            run = generator.randint(1, 12)
            for place, item in zip(range(at, len(items)), items[other : other + run], strict=False):
                items[place] = item
        case 5:
            items[at] += generator.choice([-1, 1])
        case 6:
            items[at] ^= 1 << generator.randrange(8 * width)
        case 7:
            items[at] = generator.choice(NUMBERS)
        case 8:
            items = [generator.randint(0, max(items)) for _ in items]
    return bytearray(b"".join((n % 256**width).to_bytes(width, "little") for n in items))


def places(value):
    """Yield each container in a value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutate_value(container, key, generator):
    value, kind = container[key], generator.randrange(5)
    if kind == 0:
        del container[key]
    elif kind < 3 and type(value) is int:
        container[key] = max(value + generator.choice([-2, -1, 1, 2]), -1) % (1 << 64)
    elif kind < 3 and type(value) is bool:
        container[key] = not value
    elif kind < 3 and isinstance(value, str | list) and value:
        container[key] = generator.choice([value[1:], value[:-1], value[::-1], value + value[-1:]])
    else:
        container[key] = copy.deepcopy(generator.choice(VALUES))


def tamper(folder, generator):
    """Change one thing or a few, and return where."""
    tampered = Tampered(folder)
    part = generator.choice([*tampered.stores, *tampered.stores, "ladder", "manifest", "record"])
    if part not in tampered.stores:
        mutate_value(*generator.choice(list(places(getattr(tampered, part)))), generator)
        tampered.seal()
        return part
    store = tampered.stores[part]
    for _ in range(generator.choice([1, 1, 1, 2, 4])):
        # Most queries are about words of three letters.
        [key] = generator.choices(
            list(store), [6 if "/3" in k or "/" not in k else 1 for k in store]
        )
        if is_packed(key):
            mutate_value(*generator.choice([(store, key), *places(store[key])]), generator)
        else:
            store[key] = mutate_array(store[key], generator)
        if not store:
            break
    tampered.seal(part)
    return part


def ask_everything(samples):
    """Return each query's exit code. Any error but one of ours is raised."""
    codes = {}
    for name, command in wordquery.commands().items():
        if command.is_query:
            codes[name] = attempt(call, command, samples[name])
    codes["batch"] = attempt(
        lambda: list(wordquery.open().boggle_batch(["cat/dog/sta"], threads=1))
    )
    codes["graph buffers"] = attempt(lambda: wordquery.open().ladder_graph(3))
    codes["matrix"] = attempt(lambda: wordquery.open().wordle_matrix(3))
    for line in LINES.strip().splitlines():
        out = io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(out):
            codes[line] = run(line.split())
        assert "not enough memory" not in out.getvalue(), line
    return codes


def call(command, arguments):
    words = [wordquery.open()] if command.takes("self") else []
    json.dumps(command.function(*words, **arguments).as_dict())


def attempt(function, *arguments):
    try:
        function(*arguments)
    except wordquery.WordQueryError as error:
        return error.exit_code
    return 0


def fresh_copy(original):
    shutil.rmtree("tampered", ignore_errors=True)
    return shutil.copytree(original, "tampered/english")


def main(first, last, samples):
    os.environ.update(WQ_ARTIFACTS="tampered", WQ_DEBUG="1")
    originals = [build_sample(Path("sample")), build_sample(Path("ruled"), **RULES)]
    for original in originals:
        fresh_copy(original)
        clean = ask_everything(samples)
        assert set(clean.values()) == {0, 1, 2} and list(clean.values()).count(2) == 1, clean
    verified = Counter()
    for seed in range(first, last + 1):
        print(f"seed {seed}", flush=True)
        part = tamper(fresh_copy(originals[seed % 2]), random.Random(seed))
        codes = ask_everything(samples)
        # Opening scores are the one array whose values `verify` does not check.
        if codes["verify"] == 0 and part != "wordle":
            assert 3 not in codes.values(), codes
        verified[codes["verify"]] += 1
    print(json.dumps(verified))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), json.loads(sys.argv[3]))
