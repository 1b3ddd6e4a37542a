"""The page, in headless Chromium."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from live_server import PATIENCE
from support import needed

MARKUP = "<img src=x onerror=alert(1)>"
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def browser():
    chromium = needed("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
        )


@pytest.fixture
def page(browser, server):
    """Any test fails if a script does, or if the page asks for something from elsewhere."""
    page, errors, asked = browser.new_page(base_url=server.url), [], []
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: asked.append(request.url))
    yield page
    page.close()
    assert not errors and all(url.startswith(f"{server.url}/") for url in asked)


def shown(page, selector):
    return page.locator(f"section:not([hidden]) {selector}")


def type_in(page, label, text, then="Enter"):
    field = page.get_by_role("textbox", name=label)
    field.fill(text)
    field.press(then)


def test_enter_generates_a_board_that_its_link_restores(page):
    page.goto("/")
    expect(shown(page, ".letter")).to_have_count(16)
    page.get_by_label("Rows", exact=True).fill("3")
    page.get_by_label("Columns").fill("6")
    page.keyboard.press("Enter")
    expect(shown(page, ".letter")).to_have_count(18)
    first, letters = page.url, shown(page, ".letter").all_text_contents()
    page.get_by_role("heading", name="Boggle").click()
    page.keyboard.press("Enter")
    expect(shown(page, ".letter")).not_to_have_text(letters)
    page.go_back()
    page.reload()
    expect(shown(page, ".letter")).to_have_text(letters)
    assert page.url == first


def test_a_typed_board_lists_the_longest_words_first_and_draws_the_chosen_one(page, english):
    page.goto("/")
    type_in(page, "Or type rows", "cat/se")
    expect(shown(page, ".problem")).to_contain_text("The board is ragged")
    type_in(page, "Or type rows", "cat/ser")
    expect(shown(page, ".summary")).to_have_text("55 words, 71 points")
    words = sorted((each.word for each in english.boggle("cat/ser").words), key=len, reverse=True)
    expect(shown(page, ".word")).to_have_text(words)
    page.get_by_role("button", name="cater").press("ArrowLeft")
    page.reload()
    expect(page.get_by_role("button", pressed=True)).to_have_text("carte")
    expect(shown(page, "polyline")).to_have_attribute(
        "points", "50,50 150,50 250,150 250,50 150,150"
    )
    expect(shown(page, ".number")).to_have_text(list("12453"))


def test_a_ladder_is_corrected_by_a_suggestion_and_shows_its_changes(page, english):
    page.goto("/#ladder")
    type_in(page, "From", "ruby", "Tab")
    type_in(page, "To", "gols")
    expect(page.get_by_role("textbox", name="To")).to_have_attribute("aria-invalid", "true")
    page.get_by_role("button", name="gold").click()
    expect(shown(page, ".summary")).to_have_text("6 steps, 20 shortest ladders")
    page.reload()
    expect(shown(page, "mark")).to_have_text(list("ELOHDG"))
    every_word = {word for path in english.ladders("ruby", "gold") for word in path}
    assert set(shown(page, ".ladders text").all_text_contents()) == every_word

    type_in(page, "To", "rub")
    page.get_by_role("button", name="Add and remove letters").click()
    expect(shown(page, "del")).to_have_text("Y")


def test_wordle_tiles_are_coloured_by_pointer_and_by_keyboard(page, english):
    page.goto("/#wordle")
    type_in(page, "Guess", "crane")
    tiles = shown(page, ".guesses .tile")
    tiles.nth(2).click()
    tiles.nth(3).press("b")
    page.keyboard.press("g")
    expect(shown(page, ".summary")).to_have_text("57 words left")
    page.reload()
    expect(tiles.nth(2)).to_have_accessible_name("a, letter 3 of crane: yellow")
    advice = english.wordle("crane=bbybg")
    expect(shown(page, "table:not(.everyday) tbody th")).to_have_text(
        [each.guess for each in advice.top]
    )
    expect(shown(page, ".words li")).to_have_text(advice.candidates)

    type_in(page, "Guess", "cat")
    expect(shown(page, ".problem")).to_contain_text("the other guesses have 5")
    type_in(page, "Guess", "crane")
    expect(shown(page, ".summary")).to_have_text("No word fits")
    page.get_by_role("button", name="Remove crane").last.click()
    expect(shown(page, ".summary")).to_have_text("57 words left")
    page.get_by_role("button", name=advice.guess, exact=True).click()
    expect(tiles).to_have_count(10)


def test_weighted_words_show_their_chances(page, english):
    page.goto("/#wordle?clue=crane=bbybg")
    page.get_by_label("Some words are likelier").check()
    chances = english.wordle("crane=bbybg", weighted=True).probabilities
    likeliest = max(chances, key=chances.get)
    expect(shown(page, ".summary")).to_have_text(f"{len(chances)} words left")
    expect(shown(page, ".words li").first).to_have_text(f"{likeliest} {chances[likeliest]:.1%}")


def test_word_search_follows_the_dictionary_picker(page):
    page.goto("/#words")
    type_in(page, "Letters", "c*")
    expect(shown(page, ".word")).to_have_count(300)
    page.get_by_role("button", name="More").click()
    expect(shown(page, ".word")).to_have_count(1200)
    page.get_by_label("Dictionary").select_option("tiny")
    page.get_by_role("link", name="Ladder").click()
    page.get_by_role("link", name="Words").click()
    page.reload()
    expect(shown(page, ".word")).to_have_text(["cat", "cog", "cot"])
    expect(page.get_by_label("Dictionary")).to_have_value("tiny")


def test_the_filters_give_a_spelling_bee_and_reach_each_game(page, english):
    page.goto("/#words?kind=list")
    type_in(page, "Made only of", "laptoin", "Tab")
    type_in(page, "Holds all of", "pt", "Tab")
    page.get_by_label("Shortest", exact=True).fill("7")
    page.get_by_label("Order").select_option("length")
    shown(page, "[name=common]").check()
    page.reload()
    bee = english.list(only="laptoin", contains="pt", min_length=7, sort="length", common=True)
    expect(shown(page, ".word")).to_have_text(bee.words)

    page.goto("/#boggle?board=cat/ser")
    shown(page, "[name=common]").check()
    expect(shown(page, ".word")).to_have_count(english.boggle("cat/ser", common=True).count)

    page.goto("/#wordle?hard=on")
    hint = english.wordle(hard=True)
    expect(shown(page, "table:not(.everyday) tbody th").first).to_have_text(hint.guess)
    expect(shown(page, ".everyday .word")).to_have_text(hint.everyday.guess)
    shown(page, "[name=hard]").uncheck()
    expect(shown(page, ".everyday")).to_have_count(0)


def test_a_calendar_is_set_restored_and_downloaded(page, english):
    page.goto("/#puzzles")
    page.get_by_label("Game").select_option("wordle")
    page.get_by_label("Difficulty").select_option("hard")
    page.get_by_label("How many").fill("3")
    page.get_by_label("First day").fill("2031-01-01")
    page.get_by_role("button", name="Set").click()
    expect(shown(page, ".summary")).to_have_text("3 puzzles")
    page.reload()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert english.puzzle_check(download.value.path()).checked == 3
    last = json.loads(download.value.path().read_text())["puzzles"][-1]
    shown(page, "summary").last.click()
    expect(shown(page, "summary").last).to_contain_text("2031-01-03 · hard")
    expect(shown(page, ".word")).to_have_text([last["secret"]])

    page.goto("/#puzzles?kind=ladder&steps=3&seed=1")
    ladder = english.puzzle_ladder(4, 3, seed=1)
    expect(shown(page, "summary").first).to_contain_text(
        f"Turn {ladder.start} into {ladder.end} in 3"
    )
    page.goto("/#puzzles?kind=ladder&steps=99&seed=1")
    expect(shown(page, ".summary")).to_contain_text("There is no puzzle")


def test_a_dictionary_with_no_marks_sets_puzzles_with_a_warning(page):
    page.goto("/#puzzles?kind=wordle&length=3&count=2&seed=1&dict=tiny")
    expect(shown(page, ".summary")).to_have_text("2 puzzles")
    expect(shown(page, ".card")).to_contain_text("marks no word as offensive")
    page.goto("/#puzzles?kind=boggle&size=2x2&seed=1&dict=tiny")
    expect(shown(page, ".summary")).to_have_text("1 puzzle")


def test_tiles_are_the_dictionarys_own(page):
    page.goto("/#ladder?start=dak&end=dijk&dict=tiny")
    expect(shown(page, "mark")).to_have_text("Ij")
    page.goto("/#wordle?clue=dijk=gbg&dict=tiny")
    expect(shown(page, ".guesses .tile")).to_have_text(["D", "Ij", "K"])
    expect(shown(page, ".words li")).to_have_text(["dak"])
    page.goto("/#boggle?board=dij/ak&dict=tiny")
    expect(shown(page, ".found h2")).to_have_text(["3 letters 2 words"])


def test_markup_in_a_link_stays_text(page):
    for number, state in enumerate(
        [
            "words?kind=lookup&text=",
            "words?text=",
            "words?text=a&dict=",
            "ladder?end=cat&start=",
            "boggle?seed=1&size=",
            "puzzles?kind=boggle&seed=1&size=",
        ]
    ):
        page.goto(f"/#{state}{number}{MARKUP}")
        expect(page.locator("main")).to_contain_text(f"{number}{MARKUP}")
        assert page.locator("main img").count() == 0


def test_every_view_fits_a_phone_and_has_a_dark_form(page):
    page.set_viewport_size({"width": 320, "height": 640})
    for state in (
        "boggle?size=12x12&seed=1",
        "ladder?start=horse&end=cat&resize=on",
        "wordle?clue=strawberries=bbbbbbbbbbbb",
        "words?text=*ologically",
        "puzzles?kind=boggle&count=3&start=2031-01-01&seed=1",
    ):
        page.goto(f"/#{state}")
        expect(shown(page, ".answer .card").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
    background = "getComputedStyle(document.documentElement).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) != light
