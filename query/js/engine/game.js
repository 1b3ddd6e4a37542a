// A Wordle query's options, and the position that they and its clues lead to.

import { DEFAULT_GUESSES, DEFAULT_LENGTH, MAX_GUESSES } from "./declared.js";
import { badInput, checkChoice, checkRange, named, quoted } from "./errors.js";
import { FACTS, Known, factOptions } from "./known.js";
import { Lists } from "./lists.js";
import { Position } from "./position.js";
import { splitWords, stripped } from "./text.js";

/** @import { Clue } from "./clues.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Checked } from "./parameters.js" */
/** @import * as types from "./types.js" */

export const MODES = ["normal", "hard", "strict", "answers-only"]; // as in wq_mode
export const [ANY_WORD, EVERYDAY_FIRST, ONLY_EVERYDAY] = [0, 1, 2]; // as in wq_vocabulary
const STRATEGIES = ["minimax", "entropy", "optimal"];

export class Game {
  /** @param {Lexicon} lexicon @param {Checked<types.WordleParameters>} options */
  constructor(lexicon, options) {
    const { weighted, strategy = weighted ? "entropy" : "minimax", opener } = options;
    this.lexicon = lexicon;
    this.options = options;
    this.deadline = lexicon.core.deadline;
    this.maxGuesses = options.max_guesses ?? DEFAULT_GUESSES;
    checkChoice("the strategy", strategy, STRATEGIES);
    checkRange("max guesses", this.maxGuesses, 1, MAX_GUESSES);
    checkRange("length", options.length ?? 0, 0);
    checkRange("threads", options.threads ?? 1, 1);
    this.isExact = strategy === "optimal";
    /** An exact strategy ranks the other guesses by entropy. */
    this.byEntropy = strategy !== "minimax";
    this.mode = MODES[options.answers_only ? 3 : options.strict ? 2 : options.hard ? 1 : 0];
    this.avoided = new Set(splitWords(options.avoid ?? []).map((word) => lexicon.normalise(word)));
    this.vocabulary = this.#vocabulary();
    if (options.clean) lexicon.requireMarks();
    this.firstWords = opener === undefined ? [] : this.#readOpening(opener);
    const hasFacts = options.known || options.has || options.lacks;
    this.known = hasFacts ? new Known(lexicon, options) : undefined;
  }

  #vocabulary() {
    const { common, rare } = this.options;
    if (common && rare)
      throw badInput(
        "`common` and `rare` cannot go together\n  leave out one of them",
        named("common", "rare"),
      );
    if (common) this.lexicon.requireCommonness();
    if (common) return ONLY_EVERYDAY;
    return this.lexicon.hasCommonness && !rare && !this.isExact ? EVERYDAY_FIRST : ANY_WORD;
  }

  /** Returns the words of "parse+clint". @param {string} typed */
  #readOpening(typed) {
    const parts = typed.split("+");
    if (parts.length === 1) return [this.lexicon.normalise(typed)];
    checkRange("the number of opening words", parts.length, 1, MAX_GUESSES);
    const words = parts.map((word) => this.lexicon.normalise(stripped(word)));
    if (words.includes("") || new Set(words).size < words.length)
      throw badInput(
        `cannot read the opening ${quoted(typed)}\n  use different words, like parse+clint`,
      );
    if (this.mode !== "normal")
      throw badInput(
        `${this.mode} mode may forbid the second word of ${quoted(typed)}\n  give one opener`,
      );
    return words;
  }

  /** Returns the opening position for words as long as the example, if there is one. */
  start(example = this.firstWords[0] ?? "", boards = 1) {
    const [letters, places] = [this.lexicon.length(example), this.known?.places.length ?? 0];
    const length = this.options.length ?? (letters || places || DEFAULT_LENGTH);
    if (places && places !== length)
      throw badInput(
        `\`known\` has ${places} places, but the words have ${length} letters`,
        named("known"),
      );
    if (example && letters !== length)
      throw badInput(`${quoted(example)} has ${letters} letters, but the length is ${length}`);
    if (boards > 1 && (this.mode === "hard" || this.mode === "strict" || this.isExact))
      throw badInput("several boards cannot be played with `hard`, `strict` or strategy=optimal", [
        ...named("hard", "strict"),
        { name: "strategy", value: "optimal" },
      ]);
    if (boards > 1 && this.known) throw badInput(`${FACTS} are for one board`, factOptions());
    return Position.opening(this, Lists.use(this.lexicon, length), boards);
  }

  /** @param {Clue[]} clues */
  position(clues) {
    let position = this.start(clues[0]?.guess, clues[0]?.feedback.length);
    for (const clue of clues) position = position.after(clue);
    position.allowed(); // it is remembered, and after many clues it takes long
    return position;
  }

  /** Returns the guesses that must come next, for as long as the clues have followed them.
   * @param {Position} position */
  opening({ clues, lists }) {
    if (clues.some((clue, turn) => clue.guess !== this.firstWords[turn])) return [];
    return this.firstWords.slice(clues.length).map((word) => this.playable(lists, word));
  }

  /** Returns the number of a word that is to be an opener or a secret.
   * @param {Lists} lists @param {string} typed */
  playable(lists, typed) {
    if (this.avoided.has(this.lexicon.normalise(typed)))
      throw badInput(`${quoted(typed)} cannot be both played and avoided`);
    const number = lists.require(typed);
    if (this.options.clean && lists.isOffensive(number))
      throw badInput(
        `${quoted(typed)} is marked offensive\n  to play it, leave out \`clean\``,
        named("clean"),
      );
    return number;
  }
}
