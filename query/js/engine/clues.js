// Wordle's feedback, and clues as people type them.

import { MAX_CLUES, MAX_WORDLE_BOARDS, MAX_WORDLE_LENGTH, MIN_WORDLE_LENGTH } from "./declared.js";
import { badInput, grouped, pastLimit, quoted } from "./errors.js";
import { FINAL_SIGMA, SIGMA } from "./spelling.js";
import { checkTyped, splitAtSpaces, stripped, textsOf } from "./text.js";

/** @import { Lexicon } from "./lexicon.js" */
/** @import { Checked } from "./parameters.js" */
/** @import * as types from "./types.js" */
/** @typedef {{guess: string, feedback: string[]}} Clue Its colours on each board, in b, y and g. */

/** @param {Record<string, string>} typed By colour, its characters. */
const meanings = (typed) =>
  Object.entries(typed).flatMap(([colour, all]) =>
    [...all].map((each) => /** @type {const} */ ([each, colour])),
  );
const TYPED = new Map(meanings({ b: "b0.-x⬛⬜", y: "y1🟨🟦", g: "g2🟩🟧", "": "\ufe0f " }));
const SUTOM = new Map([...TYPED, ...meanings({ b: "🟦", y: "🟡", g: "🟥" })]); // the French game

/** @param {Lexicon} lexicon @param {Checked<types.WordleScoreParameters>} asked
 * @returns {types.ScoreResult} */
export function wordleScore(lexicon, { guess, secret }) {
  const [one, other] = [guess, secret].map((word) =>
    lexicon.spelling.split(checkWord(lexicon, lexicon.plain(word))),
  );
  if (one.length !== other.length)
    throw unequalLengths(lexicon, lexicon.plain(guess), lexicon.plain(secret));
  const [played, hidden] = [one, other].map((t) => t.map((s) => (s === FINAL_SIGMA ? SIGMA : s)));
  return { feedback: colours(played, hidden) };
}

/** Greens come first. Then, left to right, a letter is yellow while the secret has a spare. These
 * words may be longer than the core's, and need not be in any alphabet.
 * @param {string[]} guess @param {string[]} secret */
function colours(guess, secret) {
  /** @type {Record<string, number>} */
  const spare = Object.create(null);
  secret.forEach((tile, at) => (spare[tile] = (spare[tile] ?? 0) + Number(tile !== guess[at])));
  return guess
    .map((tile, at) => (tile === secret[at] ? "g" : spare[tile]-- > 0 ? "y" : "b"))
    .join("");
}

/** @param {string} shown */
export function patternOf(shown) {
  return [...shown].reduceRight((pattern, colour) => 3 * pattern + "byg".indexOf(colour), 0);
}

/** @param {number} pattern @param {number} length */
export function coloursOf(pattern, length) {
  return Array.from({ length }, (_, at) => "byg"[Math.floor(pattern / 3 ** at) % 3]).join("");
}

/** @param {string} shown */
export const isSolved = (shown) => !/[by]/.test(shown);

/** @param {Lexicon} lexicon @param {string | readonly string[]} given */
export function readClues(lexicon, given) {
  let texts =
    typeof given === "string" && !given.includes("(") ? splitAtSpaces(given) : textsOf(given);
  const isPair = typeof given !== "string" && texts.length === 2 && !texts.join().includes("=");
  if (isPair) texts = [texts.join("=")];
  if (texts.length > MAX_CLUES)
    throw pastLimit(`there are more clues than the limit of ${grouped(MAX_CLUES)}`);
  const clues = texts.map((text) => readClue(lexicon, text));
  for (const { guess, feedback } of clues) {
    const [first] = clues;
    if (feedback[0].length !== first.feedback[0].length)
      throw unequalLengths(lexicon, first.guess, guess);
    if (feedback.length !== first.feedback.length)
      throw badInput(
        `the clue ${quoted(guess)} has colours for ${feedback.length} boards, and the first has ` +
          `${first.feedback.length}\n  give every board each time; a solved one stays all green`,
      );
  }
  return clues;
}

/** @param {Lexicon} lexicon @param {string} text @returns {Clue} */
function readClue(lexicon, text) {
  const [word, ...rest] = checkTyped(text).split("=");
  const guess = lexicon.normalise(stripped(word));
  if (!rest.length) throw badClue(text, 'it has no "="');
  if (!lexicon.spelling.isLetters(guess)) throw badClue(text, "its guess must be letters only");
  const length = checkLength(lexicon.length(guess));
  let typed = stripped(rest.join("=").toLowerCase());
  if (typed.startsWith("(") && typed.endsWith(")")) typed = typed.slice(1, -1).replaceAll(",", "");
  const meaning = /🟥|🟡/u.test(typed) ? SUTOM : TYPED;
  for (const character of typed)
    if (character !== "," && !meaning.has(character))
      throw badClue(text, `${quoted(character)} is not a colour`);
  const feedback = typed.split(",").map((board) => [...board].map((c) => meaning.get(c)).join(""));
  for (const shown of feedback)
    if (shown.length !== length)
      throw badClue(text, `it has ${length} letters but ${shown.length} colours`);
  if (feedback.length > MAX_WORDLE_BOARDS)
    throw pastLimit(`${quoted(text)} has more boards than the limit of ${MAX_WORDLE_BOARDS}`);
  return { guess, feedback };
}

/** @param {Lexicon} lexicon @param {string} word */
export function checkWord(lexicon, word) {
  if (lexicon.spelling.isLetters(word)) return word;
  throw badInput(`${quoted(word)} is not a word: use letters only`);
}

/** @param {number} length */
export function checkLength(length) {
  if (length >= MIN_WORDLE_LENGTH && length <= MAX_WORDLE_LENGTH) return length;
  throw pastLimit(
    `Wordle words have ${MIN_WORDLE_LENGTH} to ${MAX_WORDLE_LENGTH} letters, not ${length}`,
  );
}

/** @param {Lexicon} lexicon @param {string} one @param {string} other */
function unequalLengths(lexicon, one, other) {
  const lengths = `${lexicon.length(one)} and ${lexicon.length(other)}`;
  return badInput(`${quoted(one)} and ${quoted(other)} differ in length: ${lengths} letters`);
}

/** @param {string} text @param {string} problem */
function badClue(text, problem) {
  return badInput(
    `cannot read the clue ${quoted(text)}: ${problem}\n` +
      "  write it like crane=bbybg, with g for green, y for yellow and b for grey",
  );
}
