// What is known of the secret without a guess.

import { MAX_WORD_LENGTH } from "./declared.js";
import { badInput, named, quoted } from "./errors.js";
import { NO_CODE } from "./listing.js";
import { byCodePoints, isLongerThan, splitWords } from "./text.js";

/** @import { Lexicon } from "./lexicon.js" */
/** @import { Lists, Numbers } from "./lists.js" */

const UNKNOWN_PLACES = [".", "?", "_"];
export const FACTS = "`known`, `has` and `lacks`";
export const factOptions = () => named("known", "has", "lacks");

/** Each fact is tested as a clue whose other places hold a letter that no word has. */
export class Known {
  /** @param {Lexicon} lexicon @param {{known?: string, has?: string, lacks?: string}} options */
  constructor(lexicon, options) {
    this.places = readTiles(lexicon, "known", options.known, UNKNOWN_PLACES);
    this.has = readTiles(lexicon, "has", options.has);
    this.lacks = new Set(readTiles(lexicon, "lacks", options.lacks));
    const [both] = [...this.places, ...this.has]
      .filter((t) => this.lacks.has(t))
      .sort(byCodePoints);
    if (both)
      throw badInput(
        `the secret cannot both hold and lack ${quoted(both)}\n` +
          "  a grey copy of a letter that is also green or yellow does not go in `lacks`",
        named("lacks"),
      );
  }

  /** Returns the words that fit the facts, or those that hard mode allows after them.
   * @param {Lists} lists @param {Numbers} words */
  fitting(lists, words, hardMode = false) {
    const { places, has } = this;
    /** @param {string[]} tiles */
    const guessOf = (tiles) => {
      const codes = tiles.flatMap((tile) => lists.encode(tile));
      return Array.from({ length: lists.length }, (_, at) => codes[at] ?? NO_CODE);
    };
    const greens = places.map((tile) => (UNKNOWN_PLACES.includes(tile) ? "b" : "g")).join("");
    if (places.length) words = lists.fitting(words, guessOf(places), greens);
    if (has.length > lists.length) return new Uint32Array();
    if (has.length) words = lists.fitting(words, guessOf(has), "y".repeat(has.length), true);
    for (const tile of hardMode ? [] : this.lacks)
      words = lists.fitting(words, guessOf(Array(lists.length).fill(tile)), "");
    return words;
  }
}

/** @param {Lexicon} lexicon @param {string} name @param {string} typed @param {string[]} blanks */
function readTiles(lexicon, name, typed = "", blanks = []) {
  const runs = splitWords(lexicon.plain(typed));
  if (isLongerThan(runs.join(""), 10 * MAX_WORD_LENGTH))
    throw badInput(`${name} is too long: ${quoted(typed)}`);
  const tiles = runs.flatMap((run) => lexicon.spelling.split(run));
  for (const tile of tiles) {
    if (blanks.includes(tile) || lexicon.spelling.isLetters(tile)) continue;
    const example = blanks.length ? "as in ..a.e, with a dot for each unknown place" : "as in rs";
    throw badInput(`${name}: ${quoted(tile)} is not a letter\n  write it ${example}`);
  }
  return tiles;
}
