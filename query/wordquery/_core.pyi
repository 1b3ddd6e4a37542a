# ruff: noqa: F403
from ._bindings.boggle import *
from ._bindings.exact import *
from ._bindings.judge import *
from ._bindings.ladder import *
from ._bindings.stores import *
from ._bindings.wordle import *
from ._bindings.words import *
