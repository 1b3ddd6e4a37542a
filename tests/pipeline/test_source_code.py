import pytest

from list_support import read
from wordquery import InputError

WORDS = ["apple", "berry", "cider", "dough", "eagle", "flute", "grape", "honey", "ivory", "jelly"]
DOUBLE = ", ".join(f'"{word}"' for word in WORDS)
SINGLE = DOUBLE.replace('"', "'")
BARE = " ".join(WORDS)
LINES = DOUBLE.replace(", ", ', // it\'s "good"\n  ')

PROGRAMS = [
    ("words.js", f"export const list = [{DOUBLE}];"),
    ("words.js", f"'use strict';\nconst fs = require('fs');\nmodule.exports = [{SINGLE},];"),
    ("words.js", f'/* not ["old", "stale"] */\nexport default new Set([\n  {LINES}\n]);'),
    ("words.js", f"[{SINGLE}]"),
    ("words.js", "const list = `\n{}\n`.trim().split('\\n');".format("\n".join(WORDS))),
    ("words.ts", f"export const WORDS: readonly string[] = [{DOUBLE}] as const\nlet n = 5"),
    ("words.py", f'"""Taken from: my own notes"""\n\nwords = [{DOUBLE}]\n'),
    ("words.py", f"# it's mine\nWORDS = frozenset({{{SINGLE}}})\nprint(WORDS, end='x')"),
    ("words.py", f"def words():\n    return ({DOUBLE})\n"),
    ("words.py", f'words = "{" ".join(WORDS)}".split()\nmodes = ["easy", "hard"]\n'),
    (
        "Words.java",
        f"class Words {{\n  static final String[] ALL = {{{DOUBLE}}};\n  int n = 1;\n}}",
    ),
    ("Words.java", f"import java.util.*;\nclass W {{ List<String> w = Arrays.asList({DOUBLE}); }}"),
    ("words.h", f'#include "lib.h"\nconst char words[10][6] = {{{DOUBLE}}};'),
    ("words.go", f'package main\nimport "fmt"\nvar words = []string{{{DOUBLE}}}'),
    ("words.rs", f"pub const WORDS: [&'static str; 10] = [{DOUBLE}];"),
    ("words.php", f"<?php\n$words = array({SINGLE});"),
    ("words.py", 'WORDS = """\n{}\n""".splitlines()'.format("\n".join(WORDS))),
    ("words.js", f"w = {[{'word': word, 'like': ['this', 'that']} for word in WORDS]}"),
    ("words.rb", f'LIFE = %w[{BARE}].freeze\nLIFE.sample(opts["count"])'),
    ("words.rb", "@all = %w(\n{}\n)".format("\n".join(WORDS))),
    ("words.pl", f"use strict;\nmy @all = qw({BARE});"),
    ("words.sh", f"all=({BARE})\necho $all"),
    (
        "Words.elm",
        "module W exposing (..)\nall =\n  [ {}\n  ]".format(DOUBLE.replace(", ", "\n  , ")),
    ),
    ("Words.hs", f'module W where\nall = words "{BARE}"'),
    ("words.sql", "".join(f"INSERT INTO `t` VALUES('{word}');\n" for word in WORDS)),
    ("words.sql", "INSERT INTO `t` (`id`, `w`) VALUES " + ",".join(map(str, enumerate(WORDS)))),
    ("words.cs", "\n".join(WORDS)),
    ("words.txt", f"var list = [{DOUBLE}];"),
    ("words.txt", f"[{SINGLE}]"),
]


@pytest.mark.parametrize(("name", "code"), PROGRAMS, ids=lambda text: text[:24])
def test_an_array_is_read_whole(name, code):
    found = read(code, name)
    assert (found.words, found.reading.skipped) == (dict.fromkeys(WORDS), {})


@pytest.mark.parametrize(
    ("brackets", "item"),
    [
        ("{}", '"{}": {}'),
        ("{}", "{}: {}"),
        ("[]", '("{}", {})'),
        ("[]", "'{}' => {}"),
        ("[]", '{{word: "{}", count: {}}}'),
    ],
)
def test_numbers_beside_the_words_are_commonness(brackets, item):
    counts = {word: 90 - 7 * number for number, word in enumerate(WORDS)}
    items = ",\n".join(item.format(*pair) for pair in counts.items())
    assert read(f"words = {brackets[0]}\n{items}\n{brackets[1]}", "words.js").words == counts


def test_escapes_are_read():
    found = read(r"w = ['caf\u00e9', 'ni\xf1o', '\u{e9}lan', 'don\'t', 'a\tb']", "words.js")
    assert list(found.words) == ["café", "niño", "élan"]
    assert found.reading.skipped == {"apostrophe": 1, "space": 1}


def test_code_is_never_run(tmp_path):
    assert list(read(f"open('ran', 'w')\nwords = [{DOUBLE}]", "words.py").words) == WORDS
    assert not (tmp_path / "ran").exists()


def test_two_arrays_of_words_need_a_choice():
    code = f'const answers = ["cat", "dog", "owl"]\nconst guesses = [{DOUBLE}]\n'
    with pytest.raises(InputError, match=r'"guesses" \(10\), "answers" \(3\)\n.*`column`'):
        read(code, "words.js")
    found = read(code, "words.js", column="answers")
    assert list(found.words) == ["cat", "dog", "owl"]
    assert found.reading.unused == ['array "guesses"', "the code around the words"]
    assert len(read(code, "words.js", column="all").words) == 13
    with pytest.raises(InputError, match='no array "secrets"'):
        read(code, "words.js", column="secrets")


def test_words_outside_any_array_are_not_lost():
    code = "".join(f'list.add("{word}");\n' for word in WORDS)
    assert list(read(code, "Words.java").words) == WORDS


@pytest.mark.parametrize(
    ("code", "problem"), [("print('a b c')", "no array of words"), ("'a'" + "[" * 5000, "deeply")]
)
def test_code_with_no_list_is_refused(code, problem):
    with pytest.raises(InputError, match=problem):
        read(code, "words.py")


def test_an_array_is_found_though_its_first_word_has_the_other_quote():
    found = read(f"""const all = ["c'hoar", {DOUBLE}];""", "words.txt")
    assert (list(found.words), found.reading.skipped) == (WORDS, {"apostrophe": 1})


def test_a_doubled_quote_does_not_split_a_word():
    found = read(f"INSERT INTO t VALUES ({SINGLE}, 'don''t');", "words.sql")
    assert (list(found.words), found.reading.skipped) == (WORDS, {"apostrophe": 1})
