"""The colours and shapes that SVG pictures are made of."""

from collections.abc import Iterator
from html import escape
from unicodedata import category, east_asian_width

INK, FAINT, PAPER = "#1f2933", "#b8c2cc", "#ffffff"
TILE, ACCENT, TINT = "#f1f4f7", "#c2410c", "#ffe3cf"
MARGIN = 16
LETTER, ROW = 10, 34  # a letter's width, and a line's height


def opening(width: float, height: float, title: str) -> Iterator[str]:
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="monospace" text-anchor="middle">'
    )
    yield f"<title>{escape(title)}</title>"
    yield f'<rect width="100%" height="100%" fill="{PAPER}"/>'


def shape(tag: str, content: str = "", **attributes: object) -> str:
    pairs = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{tag} {pairs}>{escape(content)}</{tag}>" if content else f"<{tag} {pairs}/>"


def label(x: float, y: float, text: str, size: int, colour: str) -> str:
    return shape("text", text, x=x, y=round(y + size * 0.35, 1), font_size=size, fill=colour)


def width_of(text: str) -> int:
    """Return how many letters wide the text is."""
    return sum(1 + (east_asian_width(c) == "W") for c in text if category(c) != "Mn")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
