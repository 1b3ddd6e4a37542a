// A dictionary's tables of words, and the one way from text to codes and back.
//
// Two words may be twins, with the same tiles, as the Hebrew קליף and קליפ are. They have one
// number, since no game can tell them apart.

import { MAX_WORDLE_LENGTH, MIN_WORDLE_LENGTH } from "./declared.js";
import { badInput, damaged, quoted } from "./errors.js";
import { LENGTHS, MARK, NO_CODE } from "./listing.js";
import { CAPITAL_SIGMA, FINAL_SIGMA, RuledSpelling, SIGMA } from "./spelling.js";
import { checkTyped, splitWords } from "./text.js";

/** @import { Option } from "./api.js" */
/** @import { Codes, Core } from "./core.js" */
/** @import { Listing } from "./listing.js" */

/**
 * The words of one length.
 * @typedef {object} Table
 * @property {number} length
 * @property {Uint32Array} entries Each word's place in the listing.
 * @property {number} codes An address in the core, like the next two.
 * @property {number} ranks 0 if there are none.
 * @property {number} address Of its wq_table.
 * @property {number[]} [unfit] The numbers of the words with that mark, once they are needed.
 */

export const UNRANKED = 2 ** 30;
export const OFFENSIVE = 2 ** 32 - 1;

export class Lexicon {
  /** @type {Set<string>} Plain forms to show in place of their twins, during one query. */
  #first = new Set();
  /** @type {Table[]} */
  #wordleTables = [];
  /** @type {number[] | undefined} */
  #letterCounts;
  #codeOf;
  #asciiCodes;
  /** @type {number[] | undefined} Each tile's UTF-16 unit, if a word is just those. */
  #units;

  /** @param {string} name @param {Listing} listing @param {Core} core */
  constructor(name, listing, core) {
    this.name = name;
    this.listing = listing;
    this.core = core;
    const { tiles, spelling, marks } = listing;
    this.tiles = tiles;
    this.spelling = spelling;
    this.hasRules = spelling instanceof RuledSpelling;
    this.hasCommonness = listing.ranks.length > 0;
    this.everyday = listing.everyday;
    this.#codeOf = new Map(tiles.map((tile, code) => [tile, code]));
    this.#asciiCodes = Uint8Array.from({ length: 128 }, (_, unit) =>
      this.#code(String.fromCharCode(unit)),
    );
    if (!this.hasRules && tiles.every((tile) => tile.length === 1))
      this.#units = tiles.map((tile) => tile.charCodeAt(0));

    /** @type {Uint8Array | undefined} For each code, the one that games count it as. */
    this.playsAs = undefined;
    if (tiles.includes(SIGMA) && tiles.includes(FINAL_SIGMA)) {
      this.playsAs = Uint8Array.from({ length: 256 }, (_, code) => code);
      this.playsAs[this.#code(FINAL_SIGMA)] = this.#code(SIGMA);
    }
    this.playsAsAddress = this.playsAs ? core.keep(this.playsAs) : 0;
    core.calls.set_alphabet(tiles.length, this.playsAsAddress);

    this.count = listing.counts.reduce((sum, count) => sum + count);
    if (!this.count) throw damaged("it has no words");
    this.hasMarks = Boolean(core.calls.marks_used() & MARK.offensive);
    this.hasRanks = this.hasCommonness || this.hasMarks || this.count < marks.length;
    /** By length, with gaps. */
    this.tables = this.#newTables(listing.counts, false);
    if (this.count === marks.length) this.#wordleTables = this.tables;
  }

  /** @param {Uint32Array} counts By length. @param {boolean} withGuesses */
  #newTables(counts, withGuesses) {
    const { core } = this;
    const starts = counts.map((count, length) => count && core.allocate(count * length));
    const places = counts.map((count) => count && core.allocate(4 * count));
    const skipped = withGuesses ? 0 : MARK.onlyAGuess;
    core.calls.fill_tables(skipped, core.lendNumbers(starts), core.lendNumbers(places));
    /** @type {Table[]} */
    const tables = [];
    counts.forEach((count, length) => {
      if (!count) return;
      const entries = core.numbers.slice(places[length] / 4, places[length] / 4 + count);
      // The ranks take the entries' place in the core.
      const [codes, ranks] = [starts[length], this.hasRanks ? places[length] : 0];
      if (ranks)
        core.numbers.set(
          entries.map((entry) => this.rankOf(entry)),
          ranks / 4,
        );
      else core.calls.release(places[length]);
      const address = core.made(core.calls.new_table(length, count, codes, ranks, withGuesses));
      tables[length] = { length, entries, codes, ranks, address };
    });
    return tables;
  }

  /** Returns the table that also has the words that only Wordle accepts.
   * @param {number} length @returns {Table | undefined} */
  wordleTable(length) {
    const tables = this.#wordleTables;
    if (tables === this.tables || length in tables || length >= LENGTHS) return tables[length];
    const [{ lengths, counts }, wanted] = [this.listing, new Uint32Array(LENGTHS)];
    for (let entry = 0; entry < lengths.length; entry++)
      if (lengths[entry] === length) wanted[length]++;
    const hasGuesses = wanted[length] > counts[length];
    return (tables[length] = (hasGuesses ? this.#newTables(wanted, true) : this.tables)[length]);
  }

  /** Builds the trie on first use, and returns how often each letter occurs. */
  withTrie() {
    if (this.#letterCounts) return this.#letterCounts;
    const { core } = this;
    const size = this.tables.reduce((sum, t) => sum + (t.length + 1) * t.entries.length, 0);
    const [list, counts] = [core.room(size), core.room(8 * this.tiles.length)];
    core.calls.fill_list(MARK.onlyAGuess, list);
    const status = core.calls.build_trie(list, size, counts);
    const found = this.tiles.map((_, code) => core.numbers[counts / 4 + 2 * code]);
    core.check(status);
    return (this.#letterCounts = found);
  }

  /** @param {number} entry */
  rankOf(entry) {
    const { marks, ranks } = this.listing;
    if (marks[entry] & MARK.offensive) return OFFENSIVE;
    if (this.hasCommonness) return Math.min(ranks[entry], UNRANKED);
    return marks[entry] & MARK.onlyAGuess ? UNRANKED : 0;
  }

  /** @param {number} entry */
  isAnswer(entry) {
    const { marks, lengths, listedLengths } = this.listing;
    if (lengths[entry] < MIN_WORDLE_LENGTH || lengths[entry] > MAX_WORDLE_LENGTH) return false;
    if (marks[entry] & (MARK.offensive | MARK.onlyAGuess)) return false;
    return Boolean(marks[entry] & MARK.answer) || !listedLengths.includes(lengths[entry]);
  }

  /** Returns a word's number, or -1. @param {Table | undefined} table @param {Codes} codes */
  find(table, codes) {
    if (table?.length !== codes.length) return -1;
    return this.core.calls.find(table.address, this.core.word(codes));
  }

  /** @param {string} word In its shown form, as for the methods below. */
  has(word) {
    const codes = this.encode(word);
    return this.find(this.tables[codes.length], codes) >= 0;
  }

  /** Returns the entry of any word that Wordle accepts. @param {string} word
   * @returns {number | undefined} */
  entryOf(word) {
    const codes = this.encode(word);
    const table = this.wordleTable(codes.length);
    return table?.entries[this.find(table, codes)];
  }

  /** @param {string} tile */
  #code(tile) {
    return this.#codeOf.get(tile) ?? NO_CODE;
  }

  /** @param {string} word */
  encode(word) {
    const codes = [];
    for (let at = 0; !this.hasRules && word.charCodeAt(at) < 128; at++) {
      codes.push(this.#asciiCodes[word.charCodeAt(at)]);
      if (codes.length === word.length) return codes;
    }
    return this.spelling.tiles(word).map((tile) => this.#code(tile));
  }

  /** Returns the word whose codes are at an address. @param {number} address @param {number} length */
  wordAt(address, length) {
    const { bytes } = this.core;
    const units = this.#units;
    if (!units) return this.#decode(bytes.subarray(address, address + length));
    const word = new Array(length);
    for (let at = 0; at < length; at++) word[at] = units[bytes[address + at]];
    return String.fromCharCode(...word);
  }

  /** Returns the words of the list that the core has just made. */
  wordsFound() {
    const { calls, bytes, deadline } = this.core;
    const words = [];
    let start = calls.result_at(0);
    for (let at = start, end = start + calls.result_size(0); at < end; at++) {
      if (bytes[at] !== NO_CODE) continue;
      if (words.push(this.wordAt(start, at - start)) % 1024 === 0) deadline.check();
      start = at + 1;
    }
    return words;
  }

  /** @param {Iterable<number>} codes */
  #decode(codes) {
    let plain = "";
    for (const code of codes) plain += this.tiles[code];
    return this.spelling.shown(this.spelling.tilesLoseSpelling ? this.#forms(plain)[0] : plain);
  }

  /** @param {string} text */
  plain(text) {
    return this.spelling.plain(checkTyped(text));
  }

  /** Returns a typed word as the dictionary would show it. Of twins, that is the first.
   * @param {string} text */
  normalise(text) {
    if (!this.hasRules && !/[A-Z\x80-\uffff]/.test(text) && /[a-z]/.test(text)) return text;
    const word = this.spelling.shown(this.plain(text));
    if (this.spelling.tilesLoseSpelling && this.entryOf(word) !== undefined)
      return this.#decode(this.encode(word));
    if (!text.endsWith(CAPITAL_SIGMA) || !word.endsWith(FINAL_SIGMA) || this.has(word)) return word;
    const medial = word.slice(0, -1) + SIGMA;
    return this.has(medial) ? medial : word;
  }

  /** Returns what `normalise` does, unless the text is spelt as one of its twins.
   * @param {string} typed */
  asListed(typed) {
    const word = this.normalise(typed);
    if (!this.spelling.tilesLoseSpelling) return word;
    const plain = this.plain(typed);
    return this.#plainForms(word).includes(plain) ? this.spelling.shown(plain) : word;
  }

  /** Until it is called again, shows these words as they were typed, and not as their twins.
   * @param {(string | readonly string[] | undefined)[]} typed */
  showAsTyped(...typed) {
    if (!this.listing.twins) return;
    this.#first = new Set();
    const words = splitWords(typed.flat().map((text = "") => text.replaceAll("=", " ")));
    const unusual = words.filter((word) => this.asListed(word) !== this.normalise(word));
    this.#first = new Set(unusual.map((word) => this.plain(word)));
  }

  /** Returns the number of a word's tiles. @param {string} word */
  length(word) {
    return this.spelling.tiles(word).length;
  }

  /** Returns one of its words in all the ways that the lists spelt it. @param {string} word */
  withTwins(word) {
    if (!this.spelling.tilesLoseSpelling) return [word];
    return this.#plainForms(word).map((form) => this.spelling.shown(form));
  }

  /** @param {string} word */
  #plainForms(word) {
    return this.#forms(this.spelling.tiles(word).join(""));
  }

  /** @param {string} tiles */
  #forms(tiles) {
    const forms = this.listing.spellings.get(tiles) ?? [this.spelling.usual(tiles)];
    return [...new Set([...forms.filter((form) => this.#first.has(form)), ...forms])];
  }

  /** Returns the rank from which words are left out, or 0 for none.
   * @param {{common?: boolean, clean?: boolean}} options */
  rankLimit({ common, clean }) {
    if (clean) this.requireMarks();
    if (common) this.requireCommonness();
    return common ? this.everyday : clean ? OFFENSIVE : 0;
  }

  requireMarks() {
    if (this.hasMarks) return;
    throw badInput(
      `the dictionary ${quoted(this.name)} marks no word as offensive, so none can be left out\n` +
        "  list such words in a file, and build it again with `offensive`; or leave out `clean`",
      [{ name: "offensive", command: "build" }, { name: "clean" }],
    );
  }

  /** @param {Option} option That needs it. @param {string[]} others Build options that also serve. */
  requireCommonness(option = { name: "common" }, others = []) {
    if (this.hasCommonness) return;
    const written = option.value ? `${option.name}=${option.value}` : `\`${option.name}\``;
    throw badInput(
      `the dictionary ${quoted(this.name)} does not say which words are common\n` +
        `  leave out ${written}, or build it with ${others.map((o) => `\`${o}\`, `).join("")}` +
        "a frequency column or `frequencies`",
      [option, ...[...others, "frequencies"].map((name) => ({ name, command: "build" }))],
    );
  }
}
