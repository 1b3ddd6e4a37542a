import re

from support import Terminal, wq, wq_json
from twins.wordle import feedback, split


def suggested(output):
    return re.findall(r"guess: (\w+)", output)[-1]


def test_assist_survives_slips_and_reaches_the_secret(english):
    with Terminal("wordle", "assist", "--opener", "slate") as terminal:
        first = suggested(terminal.read("\n> "))
        assert "is not a colour" in terminal.say("bbqbb")
        assert "4 letters" in terminal.say("cran bbyb")
        assert "nothing to undo" in terminal.say("undo")
        assert suggested(terminal.say("reject")) != first
        assert suggested(terminal.say("undo")) == first
        guess = suggested(terminal.say("crane " + feedback("crane", "pixel")))
        assert "not kept" in terminal.say("crane=gbbbb")
        while guess != "pixel":
            guess = suggested(terminal.say(feedback(guess, "pixel")))
        assert "solved in" in terminal.say("🟩🟩🟩🟩🟩", until=None)
        assert terminal.process.wait() == 0


def test_play_colours_guesses_and_does_not_count_bad_ones(english):
    secret = wq("wordle", "play", "--seed", 5).stdout.split()[-1].rstrip(".")
    with Terminal("wordle", "play", "--seed", 5) as terminal:
        terminal.read("\n> ")
        assert "not in the dictionary" in terminal.say("zzzzz")
        assert "3 letters" in terminal.say("cat")
        assert "1/6" in terminal.say("crane")
        last = terminal.say(secret.upper(), until=None)
    assert f"\033[1;30;42m[{secret[0].upper()}]" in last and "found it in 2 guesses" in last


def test_play_enforces_hard_mode_and_the_limit(english):
    done = wq("wordle", "play", "--seed", 5, "--strict", "--max-guesses", 1, stdin="crane\ncrane\n")
    assert "1/1" in done.stdout and "The word was" in done.stdout
    done = wq("wordle", "play", "--seed", 5, "--hard", stdin="adieu\nglyph\n")
    assert "hard mode does not allow" in done.stderr


def test_the_adversary_keeps_the_largest_group(english):
    groups = split("crane", english.wordle().candidates)
    done = wq("wordle", "play", "--adversary", stdin="crane\n" * 8)
    assert done.stdout.split()[-1].rstrip(".") in max(groups.values(), key=len)
    assert "  8" in done.stdout


def test_there_is_no_json_to_ask_for(english):
    assert "no JSON" in wq_json("wordle", "play", code=2)["error"]["message"]
