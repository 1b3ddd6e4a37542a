// Asks the core to choose guesses in a Wordle position.
//
// A slim bundle lacks what a build works out about first guesses. So the first query that has no
// clues works that out, and keeps it. It only saves time: the hint is the same without it.

import { DEFAULT_GUESSES } from "./declared.js";
import { damaged } from "./errors.js";
import { ANY_WORD, MODES } from "./game.js";
import { unpack } from "./msgpack.js";
import { rounded } from "./text.js";

/** @import { Deadline } from "./deadline.js" */
/** @import { Position } from "./position.js" */
/**
 * The outcome of the optimal search. With `total` null, it is `proven` if no strategy fits, and
 * otherwise the search was stopped. `atLeast` bounds `total` or, with weights, `expected`.
 * @typedef {object} Best
 * @property {boolean} proven
 * @property {number} guess -1 for none.
 * @property {number | null} total
 * @property {number | null} expected
 * @property {number | null} atLeast
 * @property {string} [reason]
 */

const SURENESS = [null, true, false]; // as in wq_sureness
const MOST_OPENING_PAIRS = 200_000_000; // of a guess and an answer: about half a second's work

export class Chooser {
  /** @param {Position} position One that is not solved. */
  constructor(position) {
    this.position = position;
    this.core = position.lists.lexicon.core;
    const { game, lists, clues, left, boards } = position;
    this.isOpening = position.isPlain && !clues.length && boards[0].candidates === lists.answers;
    const isUsual = this.isOpening && left === DEFAULT_GUESSES;
    this.verdictKey = isUsual ? [game.byEntropy, game.mode, game.vocabulary].join() : "";
  }

  /** Gives the core the position, for one call. @param {Deadline} deadline */
  #lend(deadline) {
    const { position, core } = this;
    const { game, lists, boards } = position;
    if (this.isOpening && !lists.openingScores) this.#scoreOpeners(deadline.share(1 / 2));
    const allowed = position.allowed();
    core.deadline = deadline;
    // prettier-ignore
    core.calls.use_position(
      core.lendNumbers(allowed), allowed.length, position.left,
      MODES.indexOf(game.mode), game.byEntropy, game.vocabulary, boards.length > 1,
    );
    for (const board of position.openBoards()) {
      const { candidates } = board;
      core.calls.add_board(
        core.lendNumbers(candidates),
        candidates.length,
        position.weightsOn(board),
      );
    }
    const [sureness, guess] = lists.openingVerdicts.get(this.verdictKey) ?? [-1, -1];
    if (this.isOpening) core.calls.reuse(lists.openingScores, sureness, guess);
  }

  /** @param {Deadline} deadline */
  #scoreOpeners(deadline) {
    const [{ lists }, { core }] = [this.position, this];
    const { answers, everything } = lists;
    if (answers.length * everything.length > MOST_OPENING_PAIRS) return;
    core.deadline = deadline;
    const [secrets, guesses] = [core.lendNumbers(answers), core.lendNumbers(everything)];
    if (core.finished(core.calls.score_openers(secrets, answers.length, guesses)))
      lists.openingScores = core.calls.figure(0);
  }

  /** Returns the best guesses first, or if the deadline passes the best that it has reached.
   * @param {number} top @param {Deadline} deadline */
  rank(top, deadline) {
    this.#lend(deadline);
    this.core.finished(this.core.calls.rank(top));
    return [...this.core.result()];
  }

  /** As `rank`, with first a guess that is sure to win; and whether it is.
   * @param {number} top @param {Deadline} deadline */
  hint(top, deadline) {
    const { core } = this;
    this.#lend(deadline);
    const isFinished = core.finished(core.calls.hint(top));
    const verdict = [core.calls.figure(0), core.calls.figure(1)];
    if (isFinished && this.verdictKey)
      this.position.lists.openingVerdicts.set(this.verdictKey, verdict);
    return { ranked: [...core.result()], sure: SURENESS[verdict[0]] };
  }

  /** @param {number[]} opening @param {Deadline} deadline */
  isSure(opening, deadline) {
    const { core } = this;
    this.#lend(deadline);
    const isFinished = core.finished(core.calls.is_sure(core.lendNumbers(opening), opening.length));
    return isFinished ? SURENESS[core.calls.figure(0)] : null;
  }

  /** Returns the best everyday word, or -1. @param {boolean} mustBeSure @param {Deadline} deadline */
  everyday(mustBeSure, deadline) {
    const { core } = this;
    this.#lend(deadline);
    return core.finished(core.calls.everyday(mustBeSure)) ? core.calls.figure(0) : -1;
  }

  /** Returns the optimal strategy: stored, searched for, or the best that time allowed.
   * @param {number[]} opening @param {Deadline} deadline @returns {Best} */
  optimise(opening, deadline) {
    const stored = this.#stored(opening);
    if (stored) return stored;
    const [{ game, lists, weights }, { core }] = [this.position, this];
    this.#lend(deadline);
    const proven = core.finished(core.calls.optimise(core.lendNumbers(opening), opening.length));
    const [guess, total, cost, bound] = [0, 1, 2, 3].map((which) => core.calls.figure(which));
    const [expected, atLeast] = [weights ? rounded(cost, 12) : null, rounded(bound, 12)];
    const within = `within ${game.maxGuesses} guesses`;
    if (guess >= 0) {
      const reason = proven ? undefined : "the search stopped early: this is its best";
      return { proven, guess, total, expected, atLeast, reason };
    }
    const none = { proven, guess, total: null, expected: null };
    if (!proven)
      return {
        ...none,
        atLeast,
        reason: `the search stopped before it found a strategy ${within}`,
      };
    const start = opening.length ? ` from "${opening.map((n) => lists.word(n)).join("+")}"` : "";
    return {
      ...none,
      atLeast: null,
      reason: `no strategy${start} finds every candidate ${within}`,
    };
  }

  /** Returns the build's strategy for this position, if the game so far has followed it.
   * @param {number[]} opening @returns {Best | undefined} */
  #stored(opening) {
    const { game, lists, clues, isPlain, boards } = this.position;
    const { strategy, trees } = lists.lexicon.listing;
    if (!strategy || !isPlain || lists.playsAs || game.vocabulary !== ANY_WORD) return undefined;
    const first = lists.find(strategy.opener);
    if (first < 0 || opening.length > 1 || (opening[0] ?? first) !== first) return undefined;
    if (!strategy.modes.includes(game.mode) || game.maxGuesses !== strategy.max_guesses)
      return undefined;
    // A tree is [guess, total, {colours: tree}].
    let tree = unpack(trees[`tree/${game.mode}`] ?? new Uint8Array());
    for (const { guess, feedback } of clues) {
      tree = tree?.[0] === lists.find(guess) ? tree[2]?.[feedback[0]] : undefined;
      if (tree === undefined) return undefined;
    }
    const [guess, total] = Array.isArray(tree) ? tree : [];
    if (!Number.isInteger(guess) || guess >= lists.everything.length || !Number.isInteger(total))
      throw damaged("its strategy cannot be read");
    const best = { guess, total, expected: null };
    if (clues.length || opening.length) return { ...best, proven: true, atLeast: total };
    const reason = "this is optimal for the dictionary's own opener; others were not searched";
    return { ...best, proven: false, atLeast: 2 * boards[0].candidates.length - 1, reason };
  }
}
