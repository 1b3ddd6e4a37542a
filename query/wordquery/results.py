"""The type of everything that a query returns. The builder's are in `wordquery.pipeline`."""

# ruff: noqa: F403
from ._base import Record as Record
from ._base import Result as Result
from ._base.judging import Judgement as Judgement
from ._boggle.judge import BoggleJudgement as BoggleJudgement
from ._boggle.judge import JudgedWord as JudgedWord
from ._boggle.results import *
from ._ladder.judge import LadderJudgement as LadderJudgement
from ._ladder.results import *
from ._puzzles.results import *
from ._site.results import *
from ._store.info import DictionaryInfo as DictionaryInfo
from ._store.info import InfoResult as InfoResult
from ._wordle.apps.assistant import WordleAssistant as WordleAssistant
from ._wordle.apps.host import WordleHost as WordleHost
from ._wordle.apps.judge import JudgedTurn as JudgedTurn
from ._wordle.apps.judge import WordleJudgement as WordleJudgement
from ._wordle.apps.results import *
from ._wordle.results import *
from ._words.results import *
