"""What the bundled dictionary accepts, and what it keeps out of puzzles."""

import pytest

from support import ROOT

PRINTABLE = "assess analysis butter cocktail escort grape hoses scatter sextet spiced title".split()
UNPRINTABLE = "anus anuses penis penises porn semen orgies masturbated hornier sexes".split()


@pytest.mark.parametrize("secret", ["admin", "intro", "morph", "rebar", "leant"])
def test_wordle_solves_words_that_ladders_and_boggle_lack(english, secret):
    assert english.wordle_solve(secret).guesses[-1].guess == secret
    assert secret not in english


@pytest.mark.parametrize("term", ["contd", "ioctl", "whsle"])
def test_wordle_knows_no_abbreviation_or_hackers_term(english, term):
    assert term not in english and not english.facts(term).wordle_only


def test_wordle_accepts_nearly_every_real_answer(english, lists):
    answers = (lists / "wordle-2022-answers.txt").read_text().split()
    unknown = [w for w in answers if w not in english and not english.facts(w).wordle_only]
    assert len(answers) == 2309 and len(unknown) <= 4


def test_offensive_words_and_their_inflections_are_marked_but_stay_valid(english):
    assert all(word in english for word in PRINTABLE + UNPRINTABLE)
    assert [w for w in PRINTABLE + UNPRINTABLE if english.facts(w).offensive] == UNPRINTABLE


def test_the_everyday_words_are_those_up_to_size_35(english):
    assert english.facts("abacus").common and not english.facts("abashes").common


@pytest.mark.slow
def test_puzzles_are_fit_to_publish(english):
    shown = set(english.puzzle_ladder(4, 7, seed=247).path)
    for seed in range(365):
        shown.update(found.word for found in english.puzzle_boggle(seed=seed).words)
    assert not [word for word in shown if word in UNPRINTABLE or english.facts(word).offensive]


def test_slurs_and_obscenities_are_marked_however_rare(english):
    slurs = "boong fagot fagots gippo kafir shag shagged shat".split()
    assert [word for word in slurs if not english.facts(word).offensive] == []


def test_sensitive_and_little_known_words_are_unfit_but_stay_everyday_words(english):
    sensitive = "lynch lynched slave slaves slavery moron dike dikes kill tumor tumour".split()
    little_known = "abaci nuder recta tost uteri wist".split()
    ordinary = "abacus butter grape lunch save skill toast wish".split()
    facts = [english.facts(word) for word in sensitive + little_known + ordinary]
    assert [fact.text for fact in facts if fact.unfit] == sensitive + little_known
    assert all(fact.common for fact in facts if fact.unfit)


@pytest.mark.parametrize("name", ["sensitive", "obscure"])
def test_each_unfit_label_is_an_everyday_word_that_the_dictionary_marks(english, name):
    lines = (ROOT / "raw" / "labels" / f"{name}.txt").read_text("utf-8").splitlines()
    facts = [english.facts(word) for line in lines if line[:1] != "#" for word in line.split()]
    assert facts and [fact.text for fact in facts if not (fact.unfit and fact.common)] == []
