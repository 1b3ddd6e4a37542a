"""What the page's tests share: small dictionaries in three languages, and a player's hands."""

from itertools import pairwise

from playwright.sync_api import expect

from live_server import PATIENCE
from support import write_words
from wordquery import pipeline

MARKUP = "<img src=x onerror=alert(1)>"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
WORDS = {
    "tiny": ("cat cot cog dog dot dijk dak", {"tiles": "ij"}),
    "es": (
        "año ano azo ajo ojo oso nube ñame ñu oca zeta caña cana casa cosa niño árbol señal sueño"
        " dueño suelo niños",
        {"language": "es"},
    ),
    "he": ("שלום חלום חלון מלון מלוח שלוש שלם לום חלם שמש ילד", {"language": "he"}),
}
WORDLE_LINK = """async ([secret, dict, more]) => {
  const main = document.querySelector("script[type=module]").src;
  const { linkState } = await import(new URL("links.js", main));
  const state = linkState("wordle", [{ secret }], more, { tiles: [] });
  return `${location.origin}${location.pathname}#play-wordle?${state}&dict=${dict}`;
}"""
expect.set_options(timeout=PATIENCE * 1000)


def build(artifacts, name, words, **options):
    source = write_words(artifacts.parent / f"{name}.txt", words)
    pipeline.build(source, name=name, artifacts=artifacts, **options)


def shown(page, selector):
    return page.locator(f"section:not([hidden]) {selector}")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def type_in(page, label, text, then="Enter"):
    field = page.get_by_role("textbox", name=label)
    field.fill(text)
    if then:
        field.press(then)


def play(page, *words):
    """Type moves without a pause and without a click first, as a quick player would."""
    expect(shown(page, ".answer:not([inert]) .stage")).to_be_visible()
    expect(page.locator("[aria-busy]")).to_have_count(0)
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Enter")


def tap_keys(page, tiles):
    for tile in tiles:
        shown(page, f'.key[data-tile="{tile}"]').tap()
    shown(page, ".key").get_by_text("Enter").tap()


def give_up(page, name="Give up"):
    press(page, name)
    press(page, "Yes, end it")


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def tile_centres(page, path, columns):
    squares = shown(page, ".board rect")
    return [centre(squares.nth(row * columns + column)) for row, column in path]


def drag_finger(page, points, steps=3):
    """Send the browser's own touch input, which also scrolls the page if the page lets it."""
    session = page.context.new_cdp_session(page)

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    touch("touchStart", points[0])
    for one, other in pairwise(points):
        for step in range(1, steps + 1):
            touch("touchMove", {k: one[k] + (other[k] - one[k]) * step / steps for k in "xy"})
    touch("touchEnd")


def colours(page):
    """Return the coloured rows of the Wordle grid, as in "bbybg"."""
    rows = shown(page, ".guesses li:has([data-colour])")
    return rows.evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('.tile')]"
        ".map(tile => tile.dataset.colour).join(''))"
    )


def copied(page, name="Copy result"):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, name)
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def wordle_link(page, secret, name="english", **more):
    """Return the address that the page writes for a secret. The page must be open."""
    return page.evaluate(WORDLE_LINK, [secret, name, more])
