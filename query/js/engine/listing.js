// A slim bundle's words as codes, in the order of their tiles, with what it says of each.
//
// It reaches what Python's `Content` does, without making a string for each word where a tile is a
// character. That is most of the time that opening takes.

import {
  EVERYDAY,
  MAX_ALPHABET,
  MAX_SLIM_BYTES,
  MAX_WORD_LENGTH,
  MOST_WEIGHT,
} from "./declared.js";
import { damaged } from "./errors.js";
import { tooLarge } from "./loading.js";
import { fits, unpack } from "./msgpack.js";
import { RuledSpelling, Spelling } from "./spelling.js";
import { byCodePoints, isAscii } from "./text.js";

/** @import { Core } from "./core.js" */

export const LENGTHS = MAX_WORD_LENGTH + 1; // the size of an array by length
export const MARK = { answer: 1, offensive: 2, onlyAGuess: 4, unfit: 8 };
export const NO_CODE = 255;

const PAIRS = { "*": "string" };
const SHAPE = {
  shared: "bytes",
  endings: "string",
  ranks: "bytes",
  marks: "bytes",
  "weights?": "bytes",
  listed_lengths: ["number"],
  wordle_lengths: ["number"],
  everyday: "number",
  keep_case: "boolean",
  fold_accents: "boolean",
  "rules?": {
    language: "string",
    lower: PAIRS,
    replace: PAIRS,
    keep: "string",
    tiles: ["string"],
    finals: PAIRS,
    clusters: "boolean",
    jamo: "boolean",
    "played?": PAIRS,
  },
  strategy: { "*": "bytes" },
};
const STRATEGY_SHAPE = { opener: "string", max_guesses: "number", modes: ["string"] };

const unreadable = () => damaged("its words cannot be read");

/** A word's place here is its entry. Words that only Wordle accepts are among the others. */
export class Listing {
  /** @type {string[]} The alphabet. */
  tiles = [];
  /** Each word's codes after those that it shares with the one before, and then NO_CODE. */
  endings = new Uint8Array();
  /** @type {Map<string, string[]>} By joined tiles, the plain forms of words that are unusual. */
  spellings = new Map();
  twins = 0;

  /** @param {any} fields @param {Core} core */
  constructor(fields, core) {
    if (!fits(fields, SHAPE)) throw unreadable();
    const { keep_case, fold_accents, rules } = fields;
    this.spelling = rules
      ? new RuledSpelling(keep_case, fold_accents, rules)
      : new Spelling(keep_case, fold_accents);
    /** @type {Uint8Array} */
    this.shared = fields.shared;
    /** @type {Uint8Array} */
    this.marks = fields.marks;
    const count = this.shared.length;
    if (this.marks.length !== count) throw unreadable();
    this.ranks = new Uint32Array(perWord(fields.ranks, 4 * count));
    this.weights = new Float64Array(perWord(fields.weights ?? new Uint8Array(), 8 * count));
    if (!this.weights.every((weight) => weight >= 0 && weight <= MOST_WEIGHT)) throw unreadable();
    /** @type {number} */
    this.everyday = this.ranks.length ? Math.min(fields.everyday, 2 ** 31) : EVERYDAY;
    /** @type {number[]} At other lengths, every word is an answer. */
    this.listedLengths = fields.listed_lengths;
    /** @type {number[]} */
    this.wordleLengths = fields.wordle_lengths;
    /** @type {Record<string, Uint8Array>} */
    this.trees = fields.strategy;
    /** @type {{opener: string, max_guesses: number, modes: string[]} | undefined} */
    this.strategy = this.trees.meta && unpack(this.trees.meta);
    if (this.trees.meta && !fits(this.strategy, STRATEGY_SHAPE)) throw unreadable();

    if (this.spelling.hasLongTiles || this.spelling.tilesLoseSpelling) this.#readTiles(fields);
    else this.#readCharacters(fields.endings);
    const areLetters = this.tiles.every((tile) => this.spelling.isLetters(tile));
    if (!areLetters || this.tiles.length > MAX_ALPHABET) throw unreadable();
    const [lengths, counts] = this.#giveTo(core);
    this.lengths = lengths;
    this.counts = counts;
  }

  /** Lets listing.c spell the words. Returns their lengths, and the dictionary's words by length.
   * @param {Core} core */
  #giveTo(core) {
    const { shared, marks, endings } = this;
    const [lengths, counts] = [core.allocate(marks.length), core.keep(new Uint32Array(LENGTHS))];
    // prettier-ignore
    const letters = core.calls.read_listing(
      core.keep(shared), core.keep(marks), marks.length, core.keep(endings), endings.length,
      lengths, MARK.onlyAGuess, counts,
    );
    if (!letters) throw unreadable();
    if (letters > MAX_SLIM_BYTES) throw tooLarge();
    return /** @type {const} */ ([
      core.bytes.slice(lengths, lengths + marks.length),
      core.numbers.slice(counts / 4, counts / 4 + LENGTHS),
    ]);
  }

  /** @param {string} text */
  #readCharacters(text) {
    const points = isAscii(text) ? new TextEncoder().encode(text) : codePointsOf(text);
    const codeOf = new Uint8Array(points.BYTES_PER_ELEMENT === 1 ? 128 : 0x110000);
    for (let at = 0; at < points.length; at++) codeOf[points[at]] = 1;
    codeOf[10] = 0; // the line end
    for (let point = -1; (point = codeOf.indexOf(1, point + 1)) >= 0;)
      codeOf[point] = this.tiles.push(String.fromCodePoint(point)) - 1;
    codeOf[10] = NO_CODE;
    const endings = (this.endings = new Uint8Array(points.length + 1).fill(NO_CODE));
    for (let at = 0; at < points.length; at++) endings[at] = codeOf[points[at]];
  }

  /** Splits each word, and sorts them again. Twins become one entry: they share all their facts.
   * @param {{shared: Uint8Array, endings: string}} fields */
  #readTiles(fields) {
    const { spelling, marks } = this;
    /** @type {Map<string, number>} */
    const met = new Map();
    /** @type {Map<string, {entry: number, forms: string[]}>} by the order that tiles were met in */
    const words = new Map();
    plainWords(fields).forEach((word, entry) => {
      const tiles = spelling.split(word);
      for (const tile of tiles) if (!met.has(tile)) met.set(tile, met.size);
      if (tiles.length > MAX_WORD_LENGTH || met.size > MAX_ALPHABET) throw unreadable();
      const key = String.fromCharCode(...tiles.map((tile) => met.get(tile) ?? 0));
      if (!words.get(key)?.forms.push(word)) words.set(key, { entry, forms: [word] });
    });
    this.tiles = [...met.keys()].sort(byCodePoints);
    const codeOf = [...met.keys()].map((tile) => this.tiles.indexOf(tile));
    /** @type {Map<string, number>} */
    const entries = new Map();
    for (const [key, { entry, forms }] of words) {
      const codes = key.split("").map((unit) => codeOf[unit.charCodeAt(0)]);
      entries.set(String.fromCharCode(...codes), entry);
      if (!spelling.tilesLoseSpelling) continue;
      this.#noteSpellings(codes.map((code) => this.tiles[code]).join(""), forms);
      if (!(marks[entry] & MARK.onlyAGuess)) this.twins += forms.length - 1;
    }
    this.#putInOrder(entries);
  }

  /** @param {string} tiles @param {string[]} forms */
  #noteSpellings(tiles, forms) {
    const usual = this.spelling.usual(tiles);
    const others = forms.filter((form) => form !== usual);
    if (others.length)
      this.spellings.set(tiles, forms.includes(usual) ? [usual, ...others] : others);
  }

  /** @param {Map<string, number>} entries By codes, as text. */
  #putInOrder(entries) {
    const sorted = [...entries.keys()].sort();
    const order = sorted.map((codes) => entries.get(codes) ?? 0);
    this.marks = Uint8Array.from(order, (entry) => this.marks[entry]);
    if (this.ranks.length) this.ranks = Uint32Array.from(order, (entry) => this.ranks[entry]);
    if (this.weights.length) this.weights = Float64Array.from(order, (e) => this.weights[e]);
    this.shared = new Uint8Array(order.length);
    const endings = sorted.map((codes, at) => {
      while (codes[this.shared[at]] === sorted[at - 1]?.[this.shared[at]] && codes[this.shared[at]])
        this.shared[at]++;
      return codes.slice(this.shared[at]) + String.fromCharCode(NO_CODE);
    });
    this.endings = Uint8Array.from(endings.join(""), (unit) => unit.charCodeAt(0));
  }
}

/** Returns an aligned copy of an array that is empty, or has this size.
 * @param {Uint8Array} bytes @param {number} size */
function perWord(bytes, size) {
  if (bytes.length && bytes.length !== size) throw unreadable();
  return bytes.slice().buffer;
}

/** @param {string} text */
function codePointsOf(text) {
  const points = new Uint32Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++)
    if ((points[count++] = text.codePointAt(at) ?? 0) > 0xffff) at++;
  return points.subarray(0, count);
}

/** @param {{shared: Uint8Array, endings: string}} fields */
function plainWords({ shared, endings }) {
  const lines = endings.split("\n", shared.length + 1);
  if (lines.length !== shared.length) throw unreadable();
  /** @type {string[]} */
  let characters = [];
  let size = 0;
  return lines.map((ending, entry) => {
    if (!ending || ending.length > 2 * MAX_WORD_LENGTH) throw unreadable();
    characters = [...characters.slice(0, shared[entry]), ...ending];
    if ((size += characters.length) > MAX_SLIM_BYTES) throw tooLarge();
    return characters.join("");
  });
}
