"""How results are shown to people. Importing this imports none of the views.

A view takes a `Request`, and any options that only the terminal has, and returns a `Reply`. A
command with no view here prints each field of its result on a line.
"""

VIEWS = {
    "ladder": "ladders.ladder",
    "reach": "ladders.reach",
    "graph": "ladders.graph",
    "boggle": "boggle.boggle",
    "wordle next": "wordle.next_guess",
    "wordle score": "wordle.score",
    "wordle solve": "wordle_study.solve",
    "wordle review": "wordle_study.review",
    "wordle assist": "wordle_play.assist",
    "wordle play": "wordle_play.play",
    "wordle bench": "wordle_study.bench",
    "wordle tree": "wordle_study.tree",
    "wordle openers": "wordle_study.openers",
    "judge ladder": "judging.ladder",
    "judge boggle": "judging.boggle",
    "judge wordle": "judging.wordle",
    "puzzle ladder": "puzzles.ladder",
    "puzzle boggle": "puzzles.boggle",
    "puzzle wordle": "puzzles.wordle",
    "puzzle check": "puzzles.check",
    "puzzle extend": "puzzles.extend",
    "lookup": "words.lookup",
    "tiles": "words.tiles",
    "list": "words.listed",
    "match": "words.listed",
    "anagram": "words.listed",
    "build": "building.build",
    "info": "shipping.info",
    "verify": "shipping.verify",
    "diff": "shipping.diff",
    "remove": "shipping.remove",
    "pack": "shipping.pack",
    "unpack": "shipping.unpack",
    "site": "site.site",
    "batch": "batch.batch",
    "serve": "serve.serve",
}
