// The state of a Wordle game: which words may be the secret, and which may be guessed.

import { isSolved } from "./clues.js";
import { rounded } from "./text.js";

/** @import { Clue } from "./clues.js" */
/** @import { Game } from "./game.js" */
/** @import { Lists, Numbers } from "./lists.js" */
/** @import * as types from "./types.js" */
/**
 * One secret's candidates: the listed answers that fit or, as a `fallback`, the other words.
 * @typedef {{candidates: Numbers, fallback: boolean, solved: boolean}} Board
 */

/** It never changes: `after` returns the next one. */
export class Position {
  /** @type {Numbers | undefined} */
  #allowed;

  /** @param {Game} game @param {Lists} lists @param {Numbers} pool Every word that is not avoided.
   * @param {Board[]} boards @param {Clue[]} clues */
  constructor(game, lists, pool, boards, clues) {
    this.game = game;
    this.lists = lists;
    this.pool = pool;
    this.boards = boards;
    this.clues = clues;
    this.weights = game.options.weighted ? lists.weights() : undefined;
  }

  /** @param {Game} game @param {Lists} lists @param {number} boards */
  static opening(game, lists, boards) {
    const { known, options } = game;
    const avoided = new Set([...game.avoided].map((word) => lists.find(word)));
    /** @param {Numbers} words */
    const kept = (words) =>
      avoided.size || options.clean
        ? words.filter((n) => !avoided.has(n) && !(options.clean && lists.isOffensive(n)))
        : words;
    /** @param {Numbers} words */
    const fitting = (words) => known?.fitting(lists, words) ?? words;
    const pool = kept(lists.everything);
    const answers = fitting(kept(options.weighted ? lists.weights().likely : lists.answers));
    const fallback = !answers.length;
    const board = { candidates: fallback ? fitting(pool) : answers, fallback, solved: false };
    return new Position(game, lists, pool, Array(boards).fill(board), []);
  }

  /** The guesses that may still be played. */
  get left() {
    return Math.max(this.game.maxGuesses - this.clues.length, 0);
  }

  /** Whether no option leaves a word out, or makes one likelier. */
  get isPlain() {
    return this.pool.length === this.lists.everything.length && !this.game.known && !this.weights;
  }

  get isSolved() {
    return this.boards.every((board) => board.solved);
  }

  /** Returns the boards that are not solved or, if none is left, all. */
  openBoards() {
    return this.isSolved ? this.boards : this.boards.filter((board) => !board.solved);
  }

  openCandidates() {
    const boards = [...new Set(this.openBoards())];
    if (boards.length === 1) return boards[0].candidates;
    return Uint32Array.from(new Set(boards.flatMap((board) => [...board.candidates]))).sort();
  }

  /** Returns the address of each word's weight, or 0. On a fallback they are all alike.
   * @param {Board} board */
  weightsOn(board) {
    return (board.fallback ? this.weights?.equal : this.weights?.address) ?? 0;
  }

  /** @param {Clue} clue */
  after(clue) {
    const { game, lists, boards } = this;
    const next = new Position(game, lists, this.pool, [], [...this.clues, clue]);
    const guess = lists.encode(clue.guess);
    for (const [index, board] of boards.entries()) {
      const shown = clue.feedback[index];
      const solved = isSolved(shown);
      // Boards with the same clues are one object, so the work is that of one board at most.
      const same = boards.findIndex((each, at) => each === board && clue.feedback[at] === shown);
      if (same < index || (board.solved && solved)) {
        next.boards.push(next.boards[same] ?? board);
        continue;
      }
      game.deadline.withGrace().check();
      let candidates = lists.fitting(board.candidates, guess, shown);
      const fallback = board.fallback || !candidates.length;
      if (fallback && !board.fallback) candidates = next.fitting(index);
      next.boards.push({ candidates, fallback, solved });
    }
    return next;
  }

  /** Returns the words that fit whatever was known without a guess. */
  beforeClues(hardMode = false) {
    return this.game.known?.fitting(this.lists, this.pool, hardMode) ?? this.pool;
  }

  /** Returns all the words that fit a board's clues, whether or not they are answers. */
  fitting(board = 0, hardMode = false) {
    let words = this.beforeClues(hardMode);
    for (const { guess, feedback } of this.clues) {
      this.game.deadline.withGrace().check();
      words = this.lists.fitting(words, this.lists.encode(guess), feedback[board], hardMode);
      if (isSolved(feedback[board])) break;
    }
    return words;
  }

  /** Returns the words that may be played now. */
  allowed() {
    const { mode } = this.game;
    if (mode === "normal") return this.pool;
    if (mode === "answers-only") return this.openCandidates();
    return (this.#allowed ??= this.fitting(0, mode === "hard"));
  }

  /** On several boards the worst case is the largest of theirs, and the others are sums.
   * @param {string} guess @returns {types.RankedGuess} */
  describe(guess) {
    const { core } = this.lists.lexicon;
    let [worst, expected, entropy] = [0, 0, 0];
    for (const board of this.openBoards()) {
      const [at, codes] = [core.lendNumbers(board.candidates), core.word(this.lists.encode(guess))];
      core.check(core.calls.measure(at, board.candidates.length, this.weightsOn(board), codes));
      worst = Math.max(worst, core.calls.figure(0));
      expected += core.calls.figure(1);
      entropy += core.calls.figure(2);
    }
    const [bits, remaining] = [rounded(entropy, 9), rounded(expected, 9)];
    return { guess, worst_case: worst, entropy: bits, expected_remaining: remaining };
  }
}
