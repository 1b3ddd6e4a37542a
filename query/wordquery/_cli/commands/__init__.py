"""The commands, one module a family. Importing this imports none of them."""

# Each command's words, and its function as module.name.
COMMANDS = {
    "lookup": "words.lookup",
    "list": "words.list_words",
    "match": "words.match",
    "anagram": "words.anagram",
    "ladder": "ladders.ladder",
    "reach": "ladders.reach",
    "graph": "ladders.graph",
    "boggle": "boggle.boggle",
    "wordle next": "wordle.next_guess",
    "wordle score": "wordle.score",
    "wordle solve": "wordle.solve",
    "wordle review": "wordle.review",
    "wordle assist": "wordle_play.assist",
    "wordle play": "wordle_play.play",
    "wordle bench": "wordle_study.bench",
    "wordle tree": "wordle_study.tree",
    "wordle openers": "wordle_study.openers",
    "puzzle ladder": "ladders.puzzle",
    "puzzle boggle": "boggle.puzzle",
    "build": "building.build",
    "info": "shipping.info",
    "verify": "shipping.verify",
    "diff": "shipping.diff",
    "remove": "shipping.remove",
    "pack": "shipping.pack",
    "unpack": "shipping.unpack",
    "batch": "batch.batch",
}

GROUPS = {
    "wordle": "Solve, play and study Wordle.\n\n"
    "`wq wordle CLUE...` is short for `wq wordle next`, whose --help lists the options.",
    "puzzle": "Set a word ladder or a Boggle board.",
}
DEFAULTS = {"wordle": "next"}
