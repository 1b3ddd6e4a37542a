"""What holds in every view: a server that changes or fails, typed text, options and markup."""

import re

import pytest
from playwright.sync_api import expect

from page_support import MARKUP, build, follow, press, shown, type_in
from wordquery import pipeline

pytestmark = pytest.mark.slow


def test_a_dictionary_that_is_added_rebuilt_or_removed_is_noticed(page, folder):
    page.clock.install()
    page.goto("/#words?text=c*t&dict=tiny")
    expect(shown(page, ".word")).to_have_text(["cat", "cot"])
    build(folder, "brief", "cit cut")
    page.clock.fast_forward(5000)
    expect(page.locator("#news")).to_contain_text('"brief" was added')
    page.get_by_label("Dictionary").select_option("brief")
    expect(shown(page, ".word")).to_have_text(["cit", "cut"])
    build(folder, "brief", "cit cut cyst")
    page.clock.fast_forward(5000)
    expect(page.locator("#news")).to_contain_text('"brief" was rebuilt')
    expect(shown(page, ".word")).to_have_text(["cit", "cut", "cyst"])
    pipeline.remove("brief", artifacts=folder)
    press(page, "Search")
    expect(page.locator("#news")).to_contain_text('"brief" was removed')
    press(page, "Use tiny")
    expect(shown(page, ".word")).to_have_text(["cat", "cot"])


@pytest.mark.parametrize("hangs", [False, True])
def test_the_page_starts_although_its_first_request_did_not(page, hangs):
    page.clock.install()
    page.route("**/v1/info", lambda route: hangs or route.abort())
    with page.expect_request("**/v1/info"):
        page.goto("/#words?text=c*t&dict=tiny")
    if hangs:
        expect(page.get_by_text("Loading the dictionaries")).to_be_visible()
        page.clock.fast_forward(10_000)
    expect(page.locator("#starting")).to_contain_text("The server did not answer")
    page.route("**/v1/info", lambda route: route.continue_())
    page.clock.run_for(16_000)  # it tries again by itself
    expect(shown(page, ".word")).to_have_text(["cat", "cot"])
    expect(page.get_by_label("Dictionary")).to_have_value("tiny")


@pytest.mark.parametrize("body", ["<h1>Bad Gateway</h1>", '{"message": "Bad Gateway"}'])
def test_a_proxys_error_leaves_the_view_and_can_be_tried_again(page, body):
    page.goto("/#words?text=c*t&dict=tiny")
    expect(shown(page, ".word")).to_have_text(["cat", "cot"])
    page.route("**/v1/match", lambda route: route.fulfill(status=502, body=body), times=1)
    type_in(page, "Letters", "d*g")
    expect(shown(page, ".problem")).to_contain_text("502")
    expect(shown(page, ".word")).to_have_text(["cat", "cot"])
    press(page, "Try again")
    expect(shown(page, ".word")).to_have_text(["dog"])


def test_options_that_a_dictionary_cannot_serve_are_disabled_with_the_reason(page):
    for state, names in [
        ("boggle?board=cat/dog", ["common", "clean"]),
        ("ladder?start=cat&end=dog", ["common", "clean"]),
        ("wordle?clue=cat=gbg", ["common", "clean", "weighted"]),
        ("puzzles?kind=boggle&size=2x2&seed=1", ["common"]),
        ("words?text=c*&sort=common", ["common", "clean"]),
    ]:
        page.goto(f"/#{state}&dict=tiny" + "".join(f"&{name}=on" for name in names))
        expect(shown(page, ".answer .card").first).to_be_visible()
        for name in names:
            expect(shown(page, f"[name={name}]")).to_be_disabled()
            why = "none are marked" if name == "clean" else "not known which words are common"
            expect(shown(page, f"label:has([name={name}])")).to_contain_text(why)
    option = shown(page, "option[value=common]")
    expect(option).to_be_disabled()
    expect(option).to_contain_text("not known which words are common")
    page.get_by_label("Dictionary").select_option("english")
    expect(option).to_have_text("Commonest first")
    expect(shown(page, ".why")).to_have_count(0)


@pytest.mark.parametrize(
    ("state", "label", "view"),
    [
        ("boggle?board=cat/ser", "Or type rows", "Boggle"),
        ("boggle?size=3x3&seed=1", "Or type rows", "Boggle"),
        ("words?text=c*t", "Letters", "Words"),
        ("words?text=c*t", "Made only of", "Words"),
        ("ladder?start=cat&end=dog", "From", "Ladder"),
        ("wordle?clue=cat=gbg", "Guess", "Wordle"),
    ],
)
def test_what_was_typed_stays(page, state, label, view):
    def change_view():
        follow(page, "Puzzles")
        follow(page, "Solve")

    def tick():
        shown(page, "[name=common]").click()

    def pick():
        page.get_by_label("Dictionary").select_option("tiny")

    page.goto(f"/#{state}")
    expect(shown(page, ".answer .card").first).to_be_visible()
    for typed, change in [("cot", change_view), ("dot", tick), ("cog", pick)]:
        type_in(page, label, typed, None)
        change()
        expect(page.get_by_role("link", name=view, exact=True)).to_have_attribute(
            "aria-current", "page"
        )
        expect(page.locator("[aria-busy]")).to_have_count(0)
        expect(page.get_by_role("textbox", name=label)).to_have_value(typed)


def test_offensive_words_are_hidden_until_asked_for(page, english):
    assert english.facts("shit").offensive
    for state in (
        "words?text=s?it",
        "boggle?board=sh/ti",
        "wordle?clue=spit=gbgg",
        "ladder?start=chit&end=shot",
    ):
        page.goto(f"/#{state}")
        expect(shown(page, ".answer .card").first).to_be_visible()
        word = shown(page, ".answer").get_by_text(re.compile(r"^shit\b"))
        expect(word).to_have_count(0)
        shown(page, "[name=clean]").uncheck()
        page.reload()
        expect(word.first).to_be_visible()


def test_markup_in_a_link_stays_text(page):
    for number, state in enumerate(
        [
            "words?kind=lookup&text=",
            "words?text=",
            "words?text=a&dict=",
            "ladder?end=cat&start=",
            "boggle?seed=1&size=",
            "wordle?clue=a=",
            "puzzles?kind=boggle&seed=1&size=",
            "puzzles?puzzle=cat/dog&puzzle=cat/",
            "play-ladder?puzzle=cat/",
            "play-boggle?puzzle=cat/ser&scoring=",
        ]
    ):
        page.goto(f"/#{state}{number}{MARKUP}")
        expect(page.locator("main")).to_contain_text(f"{number}{MARKUP}")
        assert page.locator("main img").count() == 0


def test_every_view_fits_a_phone_and_has_a_dark_form(phone):
    phone.set_viewport_size({"width": 320, "height": 640})
    for state in (
        "boggle?size=12x12&seed=1",
        "ladder?start=horse&end=cat&resize=on",
        "wordle?clue=strawberries=bbbbbbbbbbbb",
        "wordle?clue=crane=bbybg",
        "words?text=*ologically",
        "puzzles?kind=boggle&count=3&start=2031-01-01&seed=1",
        "play",
        "play-ladder?puzzle=nationalised/rationalises",
        "play-boggle?puzzle=" + "abcdefghijkl/" * 12,
        "play-wordle",
    ):
        phone.goto(f"/#{state}")
        expect(shown(phone, ".answer:not([inert]) > *").first).to_be_visible()
        assert phone.evaluate("document.documentElement.scrollWidth") <= 320, state
    background = "getComputedStyle(document.documentElement).backgroundColor"
    light = phone.evaluate(background)
    phone.emulate_media(color_scheme="dark")
    assert phone.evaluate(background) != light


def test_nothing_is_animated_for_someone_who_asks_for_less_motion(page):
    for motion, name in [("no-preference", "shake"), ("reduce", "none")]:
        page.emulate_media(reduced_motion=motion)
        page.goto("/#play-ladder?puzzle=cat/dog")
        type_in(page, "Your next word", "xxx")
        expect(shown(page, ".fault")).to_be_visible()
        expect(shown(page, ".draft")).to_have_css("animation-name", name)
