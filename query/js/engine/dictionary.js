// An open dictionary. Each route is a method, which calls its game.

import { wordle } from "./advice.js";
import { boggle } from "./boggle.js";
import { wordleScore } from "./clues.js";
import { OK } from "./core.js";
import { Deadline } from "./deadline.js";
import { WordQueryError, badInput, named, quoted } from "./errors.js";
import { judgeBoggle, judgeLadder, judgeWordle } from "./judging.js";
import { ladder, reach } from "./ladder.js";
import { checked } from "./parameters.js";
import { anagram, has, list, lookup, match, tiles } from "./words.js";

/** @import * as api from "./api.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Checked } from "./parameters.js" */
/** @import * as types from "./types.js" */

/** @implements {api.Dictionary} */
export class Dictionary {
  /** @type {Lexicon | undefined} */
  #lexicon;

  /** @param {string} id @param {Lexicon} lexicon */
  constructor(id, lexicon) {
    this.name = lexicon.name;
    this.id = id;
    this.size = lexicon.count + lexicon.listing.twins;
    this.#lexicon = lexicon;
  }

  close() {
    this.#lexicon = undefined;
  }

  /** @param {string} word */
  has(word) {
    const lexicon = this.#open();
    return typeof word === "string" && has(lexicon, word);
  }

  /** @param {types.LookupParameters} parameters */
  lookup(parameters) {
    return this.#ask("lookup", lookup, parameters);
  }

  /** @param {types.TilesParameters} parameters */
  tiles(parameters) {
    return this.#ask("tiles", tiles, parameters);
  }

  /** @param {types.ListParameters} parameters */
  list(parameters = {}) {
    return this.#ask("list", list, parameters);
  }

  /** @param {types.MatchParameters} parameters */
  match(parameters) {
    return this.#ask("match", match, parameters);
  }

  /** @param {types.AnagramParameters} parameters */
  anagram(parameters) {
    return this.#ask("anagram", anagram, parameters);
  }

  /** @param {types.LadderParameters} parameters */
  ladder(parameters) {
    return this.#ask("ladder", ladder, parameters);
  }

  /** @param {types.ReachParameters} parameters */
  reach(parameters) {
    return this.#ask("reach", reach, parameters);
  }

  /** @param {types.BoggleParameters} parameters */
  boggle(parameters = {}) {
    return this.#ask("boggle", boggle, parameters);
  }

  /** @param {types.WordleParameters} parameters */
  wordle(parameters = {}) {
    return this.#ask("wordle", wordle, parameters);
  }

  /** @param {types.WordleScoreParameters} parameters */
  wordleScore(parameters) {
    return this.#ask("wordleScore", wordleScore, parameters);
  }

  /** @param {types.JudgeLadderParameters} parameters */
  judgeLadder(parameters) {
    return this.#ask("judgeLadder", judgeLadder, parameters);
  }

  /** @param {types.JudgeBoggleParameters} parameters */
  judgeBoggle(parameters) {
    return this.#ask("judgeBoggle", judgeBoggle, parameters);
  }

  /** @param {types.JudgeWordleParameters} parameters */
  judgeWordle(parameters) {
    return this.#ask("judgeWordle", judgeWordle, parameters);
  }

  #open() {
    if (this.#lexicon) return this.#lexicon;
    throw badInput(`the dictionary ${quoted(this.name)} is closed\n  open it again`);
  }

  /**
   * @template {{dict?: string | null, seconds?: number | null}} Given
   * @template Result
   * @param {keyof types.Queries} method
   * @param {(lexicon: Lexicon, asked: Checked<Given>, deadline: Deadline) => Result} answer
   * @param {Given} parameters
   */
  #ask(method, answer, parameters) {
    const [lexicon, asked] = [this.#open(), checked(method, parameters ?? {})];
    const { dict = this.name, seconds } = /** @type {{dict?: string, seconds?: number}} */ (asked);
    if (dict !== this.name)
      throw new WordQueryError(
        "unknown_dictionary",
        `this dictionary is ${quoted(this.name)}, not ${quoted(dict)}\n  leave out \`dict\``,
        named("dict"),
      );
    // The query before this one may have ended with an error, at any point.
    lexicon.core.check(OK);
    lexicon.showAsTyped();
    return answer(lexicon, asked, (lexicon.core.deadline = Deadline.after(seconds)));
  }
}
