// The best next Wordle guess, as the route gives it.

import { Chooser } from "./chooser.js";
import { isSolved, readClues } from "./clues.js";
import { ifInTime } from "./deadline.js";
import { checkRange } from "./errors.js";
import { Game } from "./game.js";
import { FACTS, factOptions } from "./known.js";

/** @import { Best } from "./chooser.js" */
/** @import { Clue } from "./clues.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Numbers } from "./lists.js" */
/** @import { Checked } from "./parameters.js" */
/** @import { Board, Position } from "./position.js" */
/** @import { WordleParameters, WordleResult } from "./types.js" */

const FEW_ANSWERS = 10; // up to here, the other words that fit are listed too
const CUT_SHORT = "the ranking stopped early: these are the best of the guesses that it reached";
const OUT_OF_TIME = "the search was stopped before it had an answer";

/** @param {Lexicon} lexicon @param {Checked<WordleParameters>} asked @returns {WordleResult} */
export function wordle(lexicon, asked) {
  const { top = 5 } = asked;
  lexicon.showAsTyped(asked.clues);
  const game = new Game(lexicon, asked);
  const clues = readClues(lexicon, asked.clues ?? []);
  checkRange("top", top, 1);
  return ifInTime(
    () => advice(game.position(clues), top),
    () => ({ ...emptyResult(game), reason: OUT_OF_TIME }),
  );
}

/** @param {Game} game */
function emptyResult(game) {
  /** @type {WordleResult} */
  const result = {
    guess: null,
    worst_case: null,
    remaining: 0,
    candidates: [],
    fallback: false,
    solved: false,
    sure: null,
    top: [],
  };
  if (game.isExact)
    setTotal(game, result, { proven: false, total: null, expected: null, atLeast: null });
  return result;
}

/** @param {Game} game @param {WordleResult} result @param {Omit<Best, "guess">} best */
function setTotal(game, result, { total, proven, expected, atLeast }) {
  Object.assign(result, { total, proven });
  // Rounding must not put the bound above the mean, nor keep them apart once it is proven.
  const isMet = expected !== null && atLeast !== null && atLeast > expected - 1e-8;
  if (!game.options.weighted) result.at_least = atLeast;
  else Object.assign(result, { expected, expected_at_least: isMet ? expected : atLeast });
}

/** @param {Position} position @param {number} top */
function advice(position, top) {
  const { game, lists } = position;
  const result = describeCandidates(position);
  const nothingFits = whyNothingFits(position);
  if (nothingFits) return { ...result, solved: false, sure: false, ...nothingFits };
  const opening = game.opening(position);
  const guesses = result.solved
    ? lastGuess(position, result)
    : bestGuesses(position, opening, Math.min(top, lists.everything.length), result);
  const grace = game.deadline.withGrace();
  for (const guess of guesses) {
    if (result.top.length && grace.hasPassed()) {
      result.reason ??= CUT_SHORT;
      break;
    }
    result.top.push(position.describe(guess));
  }
  if (!guesses.length) return result;
  [result.guess, result.worst_case] = [guesses[0], result.top[0].worst_case];
  const isFree = !result.solved && !opening.length && !game.deadline.hasPassed();
  if (isFree && lists.isRare(lists.find(guesses[0]))) {
    const everyday = new Chooser(position).everyday(Boolean(result.sure), game.deadline);
    if (everyday >= 0) result.everyday = position.describe(lists.word(everyday));
  }
  return result;
}

/** Returns a result with all that needs no choice of a guess. @param {Position} position */
function describeCandidates(position) {
  const { game, lists, boards } = position;
  const [open, candidates] = [position.openBoards(), position.openCandidates()];
  /** @param {Numbers} words */
  const spelled = (words) => game.deadline.withGrace().map([...words], (n) => lists.word(n));
  const result = emptyResult(game);
  result.remaining = open.reduce((sum, board) => sum + board.candidates.length, 0);
  result.candidates = spelled(candidates);
  result.fallback = open.some((board) => board.fallback && board.candidates.length > 0);
  result.solved = position.isSolved;
  if (boards.length > 1)
    result.boards = boards.map(({ candidates, solved }) => ({
      remaining: candidates.length,
      candidates: spelled(candidates),
      solved,
    }));
  else if (result.remaining && result.remaining <= FEW_ANSWERS && !result.fallback) {
    const others = position
      .fitting()
      .filter((n) => !candidates.includes(n) && !lists.isOffensive(n));
    result.others = spelled(others).filter((word) => lists.lexicon.has(word));
  }
  if (position.weights)
    for (const [at, state] of (result.boards ?? [result]).entries())
      state.probabilities = chances(position.weights.byWord, boards[at], state.candidates);
  return result;
}

/** @param {Float64Array} byWord @param {Board} board @param {string[]} words */
function chances(byWord, { candidates, fallback }, words) {
  const weights = Array.from(candidates, (number) => (fallback ? 1 : byWord[number]));
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  return Object.fromEntries(words.map((word, at) => [word, weights[at] / whole]));
}

/** @param {Position} position @param {WordleResult} result */
function lastGuess({ game, clues }, result) {
  result.sure = true;
  if (game.isExact) setTotal(game, result, { proven: true, total: 0, expected: 0, atLeast: 0 });
  return [clues[clues.length - 1].guess];
}

/** @param {Position} position @param {number[]} opening @param {number} top
 * @param {WordleResult} result */
function bestGuesses(position, opening, top, result) {
  const [{ game, lists, boards }, chooser] = [position, new Chooser(position)];
  const deadline = game.isExact ? game.deadline.share(1 / 3) : game.deadline;
  let [first = -1] = opening;
  let ranked;
  if (opening.length || game.isExact) ranked = chooser.rank(top, deadline);
  else ({ ranked, sure: result.sure } = chooser.hint(top, deadline));
  if (opening.length && !game.isExact && boards.length === 1)
    result.sure = chooser.isSure(opening, deadline);
  if (deadline.hasPassed()) result.reason = CUT_SHORT;
  if (game.isExact) {
    const best = chooser.optimise(opening, game.deadline);
    setTotal(game, result, best);
    result.sure = best.total ? true : best.proven ? false : null;
    if (best.reason) result.reason = best.reason;
    if (best.proven && best.guess < 0) return [];
    if (best.guess >= 0) first = best.guess;
  }
  const numbers = new Set(first < 0 ? ranked : [first, ...ranked]);
  return [...numbers].slice(0, top).map((number) => lists.word(number));
}

/** Names the clue that left a board with no word, if one did. @param {Position} position */
function whyNothingFits(position) {
  if (deadBoard(position) < 0) return undefined;
  const { game, clues } = position;
  let step = game.position(clues.slice(0, 1));
  if (!step.pool.length) return { reason: "every word of this length is avoided" };
  if (!step.beforeClues().length)
    return { reason: `no word fits what ${FACTS} say`, reason_options: factOptions() };
  while (deadBoard(step) < 0) step = step.after(clues[step.clues.length]);
  const [board, { guess, feedback }] = [deadBoard(step), step.clues[step.clues.length - 1]];
  const where = step.boards.length > 1 ? ` on board ${board + 1}` : "";
  const suspects = contradicted(step, board).join(" or ");
  let reason = `no word fits${where} after the clue ${guess}=${feedback}: check its colours`;
  if (suspects) reason += `, and those of clue ${suspects}, which it contradicts`;
  if (!game.known) return { reason };
  return { reason: `${reason}, and what ${FACTS} say`, reason_options: factOptions() };
}

/** Returns the number of each earlier clue without which some word would fit all the others.
 * @param {Position} position @param {number} board */
function contradicted(position, board) {
  const { lists, game } = position;
  const earlier = position.clues.slice(0, -1);
  /** @param {Numbers} words @param {Clue} clue */
  function keep(words, clue) {
    game.deadline.withGrace().check();
    return lists.fitting(words, lists.encode(clue.guess), clue.feedback[board]);
  }
  let fitEarlier = keep(position.beforeClues(), position.clues[earlier.length]);
  const fitLater = [fitEarlier]; // for each earlier clue, the words that fit all those after it
  for (const clue of earlier.slice(1).reverse()) fitLater.unshift(keep(fitLater[0], clue));
  return earlier.flatMap((clue, at) => {
    const later = new Set(fitLater[at]);
    const isSuspect = fitEarlier.some((word) => later.has(word));
    fitEarlier = keep(fitEarlier, clue);
    return isSuspect ? [at + 1] : [];
  });
}

/** Returns the first board that no word fits, or -1. @param {Position} position */
function deadBoard({ boards, clues, lists }) {
  return boards.findIndex((board, at) => {
    if (board.candidates.length) return false;
    if (!board.solved || boards.length === 1) return true;
    // The game may know words that we do not.
    return lists.find(clues.find((clue) => isSolved(clue.feedback[at]))?.guess ?? "") >= 0;
  });
}
