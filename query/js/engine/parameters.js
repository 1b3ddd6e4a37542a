// Checks a method's parameters against their declarations, as the server checks a JSON body.

import { PARAMETERS } from "./declared.js";
import { badInput, quoted } from "./errors.js";

/**
 * Parameters once they are checked: none is null, and only a seed may still be a BigInt.
 * @template T
 * @typedef {{[K in keyof T]: Exclude<T[K], K extends "seed" ? null : null | bigint>}} Checked
 */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {unknown} value */
const isTexts = (value) => isText(value) || (Array.isArray(value) && [...value].every(isText));

/** @type {Record<string, [wanted: string, test: (value: any) => boolean]>} */
const KINDS = {
  bool: ["true or false", (value) => typeof value === "boolean"],
  int: ["a whole number", (value) => Number.isInteger(value) || typeof value === "bigint"],
  float: ["a number", (value) => typeof value === "number"],
  str: ["a string", isText],
  list: ["a string or a list of strings", isTexts],
  rows: [
    "a string or a list of strings",
    (rows) =>
      isTexts(rows) ||
      (Array.isArray(rows) && [...rows].every((row) => Array.isArray(row) && isTexts(row))),
  ],
};
KINDS.words = KINDS.list;

/** @template T @param {keyof typeof PARAMETERS} method @param {T} given @returns {Checked<T>} */
export function checked(method, given) {
  /** @type {{kinds: Record<string, string>, required: string[]}} */
  const { kinds, required } = PARAMETERS[method];
  if (typeof given !== "object" || Array.isArray(given))
    throw badInput(
      `${method} takes an object of parameters\n  choose from: ${Object.keys(kinds).join(", ")}`,
    );
  /** @type {any} */
  const values = {};
  for (const name in given) {
    const [value, kind] = [given[name], kinds[name]];
    if (typeof kind !== "string")
      throw badInput(
        `${method} has no parameter ${quoted(name)}\n  choose from: ${Object.keys(kinds).join(", ")}`,
      );
    if (value === undefined || value === null) continue;
    values[name] = kind === "str" && isText(value) ? value : checkedValue(name, kind, value);
  }
  for (const name of required)
    if (values[name] === undefined) throw badInput(`the parameter ${name} is missing`);
  if (values.seconds !== undefined && !(values.seconds > 0))
    throw badInput(`seconds must be a number above 0, not ${quoted(values.seconds)}`);
  return values;
}

/** @param {string} name @param {string} kind @param {any} value */
function checkedValue(name, kind, value) {
  const [wanted, isRight] = KINDS[kind];
  if (!isRight(value)) {
    const given = typeof value === "object" ? "this list or object" : quoted(value);
    throw badInput(`${name} must be ${wanted}, not ${given}`);
  }
  if (typeof value === "bigint") return name === "seed" ? value : Number(value);
  if (kind === "int" && !Number.isSafeInteger(value))
    throw badInput(`${name} is too large to be exact as a Number\n  give it as a BigInt`);
  const file = kind === "words" && [value].flat().find((text) => text.startsWith("@"));
  if (file)
    throw badInput(`${name} cannot name a file here, as ${quoted(file)} does\n  send the words`);
  return value;
}
