// Text as Python treats it: by code points, and with its ideas of a space and a line.

import { MAX_TYPED } from "./declared.js";
import { checkChoice, grouped, pastLimit, quoted } from "./errors.js";

const SPACE = "[\\t-\\r\\x1c-\\x1f\\x85\\p{Z}]";
const SPACES = new RegExp(`${SPACE}+`, "u");
const OUTER_SPACES = new RegExp(`^${SPACE}+|(?<!${SPACE})${SPACE}+$`, "gu");

/** @param {string} text */
export const isAscii = (text) => !/[\x80-\uffff]/.test(text);

/** @param {string} text */
export const isAlphabetic = (text) => text !== "" && !/\P{L}/u.test(text);

/** @param {string} text */
export const characterCount = (text) =>
  /[\ud800-\udbff]/.test(text) ? [...text].length : text.length;

/** @param {string} text @param {number} most */
export const isLongerThan = (text, most) =>
  text.length > most && (text.length > 2 * most || characterCount(text) > most);

/** @param {string} text */
export const stripped = (text) => text.replace(OUTER_SPACES, "");

/** @param {string} text */
export const splitAtSpaces = (text) => text.split(SPACES).filter(Boolean);

/** @param {string} text */
// eslint-disable-next-line no-control-regex
export const splitLines = (text) => text.split(/[\n-\r\x1c-\x1e\x85\u2028\u2029]/);

/** @param {string | readonly string[]} given */
export const textsOf = (given) => (typeof given === "string" ? [given] : given);

/** Returns the words of "a,b c", or of a list of such texts.
 * @param {string | readonly string[]} given */
export const splitWords = (given) => splitAtSpaces(textsOf(given).join(" ").replaceAll(",", " "));

/** Returns the one or more choices that "b,a" names, each once and in their own order.
 * @param {string} name @param {string | readonly string[]} typed @param {string[]} choices */
export function readChoices(name, typed, choices) {
  const words = splitWords(typed);
  for (const word of words.length ? words : [""]) checkChoice(name, word, choices);
  return choices.filter((choice) => words.includes(choice));
}

/** Orders by code points. JavaScript's own order is by UTF-16 units.
 * @param {string} one @param {string} other */
export function byCodePoints(one, other) {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return (one.codePointAt(at) ?? -1) - (other.codePointAt(at) ?? -1);
}

/** Refuses a word, a pattern or some letters, if reading them could overrun a deadline.
 * @param {string} text */
export function checkTyped(text) {
  if (isLongerThan(text, MAX_TYPED))
    throw pastLimit(`${quoted(text)} is longer than the limit of ${grouped(MAX_TYPED)} characters`);
  return text;
}

/** Rounds a half to the even digit, where `toFixed` alone rounds it up.
 * @param {number} value Not below 0. @param {number} digits */
export function rounded(value, digits) {
  const isHalf = (value * 2 ** (digits + 1)) % 2 === 1;
  const down = isHalf ? value.toFixed(digits + 1).slice(0, -1) : "";
  return Number(/[02468]$/.test(down) ? down : value.toFixed(digits));
}

/** Returns a whole number as a BigInt only if a Number could not hold it. @param {bigint} whole */
export const exact = (whole) => (whole > Number.MAX_SAFE_INTEGER ? whole : Number(whole));
