from wordquery._core import WordCodes as WordCodes
from wordquery._core import numbers as numbers
