// How a dictionary's tiles are shown: their capitals, direction, order and places on a keyboard.

/** @typedef {import("./dictionaries.js").Info} Info */

const RIGHT_TO_LEFT =
  /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;
const KEYBOARDS = [
  "qwertyuiopåü asdfghjklñçöäæø zxcvbnm",
  "йцукенгшщзхъї фыівапролджэє ячсмитьбюґ",
  "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  "קראטופ שדגכעיחל זסבהנמצת",
  "ضصثقفغعهخحجچ شسيیبلاتنمكکگ ظطذدزژرةوءپ",
];
const KEYS_IN_ROW = 10;
/** @type {Record<string, string>} */
const HEBREW_FINALS = { כ: "ך", מ: "ם", נ: "ן", פ: "ף", צ: "ץ" };

/**
 * Returns a tile with a capital, unless that would change its length or read as another letter.
 * @param {string} tile
 * @param {Info} dictionary
 */
export function capitalised(tile, { alphabet }) {
  const [first = "", ...rest] = tile;
  const capital = first.toLocaleUpperCase(alphabet.includes("ı") ? "tr" : "en");
  const isClear = capital.length === first.length && !alphabet.includes(capital);
  return isClear ? capital + rest.join("") : tile;
}

/**
 * Returns a whole word's tiles as they are shown. Hebrew ends a word with another form of some
 * letters, though a borrowed word keeps its פ.
 * @param {string} word
 * @param {string[]} tiles
 * @param {Info} dictionary
 */
export function shownTiles(word, tiles, dictionary) {
  const final =
    dictionary.language === "he" && !word.endsWith("פ") && HEBREW_FINALS[tiles.at(-1) ?? ""];
  return (final ? tiles.with(-1, final) : tiles).map((tile) => capitalised(tile, dictionary));
}

/** @param {Info} dictionary */
export function direction({ tiles }) {
  return 2 * tiles.filter((tile) => RIGHT_TO_LEFT.test(tile)).length > tiles.length ? "rtl" : "ltr";
}

/** @param {Info} dictionary */
export function hasLongTiles({ tiles }) {
  return tiles.some((tile) => [...tile].length > 1);
}

/** @param {Info} dictionary */
function comparer({ language }) {
  return new Intl.Collator(language ?? "en").compare;
}

/**
 * Returns words as a reader of the language orders them. The engine's order is by code point,
 * which puts ñ after z.
 * @param {string[]} words in the engine's order
 * @param {Info} dictionary
 * @param {boolean} isByLength whether the longest are first, and should stay so
 */
export function alphabetical(words, dictionary, isByLength = false) {
  const { tiles } = dictionary;
  const compare = comparer(dictionary);
  if (tiles.every((tile, at) => !at || compare(tiles[at - 1], tile) <= 0)) return words;
  const longestFirst = [...tiles].sort((one, other) => other.length - one.length);
  const tile = new RegExp([...longestFirst, "."].join("|"), "gu");
  return words
    .map((word) => ({ word, length: isByLength ? (word.match(tile)?.length ?? 0) : 0 }))
    .sort((one, other) => other.length - one.length || compare(one.word, other.word))
    .map(({ word }) => word);
}

/**
 * Returns every tile once, in rows: as on the script's usual keyboard, under any that it lacks.
 * @param {Info} dictionary
 */
export function keyRows(dictionary) {
  const { tiles } = dictionary;
  const [usual] = KEYBOARDS.map((keyboard) =>
    keyboard.split(" ").map((row) => [...row].filter((key) => tiles.includes(key))),
  ).sort((one, other) => other.flat().length - one.flat().length);
  const rest = tiles.filter((tile) => !usual.flat().includes(tile)).sort(comparer(dictionary));
  const width = Math.ceil(rest.length / Math.ceil(rest.length / KEYS_IN_ROW));
  const rows = [];
  while (rest.length) rows.push(rest.splice(0, width));
  return [...rows, ...usual].filter((row) => row.length);
}
