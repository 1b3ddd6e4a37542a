"""Setting puzzles on the page, and sending, saving and printing them."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from page_support import build, copied, follow, play, press, shown
from support import needed

pytestmark = pytest.mark.slow


def downloaded(page):
    with page.expect_download() as download:
        follow(page, "Download as JSON")
    return download.value.path()


def printed_pages(page):
    page.pdf(path="sheet.pdf", format="A4")
    command = [needed("pdftotext"), "sheet.pdf", "-"]
    return subprocess.check_output(command, encoding="utf-8").split("\f")[:-1]


def test_a_calendar_is_set_restored_and_saved_without_the_server(page, english):
    page.goto("/#puzzles")
    page.get_by_label("Game").select_option("wordle")
    page.get_by_label("Difficulty").select_option("hard")
    page.get_by_label("How many").fill("3")
    page.get_by_label("First day").fill("2031-01-01")
    press(page, "Set")
    expect(shown(page, ".summary")).to_have_text("3 puzzles")
    page.route("**/v1/puzzle/*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_label("How many")).to_have_value("3")
    follow(page, "Solve")
    follow(page, "Puzzles")
    file = downloaded(page)
    assert english.puzzle_check(file).checked == 3
    calendar = json.loads(file.read_text())
    last = calendar["puzzles"][-1]
    assert str(calendar["seed"]) not in page.url and last["secret"] not in page.url
    shown(page, "summary").last.click()
    expect(shown(page, "summary").last).to_contain_text("2031-01-03 · hard")
    expect(shown(page, ".word")).to_have_text([last["secret"]])
    follow(page, "Play puzzle 3")
    play(page, last["secret"])
    expect(shown(page, ".ending")).to_contain_text("1/6")


def test_trying_again_asks_for_the_same_puzzles(page):
    asked = []
    page.on("request", lambda sent: "/puzzle/" in sent.url and asked.append(sent.post_data_json))
    page.route("**/v1/puzzle/*", lambda route: route.abort(), times=1)
    page.goto("/#puzzles")
    press(page, "Set")
    press(page, "Try again")
    expect(shown(page, ".summary")).to_have_text("1 puzzle")
    assert len(asked) == 2 and asked[0] == asked[1]


def test_a_seed_gives_the_commands_puzzle_and_its_link_opens_on_the_game(page, visit, english):
    page.goto("/#puzzles?kind=ladder&steps=3&seed=1")
    ladder = english.puzzle_ladder(4, 3, seed=1)
    expect(shown(page, ".calendar")).to_contain_text(f"Turn {ladder.start} into {ladder.end} in 3")
    friend = visit(page.url)
    friend.goto(page.url)
    play(friend, *ladder.path[1:])
    expect(shown(friend, ".ending")).to_contain_text("Solved at par")
    follow(friend, "Puzzles")
    expect(friend.get_by_label("Difficulty")).to_be_visible()
    page.goto("/#puzzles?kind=ladder&steps=99&seed=1")
    expect(shown(page, ".summary")).to_contain_text("There is no puzzle")


def test_a_link_to_several_puzzles_and_their_download_outlive_a_rebuild(page, visit, folder):
    build(folder, "shifting", "cat cot cog dog dot")
    page.goto("/#puzzles?kind=wordle&length=3&count=2&seed=1&dict=shifting")
    expect(shown(page, ".card")).to_contain_text("marks no word as offensive")
    before = downloaded(page).read_text()
    link = copied(page, "Copy link")
    build(folder, "shifting", "cat cot cog dog dot act cod tag tog god got ado")
    page.reload()
    assert downloaded(page).read_text() == before
    friend = visit(link)
    friend.goto(link)
    expect(shown(friend, ".summary")).to_have_text("2 puzzles")
    expect(friend.get_by_label("Difficulty")).to_be_hidden()
    for summary in shown(friend, "summary").all():
        summary.click()
    secrets = [puzzle["secret"] for puzzle in json.loads(before)["puzzles"]]
    expect(shown(friend, ".word")).to_have_text(secrets)


@pytest.mark.parametrize("is_setter", [True, False])
@pytest.mark.parametrize("kind", ["ladder", "boggle", "wordle"])
def test_a_worksheet_has_blanks_and_the_key_on_its_own_page(page, visit, english, kind, is_setter):
    page.goto(f"/#puzzles?kind={kind}&count=3&seed=1")
    puzzles = json.loads(downloaded(page).read_text())["puzzles"]
    if not is_setter:
        link, page = page.url, visit(page.url)
        page.goto(link)
    page.evaluate("window.print = () => (window.isPrinted = true), 0")
    press(page, "Print a worksheet")
    page.wait_for_function("() => window.isPrinted")
    sheet, key, *_ = printed_pages(page)
    assert "the key" in key and "Name" in sheet and "Difficulty" not in sheet
    for at, puzzle in enumerate(puzzles):
        blank = page.locator(".blanks > li").nth(at)
        if kind == "ladder":
            expect(blank.locator(".open")).to_have_count(4 * 4)
            path = re.search(rf"{puzzle['start']}( – \w+)+", key)[0].split(" – ")
            assert len(path) == 6 and english.judge_ladder(path, puzzle["end"]).solved
        elif kind == "boggle":
            expect(blank.locator(".letter")).to_have_count(16)
            assert puzzle["longest"][0] in key and puzzle["longest"][0] not in sheet
        else:
            rows = blank.locator("[role=img]").evaluate_all(
                "rows => rows.map(row => row.textContent + '='"
                " + [...row.children].map(tile => tile.dataset.colour).join(''))"
            )
            assert english.wordle(rows, clean=True).candidates == [puzzle["secret"]]
            assert puzzle["secret"] in key and not any(row.endswith("ggggg") for row in rows)
            expect(blank.locator(".open")).to_have_count(5)
            assert not any(english.facts(row.partition("=")[0]).unfit for row in rows)


def test_a_game_prints_as_a_worksheet_and_a_board_is_drawn_in_the_list(page):
    page.goto("/#puzzles?kind=boggle&size=3x3&seed=1")
    expect(shown(page, ".calendar .letter")).to_have_count(9)
    page.goto("/#play-ladder?puzzle=cat/cog")
    page.evaluate("window.print = () => (window.isPrinted = true), 0")
    press(page, "Print")
    page.wait_for_function("() => window.isPrinted")
    sheet, key = printed_pages(page)
    assert "cat – cot – cog" in key and "cot" not in sheet
