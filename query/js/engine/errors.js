// Errors, and messages that mention options. They are worded as the server words them.

/** @import { ErrorKind, Option } from "./api.js" */

export class WordQueryError extends Error {
  /**
   * @param {ErrorKind} kind
   * @param {string} message What was wrong, then what to do.
   * @param {Option[]} [options] Those that the message mentions.
   * @param {string[]} [suggestions]
   */
  constructor(kind, message, options = [], suggestions = []) {
    super(message);
    this.name = "WordQueryError";
    this.kind = kind;
    this.options = options;
    this.suggestions = suggestions;
  }
}

/** Returns options that are mentioned by name alone. @param {string[]} names */
export const named = (...names) => names.map((name) => ({ name }));

/** @param {string} message @param {Option[]} [options] */
export const badInput = (message, options) => new WordQueryError("bad_input", message, options);

/** @param {string} message @param {Option[]} [options] */
export const pastLimit = (message, options) => new WordQueryError("limit", message, options);

/** @param {string} problem */
export function damaged(problem) {
  const advice = "fetch it again, or make a new one with `wq pack --slim`";
  return new WordQueryError("damaged", `the bundle is damaged: ${problem}\n  ${advice}`);
}

/** Returns a user's text for a message: in quotes, short, and with no control characters.
 * @param {unknown} value */
export function quoted(value) {
  const characters = [...String(value).slice(0, 200)];
  const short = characters.length > 80 ? [...characters.slice(0, 77), "..."] : characters;
  return `"${short.join("").replace(/(?! )[\p{C}\p{Z}]/gu, escaped)}"`;
}

/** @param {string} character */
function escaped(character) {
  const code = character.codePointAt(0) ?? 0;
  const [prefix, digits] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  const short = { "\t": "t", "\n": "n", "\r": "r" }[character];
  return `\\${short ?? prefix + code.toString(16).padStart(digits, "0")}`;
}

/** Returns 12,345 for 12345. @param {number | bigint} number */
export const grouped = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

/** Returns a value's place among the choices.
 * @param {string} name @param {string} value @param {readonly string[]} choices */
export function checkChoice(name, value, choices) {
  if (!choices.includes(value))
    throw badInput(`${name} cannot be ${quoted(value)}\n  choose from: ${choices.join(", ")}`);
  return choices.indexOf(value);
}

/** @param {string} name @param {number | bigint} value @param {number} least
 * @param {number | bigint} [most] */
export function checkRange(name, value, least, most = Infinity) {
  if (value < least)
    throw badInput(`${name} must be at least ${grouped(least)}, not ${grouped(value)}`);
  if (value > most)
    throw pastLimit(`${name} must be at most ${grouped(most)}, not ${grouped(value)}`);
}
