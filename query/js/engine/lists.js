// A dictionary's Wordle words and answers of one length, and how likely each is as the secret.

import { checkLength, patternOf } from "./clues.js";
import { HALF_AS_LIKELY_AT, STEEPNESS, UNLISTED } from "./declared.js";
import { badInput, named, quoted } from "./errors.js";
import { OFFENSIVE } from "./lexicon.js";
import { unknownWord } from "./words.js";

/** @import { Codes } from "./core.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @typedef {Uint32Array<ArrayBuffer>} Numbers Of words, ascending. */
/**
 * @typedef {object} Weights
 * @property {Float64Array} byWord
 * @property {Numbers} likely The words whose weight is above 0.
 * @property {number} address Of `byWord` in the core.
 * @property {number} equal The address of weights that are all 1.
 */

/** @type {WeakMap<Lexicon, Lists[]>} */
const opened = new WeakMap();

export class Lists {
  /** The address of each word's score as a first guess, once that is known. */
  openingScores = 0;
  /** @type {Map<string, number[]>} What each search for a sure opener found. */
  openingVerdicts = new Map();
  /** @type {Weights | undefined} */
  #weights;
  #codes;

  /** Returns those of one length, and has the core use them.
   * @param {Lexicon} lexicon @param {number} length */
  static use(lexicon, length) {
    const all = opened.get(lexicon) ?? [];
    opened.set(lexicon, all);
    const lists = (all[checkLength(length)] ??= new Lists(lexicon, length));
    const { everything, table } = lists;
    lexicon.core.calls.use_wordle(
      lists.#codes,
      everything.length,
      length,
      table.ranks,
      lexicon.everyday,
    );
    return lists;
  }

  /** @param {Lexicon} lexicon @param {number} length */
  constructor(lexicon, length) {
    const table = lexicon.wordleTable(length);
    if (!table)
      throw badInput(
        `the dictionary ${quoted(lexicon.name)} has no ${length}-letter words\n` +
          "  choose another length with `length`",
        named("length"),
      );
    this.lexicon = lexicon;
    this.length = length;
    this.table = table;
    this.ranks = table.entries.map((entry) => lexicon.rankOf(entry));
    this.everything = table.entries.map((_, number) => number);
    this.answers = this.everything.filter((number) => lexicon.isAnswer(table.entries[number]));
    const played = this.#asPlayed();
    this.playsAs = played && lexicon.playsAs;
    this.#codes = played ? lexicon.core.keep(played) : table.codes;
  }

  /** Returns the codes with σ and ς as one, unless two words would then play as one. */
  #asPlayed() {
    const { table, length, lexicon, everything } = this;
    const { playsAs } = lexicon;
    if (!playsAs) return undefined;
    const codes = lexicon.core.bytes.subarray(
      table.codes,
      table.codes + length * everything.length,
    );
    const played = codes.map((code) => playsAs[code]);
    const words = Array.from(everything, (n) =>
      played.subarray(n * length, (n + 1) * length).join(),
    );
    return new Set(words).size === words.length ? played : undefined;
  }

  /** @param {string} text */
  encode(text) {
    const [codes, { playsAs }] = [this.lexicon.encode(text), this];
    return playsAs ? codes.map((code) => playsAs[code]) : codes;
  }

  /** Returns a word's number, or -1. @param {string} word */
  find(word) {
    return this.lexicon.find(this.table, this.lexicon.encode(word));
  }

  /** Returns the number of a typed word, which must be in the dictionary. @param {string} typed */
  require(typed) {
    const word = this.lexicon.normalise(typed);
    const [number, length] = [this.find(word), this.lexicon.length(word)];
    if (number >= 0) return number;
    if (length === this.length) throw unknownWord(this.lexicon, word);
    throw badInput(`${quoted(word)} has ${length} letters, not ${this.length}`);
  }

  /** @param {number} number */
  word(number) {
    return this.lexicon.wordAt(this.table.codes + number * this.length, this.length);
  }

  /** Returns the words that would give these colours, or those that hard mode allows after them.
   * @param {Numbers} words @param {Codes} guess @param {string} shown */
  fitting(words, guess, shown, hardMode = false) {
    const { core } = this.lexicon;
    const [at, pattern] = [core.lendNumbers(words), patternOf(shown)];
    core.check(core.calls.fitting(at, words.length, core.word(guess), pattern, hardMode));
    return core.result();
  }

  /** Returns whether a word is known not to be an everyday one. @param {number} number */
  isRare(number) {
    return this.lexicon.hasCommonness && this.ranks[number] >= this.lexicon.everyday;
  }

  /** @param {number} number */
  isOffensive(number) {
    return this.ranks[number] === OFFENSIVE;
  }

  weights() {
    if (this.#weights) return this.#weights;
    const { core, listing } = this.lexicon;
    const byWord = listing.weights.length ? this.#listedWeights() : this.#weightsByCommonness();
    const likely = this.everything.filter((number) => byWord[number] > 0);
    const [address, equal] = [core.keep(byWord), core.keep(byWord.map(() => 1))];
    return (this.#weights = { byWord, likely, address, equal });
  }

  #listedWeights() {
    const { listing, name } = this.lexicon;
    const weights = Float64Array.from(this.table.entries, (entry) => listing.weights[entry]);
    if (weights.some(Boolean)) return weights;
    throw badInput(
      `no ${this.length}-letter word of ${quoted(name)} has a weight above 0\n` +
        "  leave out `weighted`, or choose another length with `length`",
      named("weighted", "length"),
    );
  }

  /** Python's _wordle/weights.py explains the figures. */
  #weightsByCommonness() {
    const { lexicon, table } = this;
    lexicon.requireCommonness({ name: "weighted" }, ["weights"]);
    const half = HALF_AS_LIKELY_AT * lexicon.count;
    return Float64Array.from(this.ranks, (rank, number) => {
      const weight = 1 / (1 + (Math.min(rank, lexicon.count) / half) ** STEEPNESS);
      return lexicon.isAnswer(table.entries[number]) ? weight : Math.min(weight, UNLISTED);
    });
  }
}
