"""Letter rules: each language's, and tiles of several characters in every game."""

import json
import random
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

import wordquery
from support import ROOT, Terminal, compile_words, word_sets, wq, wq_json, write_words
from wordquery import InputError, LimitError, UnknownWordError, pipeline
from wordquery_build.languages import LANGUAGES, spelling_of

FORMAT_2 = ROOT / "tests" / "fixtures" / "format-2"
# A list, and its words as they are printed, each with its number of tiles.
EXAMPLES = {
    "ar": ("أَحْمَد كتـــاب ﻻعب مدرسة", "احمد:4 كتاب:4 لاعب:4 مدرسة:5"),
    "ca": ("COL·LEGI caçó iŀlusió any", "any:3 caço:4 col·legi:6 il·lusio:6"),
    "cs": ("ŘEKA kůň chléb föhn", "chléb:5 fohn:4 kůň:3 řeka:4"),
    "da": ("BLÅBÆR café Ø", "blåbær:6 cafe:4 ø:1"),
    "de": ("Größe Café ÜBEL STRAẞE", "cafe:4 grösse:6 strasse:7 übel:4"),
    "el": ("ΚΟΣΜΟΣ οδός Προϊόν", "κοσμος:6 οδος:4 προιον:6"),
    "en": ("Naïve encyclopædia ﬁn", "encyclopaedia:13 fin:3 naive:5"),
    "es": ("año ano árbol PINGÜINO an\u0303os", "ano:3 arbol:5 año:3 años:4 pinguino:8"),
    "fa": ("می\u200cروم كِتـاب ايران ﺁب خانهٔ", "آب:2 ایران:5 خانه:4 میروم:5 کتاب:4"),
    "fi": ("PÖYTÄ šakki Åland rosé", "pöytä:5 rose:4 sakki:5 åland:5"),
    "fr": ("Œuf élève ÇA", "ca:2 eleve:5 oeuf:4"),
    "he": ("שָׁלוֹם מלכה טיפ", "טיפ:3 מלכה:4 שלום:4"),
    "hi": ("किताब कमल नमक नमस्ते", "कमल:3 किताब:3 नमक:3 नमस्ते:3"),
    "hu": ("GYŰRŰ asszony szõlõ", "asszony:5 gyűrű:4 szőlő:4"),
    "it": ("Città perché", "citta:5 perche:6"),
    "ko": ("한글 닭 사과", "닭:3 사과:4 한글:6"),
    "nl": ("Ĳs reünie", "ijs:3 reunie:6"),
    "no": ("BLÅBÆR idé fôr øl", "blåbær:6 for:3 ide:3 øl:2"),
    "pl": ("ŻÓŁĆ café", "cafe:4 żółć:4"),
    "pt": ("Ação", "acao:4"),
    "ro": ("ŢARĂ școală şi În", "în:2 școală:6 și:2 țară:4"),
    "ru": ("Ёлка мо\u0301й", "елка:4 мой:3"),
    "sv": ("RÄKSMÖRGÅS idé", "ide:3 räksmörgås:10"),
    "tr": ("SINIR SİNİR KADIN hâlâ ÇAĞ", "hala:4 kadın:5 sinir:5 sınır:5 çağ:3"),
    "uk": ("М'ЯЧ п’ять сімʼя ї\u0301жа ґай", "мʼяч:4 пʼять:5 сімʼя:5 їжа:3 ґай:3"),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_spells_its_lists_and_what_is_typed_alike(language):
    listed, printed = EXAMPLES[language]
    words = compile_words(listed, language=language)
    assert [f"{word}:{len(words.tiles(word))}" for word in words] == printed.split()
    for typed in [*listed.split(), *words]:
        word = words.require(typed)
        assert (
            typed in words and word in words.anagram(typed) and words.match(typed).words == [word]
        )
        assert word in words.list(len(words.tiles(typed)), typed).words
        assert words.reach(typed).word == word
        board = [list(words.tiles(typed))]
        assert words.boggle(board, min_length=1, plain_q=True).longest == [word]
        assert len(board[0]) < 2 or words.wordle_solve(typed).guesses[-1].guess == word


@pytest.mark.parametrize(
    ("language", "encoding"),
    [(code, page) for code, row in LANGUAGES.items() for page in row.code_pages[:1]],
)
def test_a_language_names_its_code_page(language, encoding, tmp_path):
    more = " ранок вечір книжка дитина школа місто сонце земля" * (language == "uk")  # not KOI8-U
    words = list(compile_words(EXAMPLES[language][0] + more, language=language))
    lacking = str.maketrans("یșțʼ", "يşţ’")
    (tmp_path / "old.txt").write_text("\n".join(words).translate(lacking), encoding)
    pipeline.build("old.txt", language=language, artifacts="a")
    assert list(wordquery.open(artifacts="a")) == words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("keep_case", [False, True])
def test_rules_that_are_inherited_stay_as_they_are(language, keep_case):
    base = spelling_of(keep_case, False, language, {}, "", ())
    assert str(spelling_of(keep_case, False, language, {}, "", (), base).rules) == str(base.rules)


@pytest.mark.parametrize(
    ("options", "listed", "tiles"),
    [
        ({"language": "ro", "map": "ș=s"}, "şa", "s a"),
        ({"language": "uk", "map": "'="}, "м’яч", "м я ч"),
        ({"language": "uk", "map": "ʼ='", "tiles": "'"}, "м’яч", "м ' я ч"),
        ({"language": "ca", "map": "·="}, "ceŀla", "c e l l a"),
        ({"language": "ca", "tiles": "ny,qu"}, "any", "a ny"),
        ({"language": "ar", "keep_letters": "ى"}, "إلى", "ا ل ى"),
        ({"language": "he", "tiles": "צ'"}, "צ׳יפ", "צ' י פ"),
    ],
)
def test_an_option_has_the_last_word_over_a_preset(options, listed, tiles):
    words = compile_words(listed, **options)
    assert [words.tiles(word) for word in words] == [tiles.split()]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"map": "Ä=ae,ß=ss"}, "aerger façade niño o masse"),
        ({"map": {"'": "", "ger": "k"}}, "façade maße niño o oclock ärk"),
        ({"fold_accents": True, "keep_letters": "Ñç"}, "arger façade maße niño o"),
        ({"language": "de", "map": ["ä=ae"], "keep_letters": "ß"}, "aerger facade maße nino o"),
        ({"language": "de", "case": "keep"}, "Masse facade nino o Ärger"),
    ],
)
def test_options_add_to_a_language_or_stand_alone(options, words):
    assert sorted(compile_words("Ärger façade Maße niño o'clock o", **options)) == sorted(
        words.split()
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"language": "xx"}, "choose from: ar, ca"),
        ({"map": "ä"}, "pairs such as"),
        ({"map": "a=b,b=a"}, "is replaced too"),
        ({"map": "a=1"}, "letters"),
        ({"map": "?=a"}, "cannot be replaced"),
        ({"tiles": "i-j"}, "letters"),
        ({"tiles": 'c"h'}, "only an apostrophe or a middle dot"),
        ({"map": "x='"}, "`tiles`"),
        ({"language": "ko", "map": "ㅗㅏ=ㅘ"}, "one jamo"),
        ({"language": "ko", "map": "ㅇ="}, "one jamo"),
        ({"language": "ko", "map": "ㅙ=ㅗㅐ,ㅐ=ㅏㅣ"}, "is replaced too"),
        ({"keep_letters": "ñ"}, "fold_accents=True"),
    ],
)
def test_bad_rules_name_their_fault(options, message):
    with pytest.raises(InputError, match=message):
        compile_words("cat", **options)


def test_the_longest_tile_wins():
    words = compile_words("wijzer schaap", tiles="ij,ch,SCH")
    assert [words.tiles(word) for word in words] == [["sch", "a", "a", "p"], [*"w", "ij", *"zer"]]
    assert words.match("w?z??").words == words.match("?[ij]*").words == ["wijzer"]


TILES = {"а": "жж", "б": "жж'ф", "в": "ю·я", "г": "я"}  # both sides are in alphabetical order
TILED = str.maketrans(TILES)


def renamed(value):
    """Return a document as text, with each tile as its one letter."""
    text = json.dumps(value, default=lambda result: result.as_dict(), ensure_ascii=False)
    for letter in "бавг":
        text = text.replace(TILES[letter], letter)
    return regex.sub(r', "length": \d+(?=})|"dictionary": "\w+"', "", text)


@given(word_sets("абвг", 1, 4, least=25, most=60), st.randoms(use_true_random=True))
def test_every_game_is_the_same_with_each_tile_renamed(words, generator):
    answers, rude = words[::2], [word for word in words[1::4] if len(word) == 4]
    plain = compile_words(words, answers=answers, offensive=rude)
    tiled = compile_words(
        [word.translate(TILED) for word in words],
        answers=[word.translate(TILED) for word in answers],
        offensive=[word.translate(TILED) for word in rude],
        tiles=list(TILES.values()),
    )
    one, other = generator.sample(words, 2)
    board = "/".join("".join(generator.choices("абвг", k=3)) for _ in range(3))
    clue = one + "=" + "".join(generator.choices("bbyg", k=len(one)))
    moves = {"moves": "change,insert,delete,anagram"}
    queries = [
        ("list", [], {}),
        ("lookup_all", [[one, one[:-1], one + other]], {}),
        ("match", [f"{one[0]}*[^{other[0]}]"], {}),
        ("match", ["[б-в]?*"], {}),
        ("anagram", [one + other + "?"], {"partial": True}),
        ("ladder", [one, other], {"all": True, "layers": True, **moves}),
        ("ladder", [one, other], {}),
        ("reach", [one], moves),
        ("reach", [one + other], {}),
        ("graph", [3], {}),
        ("puzzle_ladder", [3, 2], {"seed": 1}),
        ("puzzle_ladder", [3, 2], {"seed": 1, "count": 3, "avoid": one}),
        ("puzzle_wordle", [3], {"seed": 1, "count": 2, "difficulty": "medium"}),
        ("puzzle_boggle", ["2x2"], {"seed": 1, "count": 2, "min_length": 1, "avoid": rude[:1]}),
        ("list", [], {"only": "а б в", "contains": one[0], "min_length": 2, "sort": "length"}),
        ("anagram", ["????"], {"fits": f"{one[0]}*", "clean": True, "limit": 3}),
        ("reach", [one], {"clean": True, **moves}),
        ("boggle", [board], {"min_length": 2, "clean": True}),
        ("boggle", [board], {"min_length": 2}),
        ("boggle_random", ["3x3"], {"seed": 1}),
        ("puzzle_boggle", ["3x3"], {"seed": 1, "with_word": answers[0], "min_length": 1}),
        ("wordle", [clue], {"hard": True}),
        ("judge_ladder", [[one, other], other], moves),
        ("judge_boggle", [board, [one, other, one]], {"min_length": 2}),
        ("judge_wordle", [[other, other]], {"secret": one}),
        ("wordle_solve", [one], {}),
        ("wordle_review", [[other], one], {}),
        ("wordle_tree", [], {"length": 3, "strategy": "optimal"}),
        ("wordle_openers", [], {"length": 3, "top": 2}),
    ]

    def answer(dictionary, table, name, arguments, options):
        arguments, options = json.loads(
            json.dumps([arguments, options], ensure_ascii=False).translate(table)
        )
        try:
            result = getattr(dictionary, name)(*arguments, **options)
        except InputError as error:
            return str(error)
        return [result, getattr(result, "written", None)]

    for query in queries:
        assert renamed(answer(tiled, TILED, *query)) == renamed(answer(plain, {}, *query)), query
    assert next(tiled.boggle_batch([board.translate(TILED)])).score == plain.boggle(board).score


def test_a_board_is_written_so_that_it_reads_back():
    words = compile_words("ijs", tiles="ij")
    result = words.boggle([["i", "j", "ij"], ["s", "st", "qu"]], min_length=2)
    assert (
        result.written == "i[j]ij/s[st]q" and words.boggle(result.written, min_length=2) == result
    )
    assert [(word.word, word.length) for word in words.boggle("ijs/", min_length=2).words] == [
        ("ijs", 2)
    ]


def test_random_boards_use_the_languages_own_letters():
    board = (
        compile_words("llama llano", language="es", tiles="ll").boggle_random("5x5", seed=1).board
    )
    assert {tile for row in board for tile in row} == {"ll", "a", "m", "n", "o"}


@given(st.text("कषतनािे्ँ़अa?", max_size=8).filter(lambda text: not regex.search(r"(^|\?)\p{M}", text)))
def test_clusters_are_those_of_unicode(text):
    spelling = spelling_of(False, False, "hi", {}, "", ())
    assert spelling.split(text) == regex.findall(r"\X", text)


def test_every_korean_syllable_comes_apart_and_back():
    spelling, syllables = (
        spelling_of(False, False, "ko", {}, "", ()),
        [*map(chr, range(0xAC00, 0xD7A4))],
    )
    random.Random(1).shuffle(syllables)
    text = "".join(syllables)
    assert len(spelling.plain(text)) == len(unicodedata.normalize("NFD", text))
    assert spelling.shown(spelling.plain(text)) == text
    with pytest.raises(LimitError, match='language="ko"'):
        compile_words(syllables[:2000])
    assert len(compile_words(syllables[:2000], language="ko")) == 2000


@pytest.mark.parametrize("options", [{}, {"language": "el"}])
def test_a_capital_sigma_is_whichever_fits(simd, options):
    words = compile_words("ΚΟΣΜΟΣ ΟΔΟΣ ΣΟΚ ΛΟΓΟΣ ΣΟΦΙΑ", **options)
    assert [words.lookup(text) for text in ("ΚΟΣ", "ΟΔΟΣ", "Σ")] == ["prefix", "word", "prefix"]
    assert words.match("ΚΟΣ???").words == words.list(prefix="ΚΟΣ").words == ["κοσμος"]
    assert words.match("??[ΣΚ]*").words == ["κοσμος", "σοκ"]
    assert words.match("?ΟΓ?Σ*").words == ["λογος"]
    assert (words.anagram("ΚΟΣ").words, words.anagram("ΣΟΔΟ").words) == (["σοκ"], ["οδος"])
    assert words.boggle("ΣΟ/ΟΔ").longest == words.boggle("ΟΣ/ΟΔ").longest == ["οδος"]
    assert next(words.boggle_batch(["ΣΟ/ΟΔ"])).count == 1
    assert words.wordle("ΣΟΦΙΑ=ygbbb").candidates == ["λογος"]
    assert words.wordle_solve("ΛΟΓΟΣ", opener="ΣΟΦΙΑ").guesses[0].feedback == "ygbbb"
    assert wordquery.wordle_score("ΣΟΦΙΑ", "ΛΟΓΟΣ").feedback == "ygbbb"


def test_a_hebrew_final_form_is_its_ordinary_letter():
    assert compile_words("שלום מלכה", language="he").wordle("שלום=bgby").candidates == ["מלכה"]


def test_score_follows_the_dictionary_that_any_query_would_use(tmp_path):
    wq_json("build", write_words(tmp_path / "d.txt", "sueño"), "--fold-accents", "--artifacts", "a")
    query = "wordle", "score", "nadar", "sueño", "--artifacts", "a"
    assert [wq(*query, *naming).stdout.strip() for naming in ([], ["-d", "d"])] == ["ybbbb"] * 2
    assert wq(*query, "-d", "none").returncode == 2


def test_sutoms_squares(english):
    assert english.wordle("marche=🟥🟥🟦🟦🟡🟦").clues[0].feedback == ["ggbbyb"]
    assert english.wordle("marche=🟧🟧🟦⬛⬛⬛").clues[0].feedback == ["ggybbb"]


def test_text_pictures_and_exports_show_tiles(tmp_path):
    listed = write_words(tmp_path / "w.txt", "wijn wien zijn kin")
    wq_json("build", listed, "--tiles", "ij", "--language", "tr", "--artifacts", "artifacts")
    assert wq("tiles", "wijn").stdout == "w ij n\n" and "i ij k" in wq("info").stdout
    assert " K  İ [N]" in wq("wordle", "kin=bbg").stdout
    assert "[W][İj][N]" in wq("wordle", "solve", "wijn").stdout
    assert " 3: wijn" in wq("boggle", "wij/n.", "--svg", "b.svg").stdout
    assert ">İj<" in Path("b.svg").read_text("utf-8")
    wq("graph", "--length", 3, "--export", "g.csv")
    assert Path("g.csv").read_text() == "source,target\nwijn,zijn\n"
    with Terminal("ladder", "zijn", "wijn", env={"NO_COLOR": "1"}) as terminal:
        assert terminal.read().startswith("zijn -> [w]ijn")
    with pytest.raises(UnknownWordError) as caught:
        wordquery.open().reach("bijn")
    assert caught.value.suggestions == ("wijn", "zijn")


def test_a_change_of_rules_rebuilds_and_is_no_change_of_words(tmp_path):
    listed = write_words(tmp_path / "w.txt", "wijn zijn")
    reports = [
        pipeline.build(listed, artifacts="a", **rules).dictionaries[0]
        for rules in ({}, {"tiles": "ij"})
    ]
    assert reports[0].id != reports[1].id and (reports[1].added, reports[1].removed) == (0, 0)
    pipeline.build(listed, artifacts="b")
    assert not any(pipeline.diff("a", "b").as_dict().values())
    assert [wordquery.open(artifacts=folder).info().format for folder in "ba"] == [3, 3]


def test_format_2_still_opens_whole(tmp_path):
    shutil.copytree(FORMAT_2 / "artifacts", tmp_path / "copied")
    pipeline.unpack(FORMAT_2 / "tiled.wq", artifacts="unpacked")
    [rebuilt] = pipeline.build(
        config=FORMAT_2 / "dictionaries.toml", artifacts="built"
    ).dictionaries
    for folder in ("copied", "unpacked", "built"):
        words = wordquery.open(artifacts=folder)
        assert list(words) == "cama capa caña chapa llama mas massa".split()
        assert words.ladder("LLAMA", "chápa").path == ["llama", "cama", "capa", "chapa"]
        assert words.boggle("lla/ma").longest == ["llama"] and "MAẞA" in words
        assert words.wordle(length=4, strategy="optimal").guess == "llama"
        assert pipeline.verify(artifacts=folder).ok and words.id == rebuilt.id
    reader = [sys.executable, ROOT / "docs" / "example_reader.py", "copied/tiled"]
    lines = subprocess.check_output([*reader, "llama", "caña", "chapa", "llama"], text=True)
    assert lines.splitlines() == ["word prefix none", "llama cama caña", "bgbg"]


@pytest.mark.parametrize(
    ("rules", "listed", "encoding", "left"),
    [
        ("--language=fa", "می\u200cروم کتابش", "utf-8", "کتابش"),
        ("--map='=", "don'ts shall", "utf-8", "shall"),
        ("--language=el", "λόγος σοφία", "cp1253", "σοφια"),
    ],
)
def test_a_file_of_words_in_a_query_follows_the_rules(tmp_path, rules, listed, encoding, left):
    wq_json("build", write_words(tmp_path / "w.txt", listed), rules, "--artifacts", "artifacts")
    Path("one.txt").write_bytes(listed.split()[0].encode(encoding))
    assert wq_json("wordle", "--avoid", "@one.txt")["candidates"] == [left]
    assert wq_json("wordle", "bench", "--secrets", "one.txt")["games"] == 1


def test_turkish_keeps_its_dotted_capital():
    assert list(compile_words("İyi Irak", language="tr", case="keep")) == ["Irak", "İyi"]


@pytest.mark.parametrize(("rules", "word"), [("u=v,vv=w", "uvet"), ("aa=a", "saaa")])
def test_a_word_that_would_be_replaced_again_is_refused(rules, word):
    assert list(compile_words("wet sab", map=rules)) == ["sab", "wet"]
    with pytest.raises(InputError, match="typed again"):
        compile_words(f"wet sab {word}", map=rules)


def test_a_score_follows_the_rules_however_the_dictionarys_name_is_composed():
    pipeline.build(write_words(Path("w.txt"), "ijs sij"), name="\xe9", tiles="ij", artifacts="a")
    assert wordquery.wordle_score("ijs", "sij", "e\u0301", "a").feedback == "yy"
    done = wq("batch", "--artifacts", "a", stdin="wordle score ijs sij -d e\u0301\n")
    assert '"feedback": "yy"' in done.stdout
