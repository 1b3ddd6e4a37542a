"""What 0.2.0 was asked about all that it added, beside the samples of both formats."""

VERSION = "0.2.0"
FOLDERS = {
    "format-1/artifacts": "artifacts",
    "format-2/artifacts": "artifacts",
    "format-2/facts": ".",
    "format-2": "tiled",
    "calendar-1": ".",
}
DEFAULT = "facts"

COMMANDS = r"""
lookup cat dot cur zag co x
list --common --sort common --limit 3
list --clean --only catgodur --contains c --min-length 3 --max-length 3
list --clean -d tiny
match 'c??' --fits '?o?' --sort length
anagram 'tgo?' --partial --common
list -d tiled
tiles LLAMÓ chapa -d tiled
ladder llama capa -d tiled
ladder cat dog --layers --clean
reach cat --common
boggle cat/dog/urx --clean --no-paths
boggle cat/dog --common
boggle '[ll]a/ma' -d tiled
wordle --length 3 --top 9
wordle --length 3 --common --clean
wordle cat=gbb --strategy entropy
wordle cat=gbb --strategy optimal
wordle cat=bbb --weighted
wordle cat=bbb --weighted --strategy optimal
wordle cat=bgb
wordle --known .o. --has g --lacks d
wordle --length 3 --opener cat+dog --strategy optimal
wordle cama=bgbg -d tiled
wordle score llamá cama -d tiled
wordle score paper apple -d none
wordle solve cat,dog
wordle review cag dog --secret dog
wordle bench --length 3 --weighted --strategy entropy
wordle tree --length 3 --strategy optimal --opener cag
wordle openers cat+dog cog+dot
wordle openers --length 3 --top 2 --checkpoint out.txt --threads 1
puzzle wordle --length 3 --seed 1
puzzle wordle --length 3 --seed 2 --avoid cat,cot --common
puzzle wordle --length 3 --seed 4 -d tiny
puzzle wordle --length 3 --count 2 --start 2999-01-01 --seed 1 -o out.json
puzzle wordle --length 3 --count 9 --seed 1
puzzle ladder --length 3 --steps 2 --seed 3
puzzle boggle --size 2x2 --seed 1 --seconds 60
puzzle check ladder.json -d tiny
puzzle check boggle.json -d tiny
puzzle check wordle.json -d tiny --mend
puzzle check words.csv
info -d tiled
diff tiny facts
diff tiled tiled/tiled-slim.wq
pack --slim -o again.wq
unpack tiled/weighted-slim.wq --name copy
unpack facts.wq --name copy
build --config dictionaries.toml --artifacts built
build --config tiled/dictionaries.toml --artifacts built
build guesses.txt --base facts --exclude offensive.txt --name more
build words.csv --frequencies words.csv --everyday 2 --weights words.csv --join --dry-run
batch --follow <<< ["match", "c?t", "--seconds", 60]\ntiles llama -d tiled\npuzzle check x\n
""".strip().splitlines()

CALLS = """
(words.facts("cur"), words.lookup_all(["zag", "cat"]), words.require("CAT"))
[(each.tiles("chapa"), each.capitalised("ch")) for each in (words, wordquery.open("tiled"))]
words.tiles_of(text="cat")
words.list(common=True, clean=True, sort="common", limit=2)
words.ladder("cat", "dog", layers=True, seconds=60, cancel=wordquery.Cancel())
[(g.words, g.offsets.tolist(), g.targets.tolist()) for g in [words.ladder_graph(3)]]
[(m.guesses, m.answers, m.patterns.tolist()) for m in [words.wordle_matrix(3)]]
(words.boggle(random="2x2", seed=1).written, list(words.boggle_stream([b"cat/d", b"og"])))
words.wordle(known="c..", lacks="a", hard=True)
words.wordle(["cat=gbb"]).clues
(words.wordle_score("cat", "cot"), wordquery.wordle_score("llama", "cama", "tiled", "artifacts"))
[(a.reject("cog"), a.undo(), a.advise(1), a.solved) for a in [words.wordle_assist("cat=gbb")]]
[(h.hint(), h.guess("cat"), h.secret, h.is_over) for h in [words.wordle_play(length=3, seed=1)]]
words.puzzle_wordle(3, seed=5, avoid="cat")
wordquery.open("tiny").puzzle_check("ladder.json", mend=False)
(wordquery.open("facts", follow=True).pinned().id, wordquery.dictionary_names("artifacts"))
(wordquery.artifacts_folder(), wordquery.to_json(words.match("c?t")))
[(p.name, p.flag, p.type.__name__) for p in wordquery.commands("reach")["reach"].parameters()]
(wordquery.OutOfTimeError.kind, wordquery.OutOfTimeError.exit_code)
pipeline.read_words("tiled/words.txt", "tiled", "artifacts")
pipeline.build("tiled/words.txt", language="es", tiles="ll", map={"ß": "ss"}, keep_letters="á")
pipeline.pack("a.wq", "facts", "artifacts", slim=True)
""".strip().splitlines()

REQUESTS = """
/v1/lookup?text=cat&text=cur
/v1/ladder?start=cat&end=dog&all=true
/v1/ladder <<< {"start": "llama", "end": "capa", "dict": "tiled", "via": null}
/v1/ladder?start=cat&end=cut
/v1/boggle?board=cat/dog&common=1
/v1/wordle?clues=cat=bbb&hard=true
/v1/wordle/next <<< {"clues": ["cat=gbb"], "strategy": "optimal"}
/v1/wordle/score?guess=paper&secret=apple
/v1/puzzle/wordle?length=3&seed=1
/v1/list?dict=none
/v1/list?colour=red
/v1/verify
""".strip().splitlines()
