"""What plain lists and tables have around their entries: comments, bullets and quotes."""

import re

from .cells import is_header_of_words, is_number, label, share
from .text import CHUNK, sample

SEPARATORS = "\t|;,:="

# A cell in CSV's quotes, which may hold separators, line ends and "#".
_QUOTED_CELL = r'(?<![^\n\t|;,]) ?"[^"]*(?:""[^"]*)*"(?![^\n\t|;,])'
_COMMENT_LINE = r"^[^\S\n]*(?:#|//).*"
_COMMENTS_WITH_SEMICOLONS = re.compile(r"(?:;+ [^;\n]+\n(?:;+ *\n)*+)++")  # at the top
_COMMENT_TO_END = r"[^\S\n]#(?: .*|[^\W\d][^\t|;,\n]{0,200})?$"
_COMMENT_IN_LAST_CELL = r"[^\S\n]#(?:(?: |[^\W\d])[^\t|;,\n]{0,200})?$"
_BULLET = re.compile(r"(?m)^[^\S\n]*([-*•]|\d+[.)])[^\S\n]+")
_BOLD = re.compile(r"(?m)^\*\*([^*\n]+)\*\*")
_QUOTED_LINE = re.compile(r"""(?m)^[^\S\n]*(["'])((?:(?!', ?')[^"\n])*)\1,?[^\S\n]*$""")


def without_comments(text: str, is_table: bool) -> tuple[str, int]:
    """Return the text without its comments, and how many there were."""
    count = 0
    if above := _COMMENTS_WITH_SEMICOLONS.match(text):
        count = above[0].count("\n")
        text = "\n" * count + text[above.end() :]
    if "#" not in text and "//" not in text:
        return text, count
    header = _header_like_a_comment(text[:CHUNK])

    def replace(match: re.Match[str]) -> str:
        nonlocal count
        if match["cell"] or match.start() == header:
            return match[0]
        count += 1
        return ""

    trailing = _COMMENT_IN_LAST_CELL if is_table or header is not None else _COMMENT_TO_END
    return re.sub(rf"(?m)(?P<cell>{_QUOTED_CELL})|{_COMMENT_LINE}|{trailing}", replace, text), count


def undecorated(text: str) -> str:
    """Return the text without bullets that are on most of its lines, or quotes around a line."""
    if has_bullets := share(_BULLET.match, sample(with_flat_cells(text[: 16 * CHUNK]))) > 0.6:
        text = _BULLET.sub("", text)
    if has_bullets and "**" in text:
        text = _BOLD.sub(r"\1", text)
    if has_bullets or '"' in text or share(_QUOTED_LINE.match, sample(text)) > 0.6:
        text = _QUOTED_LINE.sub(r"\2", text)
    return text


def with_flat_cells(text: str) -> str:
    """Return the text with a space for each line end or separator that is in a quoted cell."""
    if '"' not in text:
        return text
    return re.sub(_QUOTED_CELL, lambda cell: re.sub(r"[\n\t|;,]", " ", cell[0]), text)


def _header_like_a_comment(head: str) -> int | None:
    """Return where `#,Word,Rank` or `# word,count` starts, if one is right above the first row."""
    match = re.match(r"(?:[^\S\n]*(?:#.*)?\n)*?(#.*)\n(?:[^\S\n]*\n)*([^#\n].*)", head)
    if match is None:
        return None
    for separator in "\t|;,":
        cells, below = match[1].split(separator), with_flat_cells(match[2]).split(separator)
        labels = [label(cell) for cell in cells]
        names_words = is_header_of_words(labels) or labels[0] == "word"
        heads_numbers = cells[0].strip() == "#" and is_number(below[0].strip())
        if len(cells) == len(below) > 1 and (names_words or heads_numbers):
            return match.start(1)
    return None
