"""The solvers' views, in Chromium."""

import re
import time

import pytest
from playwright.sync_api import expect

from page_support import centre, colours, follow, press, shown, type_in

slow = pytest.mark.slow
HINTS = "table:not(.everyday) tbody th"


def hold(page, route):
    """Keeps each request to a route unanswered, in the list that it returns."""
    held = []
    page.route(f"**/v1/{route}", lambda request: held.append(request))
    return held


# Boggle


@slow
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
    found = english.boggle("cat/ser", clean=True)
    expect(shown(page, ".summary")).to_have_text(f"{found.count} words, {found.score} points")
    words = sorted((each.word for each in found.words), key=len, reverse=True)
    expect(shown(page, ".word")).to_have_text(words)
    page.get_by_role("button", name="cater").press("ArrowLeft")
    page.reload()
    expect(page.get_by_role("button", pressed=True)).to_have_text("carte")
    expect(shown(page, "polyline")).to_have_attribute(
        "points", "50,50 150,50 250,150 250,50 150,150"
    )


@slow
def test_a_word_of_the_old_board_cannot_take_the_new_ones_address(page):
    page.goto("/#boggle?board=cat/ser")
    word = centre(page.get_by_role("button", name="cater"))
    held = hold(page, "boggle")
    with page.expect_request("**/v1/boggle"):
        type_in(page, "Or type rows", "dog/ser")
    page.mouse.click(**word)
    held[0].continue_()
    expect(page.get_by_role("button", name="dose", exact=True)).to_be_visible()
    assert "dog/ser" in page.url and "cater" not in page.url


@slow
def test_the_browsers_shortcuts_are_left_alone(page):
    page.add_init_script(
        "taken = []; addEventListener('keydown', e => e.defaultPrevented && taken.push(e.key))"
    )
    for address, part in [
        ("boggle?board=cat/ser", ".word"),
        ("play-ladder?puzzle=cat/dog", ".key"),
    ]:
        page.goto(f"/#{address}")
        for keys in ("Alt+ArrowRight", "Control+ArrowLeft", "Meta+ArrowLeft", "ArrowDown"):
            shown(page, part).first.press(keys)
    assert page.evaluate("taken") == ["ArrowDown"] * 2


@slow
def test_a_large_board_stays_readable_and_scrolls_to_the_path(phone):
    phone.goto("/#boggle?size=30x30&seed=1")
    expect(shown(phone, ".cue")).to_be_visible()
    assert shown(phone, ".board rect").first.bounding_box()["width"] > 25
    shown(phone, ".found .word").nth(3).tap()
    expect(shown(phone, ".number").nth(4)).to_be_in_viewport()


@slow
def test_the_page_says_how_to_type_qu(page):
    page.goto("/")
    field = page.get_by_label("Or type rows")
    expect(field).to_have_accessible_description(re.compile(r"q for the Qu tile, \[q\] for a lone"))
    type_in(page, "Or type rows", "q[q]/[th].")
    expect(shown(page, ".letter")).to_have_text(["Qu", "Q", "Th"])


# Ladders


def test_a_ladder_is_corrected_by_a_suggestion_and_shows_its_changes(page, english):
    page.goto("/#ladder")
    type_in(page, "From", "ruby", "Tab")
    type_in(page, "To", "gols")
    expect(page.get_by_role("textbox", name="To")).to_have_attribute("aria-invalid", "true")
    press(page, "gold")
    paths = list(english.ladders("ruby", "gold", clean=True))
    expect(shown(page, ".summary")).to_have_text(f"6 steps, {len(paths)} shortest ladders")
    page.reload()
    expect(shown(page, "mark")).to_have_text(list("ELOHDG"))
    every_word = {word for path in paths for word in path}
    assert set(shown(page, ".ladders text").all_text_contents()) == every_word

    type_in(page, "To", "rub")
    press(page, "Add and remove letters too")
    expect(shown(page, "del")).to_have_text("Y")


@slow
@pytest.mark.parametrize(
    ("start", "end", "meant"),
    [("ruby", "goldd", "gold"), ("rubby", "gold", "ruby"), ("ruby", "gld", "gold")],
)
def test_a_slip_that_changes_a_length_is_taken_for_a_slip(page, start, end, meant):
    page.goto(f"/#ladder?start={start}&end={end}")
    expect(shown(page, ".problem")).to_contain_text("is not in the dictionary")
    assert {len(word) for word in shown(page, ".problem button").all_text_contents()} == {4}
    press(page, meant)
    expect(shown(page, ".summary")).to_contain_text("6 steps")


@slow
@pytest.mark.parametrize(
    ("state", "way"),
    [
        ("start=ruby&end=envy", "Go from ruby to"),
        ("start=ruby&end=idol", "Add and remove letters"),
        ("start=which&end=group&common=on", "Allow rare words"),
    ],
)
def test_an_impossible_pair_gets_a_next_step_that_works(page, state, way):
    page.goto(f"/#ladder?{state}")
    expect(shown(page, ".summary")).to_contain_text("There is no ladder")
    page.get_by_role("button", name=way).click()
    expect(shown(page, ".summary")).to_contain_text("shortest ladder")


@slow
def test_a_picture_that_is_cut_off_says_so(phone):
    phone.goto("/#ladder?start=horse&end=cat&resize=on")
    expect(shown(phone, ".cue")).to_be_visible()
    phone.set_viewport_size({"width": 1200, "height": 800})
    expect(shown(phone, ".cue")).to_be_hidden()


# Wordle


def test_wordle_tiles_are_coloured_by_pointer_and_by_keyboard(page, english):
    page.goto("/#wordle")
    type_in(page, "Guess", "crane")
    tiles = shown(page, ".guesses button.tile")
    tiles.nth(2).click()
    tiles.nth(3).press("b")
    page.keyboard.press("G")
    advice = english.wordle("crane=bbybg", weighted=True, clean=True)
    expect(shown(page, ".summary")).to_have_text(f"{advice.remaining} words left")
    page.reload()
    expect(tiles.nth(2)).to_have_accessible_name("a, letter 3 of crane: yellow")
    expect(shown(page, HINTS)).to_have_text([each.guess for each in advice.top])
    chances = advice.probabilities
    likeliest = max(chances, key=chances.get)
    expect(shown(page, ".words li").first).to_have_text(f"{likeliest} {chances[likeliest]:.1%}")

    type_in(page, "Guess", "cat")
    expect(shown(page, ".problem")).to_contain_text("the other guesses have 5")
    page.get_by_label("Some words are likelier").uncheck()
    plain = english.wordle("crane=bbybg", clean=True)
    expect(shown(page, ".words li")).to_have_text(plain.candidates)
    press(page, plain.guess)
    expect(tiles).to_have_count(10)


@slow
def test_the_best_everyday_guess_is_given_beside_a_rare_one(page, english):
    page.goto("/#wordle?clue=crane=bbybg&strategy=optimal&weighted=off")
    hint = english.wordle("crane=bbybg", strategy="optimal", clean=True)
    expect(shown(page, HINTS).first).to_have_text(hint.guess)
    expect(shown(page, ".everyday .word")).to_have_text(hint.everyday.guess)


@slow
def test_fewest_guesses_shows_its_search_its_figures_and_the_words_left(page):
    page.goto("/#wordle?clue=crane=bbybg&weighted=off")
    expect(shown(page, ".summary")).to_have_text("57 words left")
    held = hold(page, "wordle")
    with page.expect_request("**/v1/wordle"):
        page.get_by_label("Strategy").select_option("optimal")
    expect(shown(page, ".summary")).to_contain_text("Searching")
    held[0].continue_()
    figures = "150 guesses for 57 secrets, 2.6316 each: proven optimal"
    expect(shown(page, ".answer")).to_contain_text(figures)
    page.unroute("**/v1/wordle")
    page.goto("/#wordle?clue=light=bgggg&hard=on&strategy=optimal&weighted=off")
    expect(shown(page, ".answer")).to_contain_text("No strategy finds every candidate")
    expect(shown(page, ".summary")).to_have_text("9 words left")
    expect(shown(page, ".words").first).to_contain_text("eightfightmight")


@slow
def test_nothing_moves_under_a_finger_that_is_colouring(phone):
    phone.goto("/#wordle?clue=crane=bbybg&clue=moist=bbbbb&clue=table")
    expect(shown(phone, ".summary")).not_to_be_empty()
    last = shown(phone, ".guesses li").nth(2).locator(".tile")
    last.first.evaluate("tile => tile.scrollIntoView()")
    points, summaries = [centre(last.nth(at)) for at in range(5)], set()
    for at in (4, 4, 1, 1, 2, 2, 3, 3, 0):
        phone.touchscreen.tap(**points[at])
        expect(phone.locator("[aria-busy]")).to_have_count(0)
        summaries.add(shown(phone, ".summary").inner_text())
        assert centre(last.nth(at)) == points[at]
    assert colours(phone)[2] == "ygggg" and "No word fits" in summaries and len(summaries) > 1


@slow
def test_a_double_tap_removes_one_row(phone):
    phone.goto("/#wordle?clue=crane=bbybg&clue=moist=bbbbb&clue=gable=bgggg")
    cross = centre(phone.get_by_role("button", name="Remove crane"))
    session, now = phone.context.new_cdp_session(phone), time.time()
    for moment, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [cross] if kind == "touchStart" else []
        touch = {"type": kind, "touchPoints": points, "timestamp": now + 0.08 * moment}
        session.send("Input.dispatchTouchEvent", touch)
        if kind == "touchEnd":
            expect(phone.get_by_role("button", name="Remove crane")).to_have_count(0)
    expect(phone.locator("[aria-busy]")).to_have_count(0)
    assert colours(phone) == ["bbbbb", "bgggg"]


@slow
def test_a_won_game_takes_no_more_guesses_and_a_new_one_has_a_length(page, english):
    page.goto("/#wordle?clue=crane=bbybg&clue=sable=ggggg")
    expect(shown(page, ".summary")).to_have_text("Solved in 2 guesses")
    type_in(page, "Guess", "table")
    expect(shown(page, ".problem")).to_contain_text("This game is won")
    press(page, "New game")
    expect(shown(page, ".remove")).to_have_count(0)
    page.get_by_role("combobox", name="Length").select_option("3")
    page.reload()
    hint = english.wordle(length=3, weighted=True, clean=True).guess
    expect(shown(page, HINTS).first).to_have_text(hint)
    page.goto("/#wordle?clue=sable=ggggg&clue=moist=bbbbb")
    expect(shown(page, ".answer")).to_contain_text("after the green row do not count")
    expect(shown(page, ".suspect")).to_contain_text("MOIST")


@slow
def test_hints_that_could_win_are_marked_and_the_last_word_stands_alone(page):
    page.goto("/#wordle?clue=crane=bbybg&clue=moist=bbbyb&weighted=off")
    expect(shown(page, "tr:has(.wins) th")).to_have_text(["salve", "sable"])
    expect(shown(page, HINTS)).to_have_count(5)
    page.goto("/#wordle?clue=crane=bbybg&clue=moist=bbbyb&clue=salve=ggybg&weighted=off")
    expect(shown(page, ".answer button")).to_have_text(["sable"])


@slow
def test_no_word_fits_only_once_coloured_and_marks_the_rows(page):
    page.goto("/#wordle?clue=crane=bbybg&clue=moist=bbbbb")
    type_in(page, "Guess", "table")
    expect(shown(page, ".summary")).to_have_text("Colour your guess")
    expect(shown(page, ".suspect")).to_have_count(0)
    shown(page, ".guesses li").nth(2).locator(".tile").nth(2).click()
    expect(shown(page, ".summary")).to_have_text("No word fits")
    expect(shown(page, ".suspect .tiles")).to_have_text(["CRANE", "TABLE"])
    assert not re.search(r"\b[byg]{5}\b", shown(page, ".answer").inner_text())


@slow
def test_the_legend_allows_for_repeated_letters_and_explains_the_keys(page):
    page.goto("/#wordle?clue=crane=bbybg")
    expect(shown(page, ".legend")).to_contain_text("or not as many times")
    expect(shown(page, "kbd")).to_have_text(["Space", "Enter", "G", "Y", "B"])


@slow
def test_a_links_colours_are_read_as_the_command_reads_them(page, english):
    for written in ("BBYBG", "00102", "..y-g", "⬛⬜️🟨⬛🟩", "xx🟦x🟧", "🟦🟦🟡🟦🟥"):
        assert english.wordle(f"crane={written}").remaining == 57
        page.goto(f"/#wordle?clue=crane={written}&weighted=off")
        page.reload()
        expect(shown(page, ".summary")).to_have_text("57 words left")
        assert colours(page) == ["bbybg"]
    for wrong in ("bbyb", "bbybq"):
        page.goto(f"/#wordle?clue=crane={wrong}")
        expect(shown(page, ".problem")).to_contain_text(f'"crane={wrong}" does not give each')


# Words


def test_word_search_follows_the_dictionary_picker(page):
    page.goto("/#words")
    type_in(page, "Letters", "c*")
    expect(shown(page, ".word")).to_have_count(300)
    page.get_by_role("button", name="More").click()
    expect(shown(page, ".word")).to_have_count(1200)
    page.get_by_label("Dictionary").select_option("tiny")
    follow(page, "Ladder")
    follow(page, "Words")
    page.reload()
    expect(shown(page, ".word")).to_have_text(["cat", "cog", "cot"])
    expect(page.get_by_label("Dictionary")).to_have_value("tiny")


@slow
def test_filters_alone_give_a_spelling_bee_on_a_phones_screen(phone, english):
    phone.goto("/#words")
    press(phone, "Search")
    expect(shown(phone, ".answer")).to_contain_text("Type some letters, or fill in a filter")
    phone.get_by_text("Filters and order").tap()
    type_in(phone, "Made only of", "laptoin", None)
    type_in(phone, "Holds all of", "pt", None)
    phone.get_by_label("Shortest", exact=True).fill("7")
    press(phone, "Search")
    bee = {"only": "laptoin", "contains": "pt", "min_length": 7, "clean": True}
    expect(shown(phone, ".word")).to_have_text(english.list(**bee).words)
    expect(shown(phone, ".word").first).to_be_in_viewport()
    phone.get_by_label("Order").select_option("length")
    shown(phone, "[name=common]").check()
    phone.goto(phone.url.replace("/#", "/?again#"))
    expect(shown(phone, ".word")).to_have_text(
        english.list(**bee, sort="length", common=True).words
    )
    expect(shown(phone, ".word").first).to_be_in_viewport()


@slow
def test_a_limit_says_how_many_there_are(page, english):
    page.goto("/#words?text=qu*&limit=3")
    words = english.match("qu*", clean=True).words
    expect(shown(page, ".summary")).to_have_text(f"The first 3 of {len(words)} words")
    expect(shown(page, ".word")).to_have_text(words[:3])


@slow
def test_every_list_is_in_its_languages_order(page):
    threes = ["ajo", "ano", "año", "azo"]
    for state, words in [
        ("words?text=a?o", threes),
        ("words?text=a?o&limit=3", threes[:3]),
        (
            "words?text=[nñoz]*&max_length=4&sort=length",
            "niño nube ñame zeta oca ojo oso ñu".split(),
        ),
        ("wordle?clue=aro=gbg", threes),
        ("boggle?board=zñ/ao", ["año", "azo"]),
    ]:
        page.goto(f"/#{state}&dict=es")
        expect(shown(page, ".words .word")).to_have_text(words)


@slow
def test_tiles_are_the_dictionarys_own(page):
    page.goto("/#ladder?start=dak&end=dijk&dict=tiny")
    expect(shown(page, "mark")).to_have_text("Ij")
    page.goto("/#wordle?clue=dijk=gbg&dict=tiny")
    expect(shown(page, ".guesses button.tile")).to_have_text(["D", "Ij", "K"])
    expect(shown(page, ".words li")).to_have_text(["dak"])
    page.goto("/#boggle?board=dij/ak&dict=tiny")
    expect(shown(page, ".found h2")).to_have_text(["3 letters 2 words"])
