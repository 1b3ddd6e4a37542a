"""A player's moves, one rule at a time."""

from . import boggle, ladders, wordle


def ladder(ranks, unfit, everyday, played, end, moves):
    """Return the fault, the legal words, the par, the steps left and the hint."""
    fault, legal = None, played[:1]
    for word in played[1:]:
        faults = {
            "game_over": legal[-1] == end,
            "wrong_length": len(word) != len(end) and not {"insert", "delete"} & set(moves),
            "not_a_word": word not in ranks,
            "repeated": word in legal,
            "not_a_step": not ladders.neighbours([word], legal[-1], moves),
        }
        if fault := next(filter(faults.get, faults), None):
            break
        legal.append(word)

    def ways(start, words):
        return [[end]] if start == end else ladders.shortest_ladders(words, start, end, moves)

    def merit(way):
        worst = max((ranks[word] for word in way[1:-1]), default=0)
        is_rare, is_offensive = worst >= everyday, worst == 2**32 - 1
        return is_offensive, is_rare, not is_rare and bool(unfit & {*way[1:-1]}), ranks[way[1]], way

    whole, onward = ways(legal[0], ranks), ways(legal[-1], {*ranks} - {*legal})
    par, left = (len(found[0]) - 1 if found else None for found in (whole, onward))
    return fault, legal, par, left, min(onward, key=merit)[1] if left else None


def boggle_words(words, board, played, min_length):
    """Yield each word's fault and path."""
    for turn, word in enumerate(played):
        path = next(boggle.paths(board, word), None)
        faults = {
            "too_short": len(word) < min_length,
            "not_a_word": word not in words,
            "not_on_board": not path,
            "repeated": word in played[:turn],
        }
        fault = next(filter(faults.get, faults), None)
        yield fault, None if fault else path


def wordle_game(words, played, secret, mode, max_guesses):
    """Return the fault, and the guesses and colours before it."""
    turns = []
    for guess in played:
        if len(turns) == max_guesses or secret in dict(turns):
            return "game_over", turns
        if len(guess) != len(secret):
            return "wrong_length", turns
        if guess not in words:
            return "not_a_word", turns
        if not all(wordle.allowed(guess, *turn, mode) for turn in turns):
            return "breaks_hard_mode", turns
        turns.append((guess, wordle.feedback(guess, secret)))
    return None, turns
