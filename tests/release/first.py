"""What 0.1.0 was asked, in a copy of the format 1 sample."""

VERSION = "0.1.0"
FOLDERS = {"format-1": "."}
DEFAULT = None

COMMANDS = r"""
lookup cat CO dogs ÉTÉ
list
list --length 3 --prefix co
list --prefix z
match 'c*t'
match '[^c]o?' -d tiny
match 'c[a'
anagram tac
anagram 'co?t' --partial
anagram 7
ladder cat dog
ladder CAT dog --all
ladder cat dog --all --limit 1
ladder cat dog --avoid dot --avoid zzz,yyy
ladder cat dog --avoid cot --all
ladder cat dog --via cog --common
ladder act coat --moves change,insert,anagram
ladder coat cat --moves insert --moves delete
ladder cat été
ladder cat coat
ladder cat cat
ladder cat cut
ladder cat dog --svg out.svg
ladder cat
reach cat
reach act --moves anagram,change --avoid cog
reach été
graph --length 3
graph --length 9
graph --length 3 --export out.csv
graph --length 3 --export out.dot
graph --length 3 --export out.graphml
graph --length 101
graph
puzzle ladder --length 3 --steps 2 --seed 1
puzzle ladder --length 3 --steps 2 --unique --seed 5
puzzle ladder --seed 1
boggle ca to
boggle cat/dog --scoring wordhunt --min-length 4
boggle 'c[oa]/.t' --scoring big
boggle qat/cot --plain-q --longest
boggle cat/dog --show COG --svg out.svg
boggle cat/xxx --show dog
boggle cat/dog --show cut
boggle <<< CA\nTO\n
boggle --random 3x4 --seed 7
boggle --random 4x4 --seed 1
boggle --random 501x2
boggle ca to --random 2x2
boggle abc/de
boggle --batch - --threads 2 <<< cat/dog\n\nca to\n
boggle --batch - <<< cat/dog\ncat/d\n
puzzle boggle --size 2x3 --with coat --min-score 4 --seed 3 --seconds 60
puzzle boggle --size 1x2 --with coat
wordle --length 3
wordle next cat=gbb --top 2
wordle cat=200 --hard --threads 1
wordle cat=bbb --strict --strategy entropy
wordle --length 3 --answers-only --avoid cat,cog --opener dot
wordle --length 3 --avoid @answers.txt
wordle cat=bbg
wordle cat=ggg
wordle cat=gbb cat=bbb
wordle cat=gbb,bbb
wordle --length 3 --strategy optimal
wordle --length 3 --strategy optimal --opener dog --seconds 60
wordle --length 3 --strategy optimal --max-guesses 1
wordle cat=bb
wordle
wordle score paper apple
wordle score cat horse
wordle solve dog
wordle --hard solve dot --strategy optimal
wordle review cat dog --secret dog
wordle review act cog --secret dog --strategy optimal
wordle review cat --secret cog --strategy entropy
wordle bench --length 3
wordle bench --length 3 --strategy optimal --hard
wordle bench --secrets answers.txt --max-guesses 1
wordle tree --length 3
wordle tree cat=gbb --strategy optimal
wordle openers cat dog
wordle openers --length 3 --top 3 --strategy entropy
wordle openers --length 3 --top 2 --checkpoint out.txt --threads 1
wordle assist --length 3 <<< reject\nundo\nlist\ncat gbb\nbad\nggg\n
wordle play --length 3 --seed 2 <<< ?\nzzz\ncat\ncot\ncog\ndog\n
wordle play --length 3 --adversary --max-guesses 2 --hard <<< cat\ndog\n
info
info -d none
verify
diff tiny tiny.wq
pack -o again.wq
unpack tiny.wq --name copy
unpack words.csv
remove tiny
build --config dictionaries.toml --artifacts built
build words.csv --answers answers.txt --exclude answers.txt --name less --wordle-lengths none
build words.csv --case keep --fold-accents --encoding utf-8 --column 1 --force --threads 1
build words.csv --offensive answers.txt --opener cot --opener-modes hard,strict
build missing.txt
lookup cat --artifacts nowhere
batch <<< ladder cat dog\nwq match 'c?t'\nremove tiny\n\nwordle score cat cot\ninfo\n
fly
""".strip().splitlines()

CALLS = """
(words.name, words.id, len(words), list(words), "CAT" in words, 5 in words)
[words.lookup(text) for text in ("cat", "co", "x")]
words.lookup(text="cat")
words.info()
words.list(3, "co")
words.list(length=4, prefix="c")
(len(words.match("c*")), list(words.match(pattern="?o?")), words.match("c*")["words"])
words.anagram(letters="tca?", partial=True)
words.ladder("cat", "dog")
words.ladder(start="cat", end="dog", all=True, limit=0, avoid=["act"], via="cot", common=True)
words.ladder("cat", "dog").paths
words.ladder("cat", "été", moves=["change", "anagram"])
words.ladder("cat", "cut")
words.ladder("cat", "dog", colour=True)
words.ladders("cat", "dog", avoid="act", via=None, common=False, moves="change")
words.reach(word="cat", avoid=("dot",), moves="change,insert")
words.graph(3, export="out.csv")
words.graph(length=0)
words.puzzle_ladder(3, 2, unique=False, seed=9)
words.boggle(board=["cat", "dog"], min_length=3, scoring="classic", plain_q=False)
words.boggle([["c", "oa"], ["t", "."]]).words[0].as_dict()
words.boggle(None)
words.boggle_random(size=(2, 3), seed=4, scoring="big")
words.boggle_random(seed=4).board
words.boggle_batch(boards=["cat/dog", "ca to"], threads=1, min_length=4)
words.puzzle_boggle("2x2", min_score=2, with_word="cat", best=False, seconds=60, seed=1)
words.wordle(clues="cat=gbb", top=1)
words.wordle(length=3, strategy="optimal", hard=True, strict=False, answers_only=False)
words.wordle(length=3, avoid=["cot"], opener="dog", max_guesses=3, seconds=60, threads=1)
words.wordle(length=3).total
words.wordle(length=3, colour=True)
words.wordle_solve(secret="cog")
words.wordle_bench(["cat", "dot", "zzz"])
words.wordle_bench(secrets=None, length=3)
words.wordle_tree(clues=[], length=3, strategy="entropy")
words.wordle_openers(words=["cat", "dot"], top=1, checkpoint=None, scheduler=None)
words.wordle_openers("cat,dot", strategy="optimal")
words.wordle_review(guesses="cat,cog", secret="cog")
(words.close(), len(words))
wordquery.open(name="tiny", artifacts="artifacts").artifacts
wordquery.open("none")
wordquery.info(name="tiny", artifacts="artifacts")
wordquery.feedback(guess="Paper", secret="apple")
wordquery.get_best_guess(possible_words=["bat", "cat", "hat"], dictionary=["Chi", "dog"])
[[base.__name__ for base in getattr(wordquery, name).__mro__] for name in ERRORS]
[(getattr(wordquery, name).kind, getattr(wordquery, name).exit_code) for name in ERRORS]
pipeline.build("words.csv", name="a", artifacts="b", config=None, force=True, threads=1)
pipeline.build(files=["words.csv"], answers="answers.txt", exclude=None, offensive=None)
pipeline.build("words.csv", case="skip", fold_accents=True, encoding="utf-8", column=1)
pipeline.build("words.csv", wordle_lengths=[3], opener="cot", opener_modes=["hard"])
pipeline.build(config="dictionaries.toml", fold_accents=False, artifacts="b")
pipeline.build("words.csv", colour=True)
(pipeline.pack("a.wq", "tiny", "artifacts"), pipeline.pack(output="b.wq"))
(pipeline.unpack("tiny.wq", "a", "b"), pipeline.unpack(bundle="tiny.wq"))
pipeline.verify("tiny", "artifacts")
(pipeline.diff("tiny", "tiny.wq", None, "artifacts"), pipeline.diff(old="tiny", new="artifacts"))
pipeline.remove("tiny", "artifacts")
""".strip().splitlines()

REQUESTS = []
