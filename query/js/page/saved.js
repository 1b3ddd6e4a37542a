// What the browser keeps for the player: games, and each day's results.

import { announce } from "./place.js";

/**
 * @typedef {object} Progress
 * @property {string[]} moves
 * @property {number} hints
 * @property {string} [hintedAfter] the moves before the last hint
 * @property {boolean} [hard]
 * @property {boolean} [ended] whether the player ended the game
 * @property {string} [begun] the date of the first move
 * @typedef {{text: string, counts: boolean}} DayResult it counts if it was won, and begun in time
 */

const MS_IN_DAY = 86_400_000;
// Several sites may share a host, and so its storage.
const PREFIX = `wordquery:${location.pathname.replace(/index\.html$/, "")}:`;
/** @type {Map<string, string>} what the browser would not store */
const unstored = new Map();

/** @param {string} key @returns {any} null if there is nothing */
export function load(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    if (!unstored.size) announce("This browser is not saving your games, so a reload loses them.");
    unstored.set(key, JSON.stringify(value));
  }
}

/** Calls back with the key of anything that another tab saves. @param {(key: string) => void} act */
export function onSavedElsewhere(act) {
  addEventListener(
    "storage",
    ({ key }) => key?.startsWith(PREFIX) && act(key.slice(PREFIX.length)),
  );
}

/**
 * @param {string} kind
 * @param {URLSearchParams} state
 * @param {string} dict
 */
export function gameKey(kind, state, dict) {
  const parts = [...state].filter(([name]) => name !== "dict").sort();
  return `game:${kind}:${dict}:${new URLSearchParams(parts)}`;
}

/** @param {string} key @returns {Progress} */
export function loadProgress(key) {
  const saved = load(key);
  return Array.isArray(saved?.moves) ? saved : { moves: [], hints: 0 };
}

/** @type {(kind: string, date: string) => DayResult | null} */
export const loadResult = (kind, date) => load(`day:${kind}:${date}`);

/** @type {(kind: string, date: string, result: DayResult) => void} */
export const saveResult = (kind, date, result) => save(`day:${kind}:${date}`, result);

/** Returns the player's own date. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @type {(date: string, days: number) => string} */
export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * MS_IN_DAY).toISOString().slice(0, 10);

/** @param {string} text */
export function isDate(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} form
 */
export function spokenDate(date, form = { dateStyle: "long" }) {
  return new Date(date).toLocaleDateString("en-GB", { ...form, timeZone: "UTC" });
}

/**
 * Returns the days in a row on which a game was won. Today does not break it until it is over, and
 * nor does a day that was not published.
 * @param {import("./backend.js").Daily[]} daily
 */
export function streak(daily) {
  const now = today();
  const counts = (/** @type {string} */ date) =>
    daily.some(({ kind }) => loadResult(kind, date)?.counts);
  const published = publishedDays(daily);
  const isGap = (/** @type {string} */ date) =>
    date > (published.at(-1) ?? now) && !published.includes(date);
  let days = 0;
  for (let date = now; date === now || counts(date) || isGap(date); date = daysAfter(date, -1)) {
    days += Number(counts(date));
  }
  return days;
}

/** Returns each date that has a game, the latest first. @param {import("./backend.js").Daily[]} daily */
export function publishedDays(daily) {
  return [...new Set(daily.flatMap(({ dates }) => dates))].sort().reverse();
}
