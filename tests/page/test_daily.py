"""A static site's daily games and solvers, in Chromium."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

import wordquery
from page_support import (
    MARKUP,
    PHONE,
    copied,
    drag_finger,
    follow,
    give_up,
    play,
    press,
    shown,
    tap_keys,
    tile_centres,
    type_in,
    wordle_link,
)
from static_site import Host, in_days

pytestmark = pytest.mark.slow


def published(host, kind, days=0):
    return json.loads((host.folder / "puzzles" / kind / f"{in_days(days)}.json").read_text())


def set_clock(page, days, time="12:00"):
    page.clock.set_system_time(datetime.fromisoformat(f"{in_days(days)}T{time}Z"))


@pytest.fixture
def player(visit, daily):
    page = visit(daily.url, timezone_id="UTC", **PHONE)
    set_clock(page, 0)
    return page


def win_wordle(page, host, days):
    follow(page, "Play: Wordle")
    play(page, published(host, "wordle", days)["secret"])
    expect(shown(page, ".ending")).to_contain_text("You found it")


def test_the_site_opens_on_todays_three_games(player, daily, english):
    player.goto(daily.url)
    expect(player.locator(".brand")).to_have_text(MARKUP)
    expect(player).to_have_title(f"Today’s games · {MARKUP}")
    expect(player.get_by_role("link", name="Puzzles")).to_be_hidden()
    expect(player.get_by_role("link", name="an API")).to_be_hidden()

    follow(player, "Play: Wordle")
    secret = published(daily, "wordle")["secret"]
    tap_keys(player, secret)
    expect(shown(player, ".ending")).to_contain_text("Your streak is 1 day")
    result = copied(player)
    assert f"Wordle · {in_days(0)}: 1/6" in result and secret not in result

    follow(player, "Today’s games")
    follow(player, "Play: Word ladder")
    first, *rest = published(daily, "ladder")["path"][1:]
    play(player, first)
    expect(shown(player, ".standing")).to_contain_text("1 step")
    follow(player, "Play")
    follow(player, "Continue: Word ladder")
    play(player, *rest)
    expect(shown(player, ".ending")).to_contain_text("Solved at par")

    follow(player, "Today’s games")
    follow(player, "Play: Boggle")
    day = published(daily, "boggle")
    expect(shown(player, ".standing")).to_contain_text(f"0 of {day['count']} words")
    found = english.boggle(day["board"], **day["terms"]).words[0]
    drag_finger(player, tile_centres(player, found.path, 4))
    expect(shown(player, ".say")).to_have_text(f"{found.word} +{found.score}")
    give_up(player, "Finish")
    follow(player, "Today’s games")
    player.reload()
    expect(shown(player, ".status")).to_contain_text(
        ["Played: 1/6", "par 5", f"1 of {day['count']}"]
    )


@pytest.mark.parametrize(
    ("zone", "time", "days"),
    [("Pacific/Kiritimati", "11:00", 1), ("Pacific/Honolulu", "09:00", -1)],
)
def test_today_is_the_players_own_date(visit, daily, zone, time, days):
    page = visit(daily.url, timezone_id=zone)
    set_clock(page, 0, time)
    page.goto(daily.url)
    win_wordle(page, daily, days)


def test_a_streak_counts_days_that_were_won_on_the_day(player, daily):
    def streak_on(days):
        set_clock(player, days)
        player.goto(daily.url)
        return shown(player, ".streak h2")

    for days, before in [(-5, "0 days"), (-4, "1 day"), (-2, "0 days"), (-1, "1 day")]:
        expect(streak_on(days)).to_have_text(f"Streak: {before}")
        win_wordle(player, daily, days)
    expect(streak_on(0)).to_have_text("Streak: 2 days")
    follow(player, "Play: Wordle")
    give_up(player)
    follow(player, "Today’s games")
    shown(player, ".days a").nth(2).click()  # the day that was missed
    expect(shown(player, ".games")).to_contain_text("Not published for this day")
    win_wordle(player, daily, -3)
    expect(streak_on(0)).to_have_text("Streak: 2 days")
    expect(shown(player, ".days .ticked")).to_have_count(5)
    player.get_by_role("button", name="More").click()
    expect(shown(player, ".days a")).to_have_count(10)
    expect(streak_on(1)).to_have_text("Streak: 0 days")
    win_wordle(player, daily, 1)
    expect(streak_on(4)).to_have_text("Streak: 1 day")  # no day since was published


def test_a_link_from_a_zone_to_the_east_counts_when_its_day_comes(player, daily):
    player.goto(daily.url)
    player.goto(f"{wordle_link(player, 'sable')}&date={in_days(1)}")
    play(player, "sable")
    expect(shown(player, ".ending")).to_be_visible()
    set_clock(player, 1)
    player.goto(daily.url)
    expect(shown(player, ".streak h2")).to_have_text("Streak: 1 day")


def test_a_days_board_hides_words_that_were_marked_after_it_was_set(player, daily):
    day = published(daily, "boggle") | {"board": [[*"fu"], [*"kc"]]}
    day["terms"]["clean"] = False
    player.route(f"**/boggle/{in_days(0)}.json", lambda route: route.fulfill(json=day))
    player.goto(daily.url)
    follow(player, "Play: Boggle")
    expect(shown(player, ".ending")).to_contain_text("This board has no words")


def test_a_day_that_is_not_published_or_has_not_come_says_so(player, daily):
    for date, said in [
        (in_days(1), "has not come yet"),
        (in_days(-11), "not published"),
        ("2031-02-30", "is not a date"),
    ]:
        player.goto(f"{daily.url}#play?date={date}")
        expect(player.locator("main")).to_contain_text(said)
        expect(shown(player, ".games")).to_have_count(0)


def test_a_day_that_cannot_be_fetched_is_not_called_unpublished(player, daily):
    player.goto(f"{daily.url}#words")
    expect(shown(player, "h1")).to_have_text("Word search")
    player.context.set_offline(True)
    set_clock(player, 2)
    follow(player, "Play")
    expect(shown(player, ".summary")).to_contain_text("which is offline")
    day = published(daily, "wordle") | {"date": in_days(2)}
    player.route(f"**/wordle/{in_days(2)}.json", lambda route: route.fulfill(json=day))
    player.context.set_offline(False)
    expect(player.get_by_role("link", name="Play: Wordle")).to_be_visible()


def test_an_open_page_moves_on_at_midnight(visit, daily):
    page = visit(daily.url, timezone_id="UTC")
    page.clock.install(time=datetime.fromisoformat(f"{in_days(1)}T23:00Z"))
    page.goto(daily.url)
    expect(shown(page, ".games")).to_be_visible()
    page.clock.fast_forward("01:01:00")
    expect(shown(page, ".summary")).to_have_text("Today’s games are not published.")
    expect(shown(page, ".days a").first).to_be_visible()


def test_two_sites_on_one_host_keep_their_own_games(player, daily):
    player.goto(daily.url)
    win_wordle(player, daily, 0)
    other = daily.url.replace("/words/", "/other/")
    player.route(
        f"{other}**",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(other, daily.url))
        ),
    )
    player.goto(other)
    expect(shown(player, ".streak h2")).to_have_text("Streak: 0 days")


def test_the_solvers_and_other_languages_work_with_no_server(player, daily, english):
    player.goto(f"{daily.url}#wordle?clue=crane=bbybg")
    advice = english.wordle("crane=bbybg", weighted=True, clean=True)
    expect(shown(player, "tbody th")).to_have_text([each.guess for each in advice.top])
    follow(player, "Ladder")
    type_in(player, "From", "rubby", None)
    type_in(player, "To", "gold")
    press(player, "ruby")
    expect(shown(player, ".summary")).to_contain_text("6 steps")
    player.goto(f"{daily.url}#words?text=a?o&dict=es")
    expect(shown(player, ".word")).to_have_text(["ajo", "ano", "año", "azo"])
    for name, secret, keys in [("es", "sueño", "sueño"), ("he", "שלום", "שלומ")]:
        player.goto(wordle_link(player, secret, name))
        expect(shown(player, f'[data-tile="{keys[3]}"]')).to_be_visible()
        press(player, "Hint")
        expect(shown(player, ".say")).to_contain_text("could fit")
        tap_keys(player, keys)
        expect(shown(player, ".ending")).to_contain_text("1/6, 1 hint")


def test_a_site_with_no_calendar_opens_on_a_solver(visit, folder):
    wordquery.site("public", ["tiny"], folder)
    with Host("public") as host:
        page = visit(host.url)
        page.goto(host.url)
        expect(shown(page, ".letter")).to_have_count(16)
        expect(page.get_by_role("link", name="Play", exact=True)).to_be_hidden()
