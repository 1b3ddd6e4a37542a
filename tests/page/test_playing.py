"""The three games, in Chromium, against `wq serve`."""

import re

import pytest
from playwright.sync_api import expect

import wordquery
from page_support import (
    build,
    colours,
    copied,
    drag_finger,
    follow,
    give_up,
    play,
    press,
    shown,
    tap_keys,
    tile_centres,
    wordle_link,
)

slow = pytest.mark.slow
BOARD = "/#play-boggle?puzzle=pers/latg/sine/ters"


def start_wordle(page, secret, name="english", **terms):
    page.goto("/#play")
    page.goto(wordle_link(page, secret, name, **terms))
    expect(shown(page, ".draft")).to_be_visible()


def erase(page, letters):
    for _ in range(letters):
        page.keyboard.press("Backspace")


def test_a_ladder_is_typed_with_a_fault_an_undo_and_a_hint(page, english):
    page.goto("/#play-ladder?puzzle=cold/warm")
    play(page, "cord", "ward")
    expect(shown(page, ".fault")).to_contain_text('"ward" is not one step from "cord"')
    row, fault = shown(page, ".draft").bounding_box(), shown(page, ".fault").bounding_box()
    assert 0 <= fault["y"] - row["y"] - row["height"] < 20
    erase(page, 4)
    play(page, "corn")
    expect(shown(page, ".standing")).to_have_text("2 steps · par 4")
    page.reload()
    press(page, "Undo")
    expect(shown(page, ".standing")).to_have_text("1 step · par 4")
    press(page, "Hint")
    hint = english.judge_ladder(["cold", "cord"], "warm").hint
    expect(shown(page, ".say")).to_have_text(f"Try {hint}. 3 steps to go.")
    press(page, "Hint")  # the same one, which is not counted again
    play(page, "card", "ward", "warm")
    expect(shown(page, ".ending")).to_contain_text("Solved at par")
    assert copied(page) == f"Word ladder: 4 steps, par 4, 1 hint\n🟩🟩🟩🟩\n{page.url}"


def test_boggle_words_are_traced_tapped_and_typed(phone, english):
    phone.goto(BOARD)
    expect(shown(phone, ".letter")).to_have_count(16)
    drag_finger(phone, tile_centres(phone, [(0, 0), (1, 1), (1, 0)], 4))  # the first is a diagonal
    expect(shown(phone, ".say")).to_have_text("pal +1")
    for point in tile_centres(phone, [(2, 0), (2, 1), (2, 2), (1, 3), (1, 3)], 4):
        phone.touchscreen.tap(**point)
    expect(shown(phone, ".say")).to_have_text("sing +1")
    play(phone, "plaster", "pal")
    expect(shown(phone, ".fault")).to_contain_text("played already")
    phone.reload()
    whole = english.boggle("pers/latg/sine/ters", clean=True)
    expect(shown(phone, ".standing")).to_have_text(f"7 points · 3 of {whole.count} words")
    assert "plastering" not in phone.content()
    give_up(phone, "Finish")
    expect(shown(phone, ".ticked")).to_have_text(["plaster", "sing", "pal"])
    expect(shown(phone, ".found .word")).to_have_count(whole.count)
    press(phone, "plastering")
    expect(shown(phone, ".number")).to_have_count(10)
    assert not re.search("plaster|sing|pal", copied(phone))


def test_wordle_is_played_on_its_keyboard_and_no_link_or_result_shows_the_secret(phone):
    start_wordle(phone, "sable")
    assert "sable" not in phone.url + phone.content()
    keys = shown(phone, ".keyboard").bounding_box()
    assert keys["y"] + keys["height"] <= 640
    tap_keys(phone, "cranex")  # the sixth does not fit
    expect(shown(phone, "[data-tile=e]")).to_have_accessible_name("E, green")
    tap_keys(phone, "tab")
    expect(shown(phone, ".fault")).to_contain_text("letters")
    assert shown(phone, ".keyboard").bounding_box() == keys
    press(phone, "Delete")
    expect(shown(phone, ".draft")).to_have_text("TA")
    phone.reload()
    tap_keys(phone, "sable")
    expect(shown(phone, ".ending")).to_contain_text("You found it")
    assert colours(phone) == ["bbybg", "ggggg"]
    assert copied(phone) == f"Wordle: 2/6\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩\n{phone.url}"


@slow
def test_a_quick_drag_misses_no_tile_and_can_go_back(phone):
    phone.goto(BOARD)
    expect(shown(phone, ".letter")).to_have_count(16)
    drag_finger(phone, tile_centres(phone, [(2, 0), (2, 3)], 4), steps=1)
    expect(shown(phone, ".say")).to_have_text("sine +1")
    drag_finger(phone, tile_centres(phone, [(1, 0), (1, 1), (1, 2), (1, 1), (0, 0)], 4))
    expect(shown(phone, ".say")).to_have_text("lap +1")
    assert phone.evaluate("scrollY") == 0


@slow
def test_a_mouse_traces_the_qu_tile_under_the_links_terms(page):
    page.goto("/#play-boggle?puzzle=[qu]it/xex&scoring=wordhunt&min_length=4")
    expect(shown(page, ".letter").first).to_have_text("Qu")
    first, *rest = tile_centres(page, [(0, 0), (0, 1), (0, 2)], 3)
    page.mouse.move(**first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(**point)
    page.mouse.up()
    expect(shown(page, ".say")).to_have_text("quit +400")
    play(page, "tie")
    expect(shown(page, ".fault")).to_contain_text("too short")
    play(page, "quiz")
    expect(shown(page, ".fault")).to_contain_text("not on the board")


@slow
def test_hard_mode_names_its_rule_and_cannot_start_late(page):
    start_wordle(page, "sable")
    hard = page.get_by_role("checkbox", name="Hard mode")
    hard.check()
    play(page, "crane", "moist")
    expect(shown(page, ".fault")).to_contain_text("letter 5 must be E")
    page.reload()
    hard.uncheck()
    play(page, "moist")
    expect(shown(page, ".guesses [role=img]")).to_have_count(2)
    hard.click()
    expect(shown(page, ".say")).to_contain_text("before the first guess")
    expect(hard).not_to_be_checked()


@slow
def test_a_wordle_hint_uses_likelier_secrets_and_a_loss_shows_the_word(page, english):
    start_wordle(page, "sable", max_guesses=3)
    play(page, "crane", "moist")
    press(page, "Hint")
    hint = english.wordle(["crane=bbybg", "moist=bbbyb"], weighted=True, clean=True, max_guesses=3)
    assert hint.remaining > 2, "without weights there are two"
    expect(shown(page, ".say")).to_have_text(f"Try {hint.guess}. {hint.remaining} words could fit.")
    play(page, "salve")
    expect(shown(page, ".ending")).to_contain_text("The word was sable")
    result = copied(page)
    assert result.startswith("Wordle: X/3, 1 hint") and "sable" not in result
    press(page, "Replay")
    expect(shown(page, ".guesses [role=img]")).to_have_count(0)


@slow
@pytest.mark.parametrize(
    ("name", "secret", "typed", "rows"),
    [
        ("es", "sueño", ["ÁRBOL", "señal"], ["bbbyb", "gyybb"]),
        ("he", "שלום", ["חלום", "מלון"], ["bggg", "yggb"]),
        ("tiny", "dijk", ["dak"], ["gbg"]),
    ],
)
def test_wordle_has_the_dictionarys_own_tiles(phone, folder, name, secret, typed, rows):
    words = wordquery.open(name, folder)
    start_wordle(phone, secret, name)
    keys = shown(phone, "[data-tile]").evaluate_all("keys => keys.map(key => key.dataset.tile)")
    assert sorted(keys) == sorted(words.info().tiles)
    play(phone, *typed)
    expect(shown(phone, ".guesses [role=img]")).to_have_count(len(rows))
    tap_keys(phone, words.tiles(secret))
    expect(shown(phone, ".ending")).to_contain_text("You found it")
    assert colours(phone)[:-1] == rows
    first, second = (shown(phone, ".guesses .tile").nth(at).bounding_box()["x"] for at in (0, 1))
    assert (first > second) == (name == "he")
    assert shown(phone, ".guesses [role=img]").last.text_content().lower() == secret


@slow
@pytest.mark.parametrize(
    ("language", "secret", "other"),
    [("ko", "사과", "가구"), ("hi", "नमस्ते", "किताब"), ("ar", "كتاب", "مكتب"), ("el", "φως", "σως")],
)
def test_other_scripts_are_tapped_and_their_boards_fit_in_a_link(
    phone, folder, language, secret, other
):
    build(folder, language, f"{secret} {other}", language=language)
    tiles = wordquery.open(language, folder).tiles(secret)
    start_wordle(phone, secret, language)
    phone.keyboard.insert_text(other)  # as an input method does
    phone.keyboard.press("Enter")
    expect(shown(phone, ".guesses [role=img]")).to_have_count(1)
    tap_keys(phone, tiles)
    expect(shown(phone, ".ending")).to_contain_text("2/6")
    phone.goto(f"/#boggle?board={secret}/&dict={language}")
    follow(phone, "Play this board")
    expect(shown(phone, ".stage .letter")).to_have_count(len(tiles))
    drag_finger(phone, tile_centres(phone, [(0, at) for at in range(len(tiles))], len(tiles)))
    expect(shown(phone, ".ticked")).to_have_text(secret)


@slow
def test_a_hebrew_board_is_traced_from_the_right(phone):
    phone.goto("/#play-boggle?puzzle=שלו/חחמ&dict=he")
    expect(shown(phone, ".letter")).to_have_count(6)
    points = tile_centres(phone, [(0, 0), (0, 1), (0, 2), (1, 2)], 3)
    assert points[0]["x"] > points[1]["x"]
    drag_finger(phone, points)
    expect(shown(phone, ".say")).to_have_text("שלום +1")


@slow
def test_the_keyboard_is_reached_by_tab_and_arrows(page):
    start_wordle(page, "sueño", "es")
    page.get_by_label("Your guess").press("Tab")
    expect(shown(page, ".key").first).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(shown(page, ".draft")).to_have_text(shown(page, ".key").nth(1).inner_text())


@slow
def test_a_stuck_ladder_says_to_undo_and_giving_up_shows_one(page):
    page.goto("/#play-ladder?puzzle=ano/oso&dict=es")
    play(page, "ajo", "azo", "año")
    press(page, "Hint")
    expect(shown(page, ".say")).to_contain_text("Undo a step")
    give_up(page)
    expect(shown(page, ".ending .word")).to_have_text(["ano", "ajo", "ojo", "oso"])
    assert "ojo" not in copied(page)


@slow
@pytest.mark.parametrize("game", ["Word ladder", "Boggle", "Wordle"])
def test_a_new_game_is_held_by_its_address(page, game):
    page.goto("/#play")
    follow(page, f"New game: {game}")
    expect(shown(page, ".stage")).to_be_visible()
    assert "puzzle=" in page.url and "seed" not in page.url
    first = page.url
    give_up(page, "Finish" if game == "Boggle" else "Give up")
    follow(page, "New game")
    expect(shown(page, ".ending")).to_be_hidden()
    expect(shown(page, ".stage")).to_be_visible()
    assert page.url != first


@slow
def test_what_the_solvers_show_can_be_played(page):
    page.goto("/#boggle?board=dij/ak&dict=tiny")
    follow(page, "Play this board")
    play(page, "dijk", "dak")
    expect(shown(page, ".ending")).to_contain_text("Every word")
    page.goto("/#ladder?start=cat&end=cart&resize=on")
    follow(page, "Play this ladder")
    play(page, "cart")
    expect(shown(page, ".ending")).to_contain_text("1 step, par 1")


@slow
def test_a_link_and_its_game_outlive_a_rebuild(page, folder):
    build(folder, "aging", "cat cot cog dog dot act")
    start_wordle(page, "dog", "aging")
    play(page, "cat", "cot")
    expect(shown(page, ".guesses [role=img]")).to_have_count(2)
    build(folder, "aging", "cat cog dot act")
    page.reload()
    expect(shown(page, ".say")).to_contain_text("took back 1 move")
    play(page, "dog")
    expect(shown(page, ".ending")).to_contain_text("2/6")


@slow
def test_a_move_is_kept_when_the_server_fails(page):
    page.goto("/#play-ladder?puzzle=cold/warm")
    expect(shown(page, ".draft")).to_be_visible()
    page.route("**/v1/judge/ladder", lambda route: route.abort(), times=1)
    play(page, "cord")
    press(page, "Try again")
    expect(shown(page, ".standing")).to_have_text("1 step · par 4")
    expect(shown(page, ".draft")).to_have_text("")


@slow
def test_two_tabs_show_one_game(page):
    page.goto(BOARD)
    other = page.context.new_page()
    other.goto(BOARD)
    play(other, "pal")
    expect(shown(page, ".standing")).to_contain_text("1 point")


@slow
def test_a_browser_that_neither_saves_nor_copies_still_plays(page):
    page.add_init_script("""
      Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
      Object.defineProperty(navigator, "clipboard", { value: undefined });""")
    page.goto("/#play-ladder?puzzle=cat/cog")
    play(page, "cot", "cog")
    expect(page.locator("#news")).to_contain_text("not saving")
    press(page, "Copy result")
    expect(page.get_by_label("Copy this text")).to_have_value(re.compile("2 steps, par 2"))


@slow
def test_a_link_that_was_cut_short_says_so(page):
    start_wordle(page, "sables")
    whole = page.url.removesuffix("&dict=english")
    for cut in [*(whole[:-length] for length in range(1, 4)), "/#play-ladder?puzzle=cold"]:
        page.goto("/#play")
        page.goto(cut)
        expect(shown(page, ".problem")).to_contain_text("does not hold a whole puzzle")


@slow
@pytest.mark.parametrize(("width", "height"), [(375, 550), (390, 660), (667, 320), (844, 340)])
def test_a_whole_game_is_in_view_on_a_phone_held_either_way(phone, width, height):
    phone.set_viewport_size({"width": width, "height": height})
    phone.goto("/#play")
    for link in [wordle_link(phone, "sable"), "/#play-ladder?puzzle=ruby/gold", BOARD]:
        phone.goto(link)
        play(phone, "xqzxq")
        expect(shown(phone, ".say.fault")).to_be_visible()
        for part in shown(phone, ":is(.tools, .stage > :not(input))").all():
            expect(part).to_be_in_viewport(ratio=0.99)


@slow
def test_a_move_is_never_taken_for_a_files_name(page):
    page.goto("/#play")
    for link in [wordle_link(page, "sable"), "/#play-ladder?puzzle=ruby/gold", BOARD]:
        page.goto(link)
        play(page, "@cat")
        expect(shown(page, ".say.fault")).to_contain_text("@cat")


@slow
def test_a_board_says_how_long_its_words_must_be(page):
    page.goto(f"{BOARD}&min_length=5")
    expect(shown(page, ".say")).to_contain_text("words of 5 letters or more")
    page.evaluate("window.print = () => {}")
    press(page, "Print")
    expect(page.locator("#worksheet h2")).to_contain_text("words of 5 letters or more")
