"""Seeded dictionaries in many alphabets, and questions about them, well and badly typed."""

import json
import random
import tempfile
import unicodedata
from collections import Counter
from pathlib import Path

import wordquery
from live_server import Server
from support import MANY_LETTERS, write_words
from wordquery import pipeline
from wordquery_build.languages import LANGUAGES

# Few letters, so that words are near each other. A preset that is missing here fails the test.
ALPHABETS = {
    "ar": "ا أ ب ى ي ك ة ﻻ بَ",
    "ca": "a ç l l·l ŀl é s",
    "cs": "a á č ch ř ů s",
    "da": "a æ ø å é s",
    "de": "a ä ß s ö q u",
    "el": "α ά σ ς ο ϊ τ",
    "en": "a e s t q u æ",
    "es": "a n ñ ó ll s",
    "fa": "ا ی ي ک ك ه ۀ ب\u200c",
    "fi": "a ä ö š k s",
    "fr": "a é è œ ç s",
    "he": "כ ך מ ם פ ף שָ",
    "hi": "क ि क्ष र ् ं ज़",
    "hu": "a cs sz s z ő õ",
    "it": "a à e ì s t",
    "ko": "가 각 과 닭 나 안 ㅏ",
    "nl": "a ij ĳ ë i j",
    "no": "a æ ø å ô s",
    "pl": "a ą ł ż ó s",
    "pt": "a ã ç ô s t",
    "ro": "a ă ş ș ț î",
    "ru": "а е ё й и с",
    "sv": "a å ä ö é s",
    "tr": "a ı i ş ğ â",
    "uk": "а ї і й ʼя ’ю с",
}
RECIPES = {code: (ALPHABETS[code], {"language": code}) for code in LANGUAGES} | {
    "ascii": ("a e s t q u", {}),
    "cased": ("a A q Q u ß É İ", {"case": "keep"}),
    "cased-tr": ("a ı I i İ ş", {"case": "keep", "language": "tr"}),
    "unfolded": ("a é e\u0323 ǆ ŉ ﬁ ı", {}),
    "sigmas": ("α σ ς ο τ", {"fold_accents": True}),
    "finals": ("α σα ο τ ι", {"fold_accents": True}),
    "astral": ("a ａ ﬅ 𐐨 𐐩 𠀀 한", {}),
    "mapped": ("a ä ch c'h ij c h", {"map": "ä=ae,ij=y", "tiles": ["ch", "c'h"]}),
    "split-ko": ("가 과 고 아 닭 달", {"language": "ko", "map": "ㅘ=ㅗㅏ,ㄺ=ㄹㄱ"}),
    "wide": (" ".join(MANY_LETTERS), {}),
}
# Where Python's and JavaScript's ideas of a space, a line, a case, a digit or a length differ.
AWKWARD = [
    *" \t\n\r\x0b\x1c\x1f\x85\xa0\u2028\u3000\ufeff\u200b\u200d\0\x7f",
    *"ΣσςİIıẞßǅŉKÅ\u0301\u0345\u094d·'’٣𝟙²𐐀😀\U000e0001\ue000",
    *'?.*[]^-/,|=+()@_\\"1x',
    "qu",
]
LARGE = 10_000  # words, past which some questions take too long


def build_random(name, artifacts, seed):
    """Most have commonness and marks, and some have weights and a stored strategy."""
    letters, options = RECIPES[name]
    chance, letters = random.Random(f"{name} {seed}"), letters.split()
    made = (
        "".join(chance.choices(letters, k=chance.choice([1, 2, 3, 3, 4, 5]))) for _ in range(400)
    )
    words = sorted(
        {word[:-1] + "ς" if name == "finals" and word[-1] == "τ" else word for word in made}
    )
    with tempfile.TemporaryDirectory() as scratch:

        def listed(role, lines):
            return write_words(Path(scratch, f"{role}.txt"), lines)

        def numbered(role, some):
            return listed(role, ["word,count", *(f"{w},{chance.randint(1, 60)}" for w in some)])

        chance.shuffle(words)
        guesses, words = words[:20], words[20:]
        extras = {
            "guesses": listed("guesses", guesses),
            "answers": listed("answers", [word for word in words[::2] if len(word) == 3]),
            "offensive": listed("offensive", chance.sample(words, 15)),
            "unfit": listed("unfit", chance.sample(words, 25)),
            "weights": numbered("weights", words[::3]),
        }
        options = options | {key: path for key, path in extras.items() if chance.random() < 0.6}
        if chance.random() < 0.7:
            options |= {"frequencies": numbered("frequencies", words[10:]), "everyday": 100}
        options |= {"name": name, "artifacts": artifacts, "encoding": "utf-8"}
        pipeline.build(listed("words", words), **options)
        if openers := chance.random() < 0.4 and wordquery.open(name, artifacts).list(2).words:
            options |= {"opener": openers[0], "opener_modes": "normal,hard"}
            try:
                pipeline.build(listed("words", words), **options)
            except wordquery.InputError as error:
                assert "strategy from" in str(error)


class Asker:
    def __init__(self, words, seed):
        self.words, self.chance = words, random.Random(f"{words.name} {seed}")
        self.all, self.is_large = list(words), len(words) > LARGE
        self.by_length = {}
        for word in self.all:
            self.by_length.setdefault(len(words.tiles(word)), []).append(word)
        self.lengths = [n for n in self.by_length if 2 <= n <= 5] or list(self.by_length)

    def question(self):
        routes = ["lookup", "tiles", "list", "match", "anagram", "ladder", "reach", "boggle"]
        routes += ["wordle", "wordle/score", "judge/ladder", "judge/boggle", "judge/wordle"]
        route = self.pick(*routes, "ladder", "boggle", "wordle", "wordle", "wordle")
        self.length = self.pick(*self.lengths)
        parameters = getattr(self, route.replace("/", "_"))()
        if self.one_in(40) and parameters and "seed" not in parameters:
            parameters[self.pick(*parameters)] = self.pick(None, "", [], 1.5, True, -1, [1], 0)
        return {"route": route, "parameters": {"dict": self.words.name, **parameters}}

    def pick(self, *choices):
        return self.chance.choice(choices)

    def one_in(self, times):
        return self.chance.randrange(times) == 0

    def several(self, make, least, most):
        return [make() for _ in range(self.chance.randint(least, most))]

    def some(self, times=6, **options):
        return {name: value for name, value in options.items() if self.one_in(times)}

    def typed(self, text):
        if self.one_in(5):
            text = self.pick(str.upper, str.title, str.swapcase)(text)
        if self.one_in(8):
            text = unicodedata.normalize("NFD", text)
        if self.one_in(20):
            at = self.chance.randint(0, len(text))
            text = text[:at] + self.pick(*AWKWARD) + text[at + self.one_in(2) :]
        return text

    def listed(self):
        return self.chance.choice(self.all if self.one_in(25) else self.by_length[self.length])

    def word(self):
        return self.typed(
            self.letters(self.length, self.length) if self.one_in(10) else self.listed()
        )

    def tile(self):
        return self.chance.choice(self.words.tiles(self.chance.choice(self.all)))

    def letters(self, least=1, most=4):
        return "".join(self.several(self.tile, least, most))

    def text(self):
        if self.one_in(30):
            return self.tile() + self.pick("\u0301\u0323", "Σ", "😀") * self.pick(50, 300, 20_000)
        odd = "".join(self.several(lambda: self.pick(self.tile(), *AWKWARD[:40]), 0, 5))
        return self.pick(self.word(), self.word()[:-1], odd)

    def pattern(self):
        def place():
            one, other = self.tile(), self.tile()
            return self.pick(
                one, one, "?", ".", "*", f"[{one}{other}]", f"[^{one}]", f"[{one}-{other}]"
            )

        return self.typed("".join(self.several(place, 1, 4)))

    def choices(self):
        return self.some(
            min_length=self.pick(0, 2, 4, 200),
            max_length=self.pick(1, 3, 5),
            only=self.typed(self.letters(3, 6)),
            contains=self.typed(self.letters(1, 2)),
            fits=self.pattern(),
            sort=self.pick("alpha", "common", "length", "length"),
            limit=self.pick(0, 1, 7, 10**20),
            common=True,
            clean=True,
        ) | ({"limit": 50} if self.is_large else {})

    def lookup(self):
        return {"text": self.several(self.text, 1, 6)}

    tiles = lookup

    def list(self):
        return (
            self.some(2, length=self.length, prefix=self.typed(self.letters(0, 2))) | self.choices()
        )

    def match(self):
        return {"pattern": self.pattern(), **self.choices()}

    def anagram(self):
        letters = self.word() + self.pick("", "?", " ..")
        return {"letters": letters, **self.some(2, partial=True), **self.choices()}

    def moves(self):
        moves = self.chance.sample(["change", "insert", "delete", "anagram"], self.pick(1, 2, 3, 4))
        return self.some(3, moves=self.pick(moves, self.typed(",".join(moves))))

    def steps(self):
        return self.moves() | self.some(
            avoid=self.several(self.word, 0, 6), common=True, clean=True
        )

    def ladder(self):
        more = self.some(4, all=True, layers=True, limit=self.pick(1, 3), via=self.word())
        return {"start": self.word(), "end": self.word(), **more, **self.steps()}

    def reach(self):
        return {"word": self.word(), **self.steps()}

    def board(self):
        def cell():
            return (
                self.pick(".", "q", "qu", f"[{self.letters(2, 2)}]")
                if self.one_in(12)
                else self.tile()
            )

        columns = self.pick(1, 2, 3, 3, 4)
        height = self.pick(columns, columns, 2, 3)
        rows = [self.several(cell, columns - self.one_in(30), columns) for _ in range(height)]
        lines = [self.pick("", "", " ", ",").join(row) for row in rows]
        within, between = self.pick("", "", " ", ",", "|"), self.pick("/", "/", "\n", " ", "|", "")
        text = self.typed(between.join(map(within.join, rows)))
        bare = [[tile.strip("[]") for tile in row] for row in rows]
        return self.pick(text, text, text, lines, bare, [tile for row in rows for tile in row])

    def rules(self):
        scoring = self.pick("big", "wordhunt", "classic", self.typed("2=1, 4=7"), "3=1,3=2", "0=1")
        least = self.pick(1, 2, 4)
        return self.some(min_length=least, scoring=scoring, plain_q=True, common=True, clean=True)

    def boggle(self):
        if not self.one_in(4):
            return {"board": self.board(), **self.rules(), **self.some(no_paths=True)}
        size = self.typed(self.pick("4x4", "5", "2×3", " ٣ x 𝟚"))
        return {
            "random": size,
            "seed": self.chance.getrandbits(self.pick(8, 64, 65)),
            **self.rules(),
        }

    def clue(self, secrets):
        guess = (
            self.pick(*secrets)
            if self.one_in(10)
            else self.chance.choice(self.by_length[self.length])
        )
        shown = ",".join(self.words.wordle_score(guess, secret).feedback for secret in secrets)
        if self.one_in(12):
            shown = "".join(c if c == "," else self.pick(c, *"bgy") for c in shown)
        colours = self.pick("byg", "byg", "012", "⬛🟨🟩", "🟦🟡🟥")
        return self.typed(f"{guess}={shown.translate(str.maketrans('byg', colours))}")

    def wordle(self):
        secrets = self.chance.choices(self.by_length[self.length], k=self.pick(1, 1, 1, 1, 2, 3))
        clues = self.several(lambda: self.clue(secrets), 2 * self.is_large, 3)
        known = "".join(self.pick(".", "?", tile) for tile in self.words.tiles(secrets[0]))
        options = self.some(2, strategy=self.pick("entropy", "optimal")) | self.some(
            10,
            **dict.fromkeys(["hard", "strict", "answers_only", "weighted", "rare"], True),
            **dict.fromkeys(["common", "clean"], True),
            avoid=self.several(self.word, 1, 5),
            opener="+".join(self.several(self.word, 1, 2)),
            max_guesses=self.pick(1, 2, 3, 4, 7),
            top=self.pick(1, 2, 30),
            known=self.typed(known),
            has=self.typed(self.letters(1, 2)),
            lacks=self.typed(self.letters(1, 2)),
        )
        length = {"length": self.length} if not clues or self.one_in(10) else {}
        return {"clues": self.pick(clues, " ".join(clues)), **length, **options}

    def wordle_score(self):
        return {"guess": self.word(), "secret": self.word()}

    def judge_ladder(self):
        start, end = self.chance.choices(self.by_length[self.length], k=2)
        try:
            path = self.words.ladder(start, end).path or [start]
        except wordquery.InputError:
            path = [start]
        played = path[: self.chance.randint(1, len(path))] + self.several(self.word, 0, 1)
        played += self.several(lambda: self.pick(*path), 0, 1)
        return {"words": list(map(self.typed, played)), "end": end, **self.moves()}

    def judge_boggle(self):
        board = self.board()
        try:
            found = [each.word for each in self.words.boggle(board, min_length=1).words]
        except wordquery.InputError:
            found = []
        words = self.several(lambda: self.typed(self.pick(*found[-9:], self.word())), 0, 8)
        return {"board": board, "words": words, **self.rules()}

    def judge_wordle(self):
        secret, flags = (
            self.word(),
            dict.fromkeys(["hard", "strict", "no_hint", "any_secret"], True),
        )
        guesses = self.several(lambda: secret if self.one_in(8) else self.word(), self.is_large, 4)
        return {"guesses": guesses, "secret": secret, **self.some(4, **flags, max_guesses=2)}


def comparable(text):
    """The last digits of a fraction may depend on the system's logarithm."""
    document = json.loads(text, parse_float=lambda digits: round(float(digits), 7))
    if "error" in document:  # these speak of the front end's own types
        for start in ("the parameter", " must be a", " must be true"):
            if start in document["error"]["message"]:
                document["error"]["message"] = start
    return document


def compare_with_server(project, artifacts, count, seed=1):
    """Ask so many questions of each dictionary, whose bundle must be in the project."""
    questions = []
    for name in wordquery.dictionary_names(artifacts):
        asker = Asker(wordquery.open(name, artifacts), seed)
        questions += [asker.question() for _ in range(count)]
    different, answered = [], Counter()
    with Server("--artifacts", artifacts, "--seconds", 60) as server:
        for question, ours in zip(questions, project.ask(questions), strict=True):
            served = server.ask(f"/v1/{question['route']}", question["parameters"])
            answered[question["route"]] += served.status == 200
            if comparable(ours) != comparable(served.text):
                different.append(f"{question}\n  here: {ours}\nserver: {served.text}\n")
    assert not different, f"{len(different)} differ:\n" + "\n".join(sorted(different, key=len)[:10])
    assert min(answered.values()) > 0 and answered.total() > len(questions) / 2
