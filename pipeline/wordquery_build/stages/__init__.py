"""The stages, in the order that they run."""

from . import ladder, lexicon, strategy, trie, wordle

STAGES = (lexicon.STAGE, trie.STAGE, ladder.STAGE, wordle.STAGE, strategy.STAGE)
