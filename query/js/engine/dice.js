// Random boards. A seed rolls the same board as it does in Python.

import { inRows, readSize } from "./board.js";
import { DICE, ONE_ACCENT_IN } from "./declared.js";
import { checkRange } from "./errors.js";
import { exact, isAscii } from "./text.js";

/** @import { BoardReader } from "./board.js" */
/** @import { Lexicon } from "./lexicon.js" */

const MASK = 2n ** 64n - 1n;

/** @param {Lexicon} lexicon @param {BoardReader} reader @param {string} size
 * @param {number | bigint} seed */
export function roll(lexicon, reader, size, seed = Math.floor(Math.random() * 2 ** 24)) {
  const [rows, columns] = readSize(size);
  checkRange("seed", seed, 0, MASK);
  const below = splitMix(BigInt(seed));
  const counts = lexicon.withTrie();
  const dice = isEnglish(lexicon, counts) && DICE[`${rows}x${columns}`];
  const letters = dice
    ? shuffled(dice.split(" "), below).map((die) => die[below(6)])
    : drawn(lexicon, counts, rows * columns, below);
  const tiles = letters.map((letter) => reader.tile(letter));
  return { board: inRows(tiles, columns), seed: exact(BigInt(seed)) };
}

/** Returns a function that gives the next whole number below a bound. @param {bigint} state */
function splitMix(state) {
  return (/** @type {number} */ bound) => {
    let mixed = (state = (state + 0x9e3779b97f4a7c15n) & MASK);
    mixed = ((mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n) & MASK;
    mixed = ((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn) & MASK;
    return Number(((mixed ^ (mixed >> 31n)) * BigInt(bound)) >> 64n);
  };
}

/** @param {Lexicon} lexicon @param {number[]} counts */
function isEnglish({ tiles, spelling }, counts) {
  const accented = counts.reduce((sum, count, code) => sum + (isAscii(tiles[code]) ? 0 : count), 0);
  const isPlain = accented * ONE_ACCENT_IN < counts.reduce((sum, count) => sum + count);
  return isPlain && ["", "en"].includes(spelling.language) && spelling.asciiIsSimple;
}

/** @param {string[]} items @param {(bound: number) => number} below */
function shuffled(items, below) {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

/** Draws each letter as often as it occurs in the dictionary.
 * @param {Lexicon} lexicon @param {number[]} counts @param {number} cells
 * @param {(bound: number) => number} below */
function drawn(lexicon, counts, cells, below) {
  let total = 0;
  const cumulative = counts.map((count) => (total += count));
  return lexicon.core.deadline.map(Array(cells).fill(total), (bound) => {
    const drawn = below(bound);
    return lexicon.tiles[cumulative.findIndex((sum) => sum > drawn)];
  });
}
