// Boggle boards as people write them, read as Python's _boggle/__init__.py reads them.

import { MAX_BOARD_SIDE } from "./declared.js";
import { badInput, checkRange, pastLimit, quoted } from "./errors.js";
import {
  characterCount,
  isAlphabetic,
  isAscii,
  isLongerThan,
  splitAtSpaces,
  splitLines,
  stripped,
} from "./text.js";

/** @import { Deadline } from "./deadline.js" */
/** @import { Spelling } from "./spelling.js" */
/** @typedef {string[][]} Board Rows of tiles. */

const HOLE = ".";
const LONGEST_BARE_TILE = 3; // a longer run between separators may as well be a row
const MOST_CHARACTERS = 8 * MAX_BOARD_SIDE ** 2;

export class BoardReader {
  /** @param {Spelling} spelling @param {boolean} plainQ @param {Deadline} deadline */
  constructor(spelling, plainQ, deadline) {
    this.spelling = spelling;
    this.plainQ = plainQ;
    this.deadline = deadline;
  }

  /** @param {string} letter */
  tile(letter) {
    return !this.plainQ && (letter === "q" || letter === "Q") ? `${letter}u` : letter;
  }

  /** Returns [["qu", "a"], ["th", "."]] for "QA/[th].". Rows of tiles are taken as they are.
   * @param {string | readonly string[] | readonly (readonly string[])[]} written @returns {Board} */
  read(written) {
    if (typeof written === "string") return checkedBoard(this.#readText(written));
    if (written.every((row) => typeof row === "string")) {
      const isSquare = sideOf(written.length) >= 3 && this.#areTiles(written);
      return checkedBoard(this.#readText(written.join(isSquare ? " " : "/")));
    }
    /** @param {string} tile */
    const whole = (tile) => this.#wholeTile(this.spelling.plain(tile));
    return checkedBoard(written.map((row) => this.deadline.map([...row], whole)));
  }

  /** @param {string} text */
  #readText(text) {
    if (isLongerThan(text, MOST_CHARACTERS)) throw boardTooLarge();
    text = stripped(this.spelling.plain(text));
    let lines = this.#rowsOf(splitLines(text.replaceAll("/", "\n")));
    if (lines.length === 1 && !text.includes("/")) {
      const [runs] = lines;
      const isWhole = runs.length === 1 || this.#areTiles(runs);
      const within = isWhole && sideOf(runs.length) ? undefined : this.#rowsWithin(text);
      if (isWhole && !within) return square([this.#row(runs, false), this.#row(runs, true)]);
      lines = within ?? runs.map((run) => [run]);
    }
    this.deadline.map(lines, (line) => this.#checkNotRows(line));
    const board = this.deadline.map(lines, (line) => this.#row(line, false));
    if (board.every((row) => row.length === board[0].length)) return board;
    const withOneQu = this.deadline.map(lines, (line) => this.#row(line, true));
    return evened(board, withOneQu);
  }

  /** Returns the runs between separators, of each part that has any. @param {string[]} parts */
  #rowsOf(parts) {
    const rows = this.deadline.map(parts, (part) => splitAtSpaces(part.replace(/[,|]/g, " ")));
    return rows.filter((runs) => runs.length);
  }

  /** Returns the rows of "th,er an,in", with one separator between rows and another in them.
   * @param {string} line */
  #rowsWithin(line) {
    return [line.split("|"), splitAtSpaces(line), line.split(",")]
      .map((parts) => this.#rowsOf(parts))
      .find((rows) => rows.length > 1 && rows.every((runs) => runs.length > 1));
  }

  /** Returns whether the runs between separators are single tiles, and so not whole rows.
   * @param {readonly string[]} runs */
  #areTiles(runs) {
    const lengths = this.deadline.map(runs, (run) => this.spelling.split(run).length);
    const single = runs.filter(
      (run, at) => lengths[at] === 1 || run.toLowerCase() === "qu" || /^\[[^[]*\]$/.test(run),
    ).length;
    if (2 * single > runs.length) return true;
    const sizes = new Set(lengths.filter((_, at) => !runs[at].includes("[")));
    const isAtMostTwo = sizes.has(2) && [...sizes].every((size) => size <= 2);
    const isUnevenSquare = sizes.size === 2 && sizes.has(1) && sideOf(runs.length) > 0;
    return isAtMostTwo && (isUnevenSquare || 2 * single === runs.length);
  }

  /** Refuses a row such as "pers latg", which may be two tiles, eight, or two rows.
   * @param {string[]} runs */
  #checkNotRows(runs) {
    if (runs.length < 2 || this.#areTiles(runs)) return;
    for (const run of runs)
      if (this.spelling.split(run).length > LONGEST_BARE_TILE && this.spelling.isLetters(run))
        throw badInput(
          `cannot tell whether ${quoted(run)} is a tile or a row\n` +
            '  put "/" after each row and no spaces within it, or write a tile like [tion]',
        );
  }

  /** Returns a row's tiles. With `oneQu`, a typed "qu" is one.
   * @param {string[]} runs @param {boolean} oneQu */
  #row(runs, oneQu) {
    const { spelling, deadline } = this;
    if (runs.length > 1)
      runs = deadline.map(runs, (run) =>
        characterCount(run) > 1 && spelling.isLetters(run) ? `[${run}]` : run,
      );
    const pieces = deadline.map(runs, (run) => spelling.split(run)).flat();
    const text = runs.join("");
    if (isAlphabetic(text) && !(oneQu && text.toLowerCase().includes("qu")))
      return pieces.map((piece) => this.tile(piece));
    const tiles = [];
    for (let at = 0; at < pieces.length; at++) {
      if (tiles.length % MAX_BOARD_SIDE === 0) deadline.check();
      if (pieces[at] === "[") {
        const end = pieces.indexOf("]", at);
        if (end < 0)
          throw badInput(
            `a "[" in ${quoted(pieces.join(""))} has no "]"\n  write a tile like [th]`,
          );
        tiles.push(this.#wholeTile(pieces.slice(at + 1, end).join("")));
        at = end;
      } else if (oneQu && /^[qQ]$/.test(pieces[at]) && pieces[at + 1] === "u")
        tiles.push(`${pieces[at++]}u`);
      else tiles.push(this.tile(this.#wholeTile(pieces[at])));
    }
    return tiles;
  }

  /** @param {string} tile */
  #wholeTile(tile) {
    if (tile !== HOLE && !this.spelling.isLetters(tile))
      throw badInput(
        `${quoted(tile)} is not a tile\n` +
          "  use letters, [th] for a tile of several, and . for a hole",
      );
    return isAscii(tile) ? tile : this.spelling.split(tile).join("");
  }
}

/** Returns the rows and the columns of "4x5". @param {string} size */
export function readSize(size) {
  const sides = size.toLowerCase().split(/[x×]/);
  const isNumber = (/** @type {string} */ side) =>
    /^\p{Nd}+$/u.test(stripped(side)) && characterCount(side) < 20;
  if (sides.length > 2 || !sides.every(isNumber))
    throw badInput(`cannot read the size ${quoted(size)}\n  give rows x columns, as in 4x5`);
  const numbers = sides.map(wholeNumber);
  for (const number of numbers) checkRange("a board's side", number, 1, MAX_BOARD_SIDE);
  return [Number(numbers[0]), Number(numbers.at(-1))];
}

/** Reads the digits of any script. Unicode keeps each ten together, from zero. @param {string} text */
function wholeNumber(text) {
  const digits = [...stripped(text)].map((digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(point - value - 1))) value++;
    return value % 10;
  });
  return BigInt(digits.join(""));
}

/** @param {string[]} tiles @param {number} columns */
export function inRows(tiles, columns) {
  const rows = { length: tiles.length / columns };
  return Array.from(rows, (_, row) => tiles.slice(row * columns, (row + 1) * columns));
}

/** Returns the side of a square of so many tiles, or 0. @param {number} tiles */
function sideOf(tiles) {
  return Number.isInteger(Math.sqrt(tiles)) ? Math.sqrt(tiles) : 0;
}

/** @param {string[][]} readings */
function square(readings) {
  const tiles = readings.find((each) => sideOf(each.length));
  if (tiles) return inRows(tiles, sideOf(tiles.length));
  throw badInput(
    `${readings[0].length} tiles do not make a square\n` +
      '  separate the rows, as in pers/latg/sine/ters; end a single row with "/"',
  );
}

/** Chooses one reading of each row so that as many as can be are of one length.
 * @param {Board} board @param {Board} others */
function evened(board, others) {
  const width = commonest(
    board.flatMap((row, at) => [...new Set([row.length, others[at].length])]),
  );
  return board.map((row, at) =>
    others[at].length === width && row.length !== width ? others[at] : row,
  );
}

/** The earliest wins a tie. @param {number[]} widths */
function commonest(widths) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

/** @param {Board} board */
function checkedBoard(board) {
  const widths = board.map((row) => row.length);
  if (!widths.some(Boolean))
    throw badInput("the board is empty\n  give its rows, as in pers/latg/sine/ters");
  if (widths.some((width) => width !== widths[0])) {
    const width = commonest(widths);
    const odd = widths.findIndex((each) => each !== width);
    const usual = widths.filter((each) => each === width).length;
    const others = usual > 1 ? `${usual} rows have` : `row ${widths.indexOf(width) + 1} has`;
    throw badInput(
      `the board is ragged: row ${odd + 1} has ${widths[odd]} tile${widths[odd] === 1 ? "" : "s"}` +
        `, and ${others} ${width}\n  make the rows even, with . for a hole`,
    );
  }
  if (Math.max(board.length, widths[0]) > MAX_BOARD_SIDE) throw boardTooLarge();
  return board;
}

function boardTooLarge() {
  return pastLimit(`the board is larger than the limit of ${MAX_BOARD_SIDE} x ${MAX_BOARD_SIDE}`);
}
