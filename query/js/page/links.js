// Writes a puzzle into a link, and reads it back. A link holds no seed, so it outlives a rebuild.

import { ifServed } from "./dictionaries.js";
import { hasLongTiles } from "./letters.js";
import { badInput } from "./view.js";

/**
 * @typedef {import("./backend.js").Fields} Fields
 * @typedef {import("./dictionaries.js").Info} Info
 */

/** @type {Record<string, string>} */
export const GAMES = { ladder: "Word ladder", boggle: "Boggle", wordle: "Wordle" };

/** @type {Record<string, Fields>} the terms that a game is played by, with their usual values */
const TERMS = {
  ladder: { moves: "change" },
  boggle: { min_length: null, scoring: "classic", common: false, clean: true },
  wordle: { max_guesses: 6 },
};

/**
 * Returns the state of a link to one puzzle or several.
 * @param {string} kind
 * @param {Fields[]} puzzles as the routes and a calendar give them
 * @param {Fields} terms
 * @param {Info} dictionary
 */
export function linkState(kind, puzzles, terms, dictionary) {
  const state = new URLSearchParams();
  for (const puzzle of puzzles) state.append("puzzle", written(kind, puzzle, dictionary));
  for (const [name, usual] of Object.entries(TERMS[kind])) {
    const value = terms[name] ?? usual;
    if (value === usual) continue;
    state.set(name, typeof value === "boolean" ? (value ? "on" : "off") : value);
  }
  return state;
}

/**
 * Returns a link's terms, as parameters.
 * @param {string} kind
 * @param {URLSearchParams} state
 * @param {Info} dictionary
 */
export function termsIn(kind, state, dictionary) {
  /** @type {Fields} */
  const terms = {};
  for (const [name, usual] of Object.entries(TERMS[kind])) {
    const value = state.get(name);
    if (typeof usual === "boolean") {
      if (value ? value !== "off" : usual) Object.assign(terms, ifServed(dictionary, name));
    } else if (value || usual) {
      terms[name] = value && /^\d+$/.test(value) ? Number(value) : value || usual;
    }
  }
  return terms;
}

/**
 * Returns the parameters that one `puzzle` of a link stands for.
 * @param {string} kind
 * @param {string} text
 * @returns {Fields}
 */
export function puzzleIn(kind, text) {
  if (kind === "boggle") return { board: text };
  if (kind === "wordle") return { secret: unscrambled(text) };
  const [start, end, ...more] = text.split("/");
  if (!start || !end || more.length) throw damaged();
  return { start, end };
}

/** @type {(kind: string, puzzle: Fields, dictionary: Info) => string} */
function written(kind, { start, end, secret, board }, dictionary) {
  if (kind === "ladder") return `${start}/${end}`;
  if (kind === "wordle") return scrambled(secret);
  // Brackets and commas keep every tile as it is, whatever its neighbours.
  const tile = (/** @type {string} */ text) => (/^[^qQ]$/u.test(text) ? text : `[${text}]`);
  const between = hasLongTiles(dictionary) ? "," : "";
  const rows = board.map((/** @type {string[]} */ row) => row.map(tile).join(between));
  return rows.join("/") + (rows.length === 1 ? "/" : "");
}

/**
 * This only keeps a secret from a glance. Its checksum changes every character, so that like words
 * look unlike, and shows when a link was cut short.
 * @param {string} secret
 */
function scrambled(secret) {
  const bytes = [...new TextEncoder().encode(secret)];
  const sum = checksum(bytes);
  const text = btoa(String.fromCharCode(sum >> 8, sum & 255, ...masked(bytes, sum)));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
function unscrambled(text) {
  if (!/^[\w-]{4,}$/.test(text) || text.length % 4 === 1) throw damaged();
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const [high, low, ...rest] = [...binary].map((character) => character.charCodeAt(0));
  const bytes = masked(rest, high * 256 + low);
  if (checksum(bytes) !== high * 256 + low) throw damaged();
  return new TextDecoder().decode(new Uint8Array(bytes));
}

/** @param {number[]} bytes */
function checksum(bytes) {
  return bytes.reduce((sum, byte) => ((sum + byte) * 40503) % 65521, 1);
}

/** @type {(bytes: number[], key: number) => number[]} */
function masked(bytes, key) {
  return bytes.map((byte, at) => byte ^ (checksum([key, at]) & 255));
}

function damaged() {
  return badInput("this link does not hold a whole puzzle\nask for it again, and copy all of it");
}
