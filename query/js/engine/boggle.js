// The words on one board.

import { BoardReader } from "./board.js";
import { PAST_LIMIT } from "./core.js";
import { MAX_WORD_LENGTH, SCORING } from "./declared.js";
import { roll } from "./dice.js";
import { badInput, checkRange, pastLimit, quoted } from "./errors.js";
import { NO_CODE } from "./listing.js";
import { FINAL_SIGMA, SIGMA } from "./spelling.js";
import { characterCount, stripped } from "./text.js";

/** @import { Board } from "./board.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Checked } from "./parameters.js" */
/** @import * as types from "./types.js" */

const END_OF_TILE = 255;
const MOST_POINTS = 1_000_000_000;

/** A dictionary, and one query's rules. */
export class Boggle {
  /** @param {Lexicon} lexicon @param {Checked<types.BoggleParameters>} options */
  constructor(lexicon, options) {
    const { scoring = "classic" } = options;
    this.points = Object.hasOwn(SCORING, scoring) ? SCORING[scoring] : listedPoints(scoring);
    // Words of one or two letters count if they score.
    const short = [1, 2].find((length) => this.points[Math.min(length, this.points.length - 1)]);
    this.minLength = options.min_length ?? short ?? (scoring === "big" ? 4 : 3);
    checkRange("the minimum length", this.minLength, 1, MAX_WORD_LENGTH);
    this.lexicon = lexicon;
    this.rankLimit = lexicon.rankLimit(options);
    this.reader = new BoardReader(
      lexicon.spelling,
      options.plain_q ?? false,
      lexicon.core.deadline,
    );
  }

  /** Readies the core's solver, and returns a board and the rank limit as its calls take them.
   * @param {Board} board */
  lend(board) {
    const { core } = this.lexicon;
    this.lexicon.withTrie();
    core.check(
      core.calls.use_rules(core.lendNumbers(this.points), this.points.length, this.minLength),
    );
    const codes = [];
    for (const row of board) {
      core.deadline.check();
      for (const tile of row) {
        for (const code of this.#codesOf(tile)) codes.push(code);
        codes.push(END_OF_TILE);
      }
    }
    return [core.lend(codes), codes.length, board.length, board[0].length, this.rankLimit];
  }

  /** As the core's `check`. @param {number} status */
  check(status) {
    if (status !== PAST_LIMIT) return this.lexicon.core.check(status);
    throw pastLimit(
      "this board spells the dictionary's long, repetitive words in more ways than the " +
        "limit allows\n  use a smaller board, or one with more kinds of letter",
    );
  }

  /** A tile with a letter that no word has is a hole. Either of σ and ς serves for the other.
   * @param {string} tile */
  #codesOf(tile) {
    const { lexicon } = this;
    if (tile === SIGMA || tile === FINAL_SIGMA)
      tile = lexicon.tiles.includes(SIGMA) ? SIGMA : FINAL_SIGMA;
    const codes = lexicon.encode(tile);
    return codes.includes(NO_CODE) ? [] : codes;
  }
}

/** Returns [0, 0, 0, 1, 1, 2] for "3=1,5=2". @param {string} scoring */
function listedPoints(scoring) {
  /** @type {number[]} */
  const listed = [0];
  for (const entry of scoring.split(",")) {
    const numbers = entry.split("=").map(stripped);
    if (numbers.length !== 2 || !numbers.every((number) => /^\d{1,19}$/.test(number)))
      throw badInput(
        `the scoring cannot be ${quoted(scoring)}\n  choose from: ` +
          `${Object.keys(SCORING).join(", ")}; or give points by length, as in 3=1,5=2,8=11`,
      );
    const [length, points] = numbers.map(BigInt);
    checkRange("a length in the scoring", length, 1, MAX_WORD_LENGTH);
    checkRange("a word's points", points, 0, MOST_POINTS);
    if (Number(length) in listed)
      throw badInput(`the scoring has the length ${length} twice\n  give each length once`);
    listed[Number(length)] = Number(points);
  }
  for (let length = 1; length < listed.length; length++) listed[length] ??= listed[length - 1];
  return listed;
}

/** @param {Lexicon} lexicon @param {Checked<types.BoggleParameters>} asked
 * @returns {types.BoggleResult} */
export function boggle(lexicon, asked) {
  const game = new Boggle(lexicon, asked);
  const { board: written, random } = asked;
  if (written !== undefined && random === undefined)
    return solveBoard(game, game.reader.read(written), !asked.no_paths);
  if (written !== undefined || random === undefined)
    throw badInput("give either a board, such as cat/ser, or a size for a random one");
  const { board, seed } = roll(lexicon, game.reader, random, asked.seed);
  return { ...solveBoard(game, board, !asked.no_paths), seed };
}

/** Returns the [row, column] of some cells.
 * @param {Uint32Array} cells @param {number} start @param {number} count @param {number} columns */
export function pathOf(cells, start, count, columns) {
  /** @type {[number, number][]} */
  const path = new Array(count);
  for (let step = 0; step < count; step++) {
    const cell = cells[start + step] | 0;
    path[step] = [(cell / columns) | 0, cell % columns];
  }
  return path;
}

/** @param {Boggle} game @param {Board} board @param {boolean} withPaths */
function solveBoard(game, board, withPaths) {
  const { lexicon } = game;
  const { core } = lexicon;
  game.check(core.calls.solve(...game.lend(board)));
  const { numbers } = core;
  /** @type {types.BoggleWord[]} */
  const words = [];
  let [score, most, longest] = [0, 0, /** @type {string[]} */ ([])];
  // Each wq_boggle_word is five numbers.
  for (let at = core.calls.result_at(0) / 4, left = core.calls.figure(0); left--; at += 5) {
    if (left % 1024 === 0) core.deadline.check();
    const [length, points] = [numbers[at + 2], numbers[at + 4]];
    const [cells, first] = [withPaths ? numbers[at + 3] : 0, lexicon.wordAt(numbers[at], length)];
    if (length > most) [most, longest] = [length, []];
    for (const word of lexicon.withTwins(first)) {
      const path = pathOf(numbers, numbers[at + 1] >> 2, cells, board[0].length);
      const isUsual = !lexicon.hasRules || characterCount(word) === length;
      words.push(isUsual ? { word, score: points, path } : { word, score: points, path, length });
      score += points;
      if (length === most) longest.push(word);
    }
  }
  return { board, score, count: words.length, longest, words };
}
