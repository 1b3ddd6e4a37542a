"""The ladder store: for each length and each move, the words that one step reaches.

Lists are in compressed rows: row r is targets[offsets[r]:offsets[r + 1]], in ascending order. A
word's row is its number, except for anagrams. There a group shares one row, which lists all its
members, because the pairs in a group grow with the square of its size.

    meta                {edges (by length, for `change`)}
    MOVE/L/offsets      u32[rows + 1]
    MOVE/L/targets      u32[]          numbers among the words of length L + GROWTH[MOVE]
    anagram/L/rows      u32[count]
    components/L        u32[count]     the group of words that `change` steps connect it to
    sizes/L             u32[groups]
"""

GROWTH = {"change": 0, "insert": 1, "delete": -1, "anagram": 0}
UNDONE_BY = {"change": "change", "insert": "delete", "delete": "insert", "anagram": "anagram"}

OFFSETS = "{}/{}/offsets"
TARGETS = "{}/{}/targets"
ROWS = "{}/{}/rows"
COMPONENTS = "components/{}"
SIZES = "sizes/{}"
