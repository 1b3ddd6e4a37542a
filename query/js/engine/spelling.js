// How text becomes a word, as in Python's _base/spelling.py and letters.py.
//
// A word has a plain form, in which one letter is always written one way, and a shown form, which
// is what queries return. Games see its tiles. docs/format.md describes the rules.

import { jamoOf, syllablesOf } from "./hangul.js";
import { characterCount, isAscii, isLongerThan } from "./text.js";

/**
 * @typedef {object} Rules
 * @property {string} language
 * @property {Record<string, string>} lower
 * @property {Record<string, string>} replace
 * @property {string} keep
 * @property {string[]} tiles
 * @property {Record<string, string>} finals
 * @property {boolean} clusters
 * @property {boolean} jamo
 * @property {Record<string, string>} [played]
 */

export const [SIGMA, FINAL_SIGMA, CAPITAL_SIGMA] = "σςΣ";
const SIGNS = /['’ʼ׳‘`´·‧∙⋅•]/;
const VIRAMA = "\u094d";
const STROKED = mapOf({ ł: "l", Ł: "L", ø: "o", Ø: "O", đ: "d", Đ: "D" });
const LONGEST_DECOMPOSED_WORD = 400;

/** A dictionary with no letter rules, in which a tile is a character. */
export class Spelling {
  language = "";
  hasLongTiles = false;
  asciiIsSimple = true; // an ASCII letter is one tile, whatever its neighbours
  tilesLoseSpelling = false;

  /** @param {boolean} keepCase @param {boolean} foldAccents */
  constructor(keepCase, foldAccents) {
    this.keepCase = keepCase;
    this.foldAccents = foldAccents;
  }

  /** Returns typed text in its plain form: "ÉCLAT" is "éclat". @param {string} text */
  plain(text) {
    if (isAscii(text)) return this.keepCase ? text : text.toLowerCase();
    text = streamSafe(text).normalize();
    if (!this.keepCase) text = lowered(text);
    return this.foldAccents ? unaccented(text) : text.normalize();
  }

  /** @param {string} plain */
  isLetters(plain) {
    return isLetters(plain);
  }

  /** @param {string} plain */
  shown(plain) {
    return plain;
  }

  /** Returns the plain form of the word with these tiles, unless a list spelt it otherwise.
   * @param {string} tiles */
  usual(tiles) {
    return tiles;
  }

  /** Returns the tiles of text in its plain form. @param {string} plain */
  split(plain) {
    return [...plain];
  }

  /** Returns the tiles of a word in either form. @param {string} word */
  tiles(word) {
    return [...word];
  }

  /** Returns a tile with a capital, unless that would turn ß into Ss. @param {string} tile */
  capitalised(tile) {
    return tile.replace(/^./su, (first) =>
      characterCount(first.toUpperCase()) === 1 ? first.toUpperCase() : first,
    );
  }
}

export class RuledSpelling extends Spelling {
  /** @param {boolean} keepCase @param {boolean} foldAccents @param {Rules} rules */
  constructor(keepCase, foldAccents, rules) {
    super(keepCase, foldAccents);
    this.rules = rules;
    this.language = rules.language;
    this.lower = mapOf(rules.lower);
    this.capitals = inverted(this.lower);
    this.replace = mapOf(rules.replace);
    this.played = mapOf(rules.played ?? {});
    this.finals = mapOf(rules.finals);
    this.tilesLoseSpelling = this.played.size > 0;
    /** The final forms that plain forms lack. */
    this.shownFinals = this.tilesLoseSpelling ? new Map() : this.finals;
    this.ordinary = inverted(this.shownFinals);
    this.hasLongTiles = rules.tiles.length > 0 || rules.clusters;
    this.asciiIsSimple = !this.hasLongTiles && ![...this.replace.keys()].some(isAscii);
    this.splitReplaced = splitter([...this.replace.keys()]);
    this.splitTiles = splitter(rules.tiles);
    this.signedTiles = rules.tiles.filter((tile) => SIGNS.test(tile));
  }

  /** @override @param {string} text */
  plain(text) {
    text = streamSafe(text).normalize();
    if (!this.keepCase) text = lowered(translated(text, this.lower));
    text = this.#replaced(text.normalize());
    if (this.foldAccents && !isAscii(text)) {
      const folded = [...text].map((c) => (this.rules.keep.includes(c) ? c : unaccented(c)));
      text = this.#replaced(folded.join("")); // ǣ has just become æ
    }
    text = streamSafe(text).normalize();
    return this.rules.jamo ? jamoOf(text) : text;
  }

  /** @param {string} text */
  #replaced(text) {
    return this.splitReplaced(text)
      .map((run) => this.replace.get(run) ?? run)
      .join("");
  }

  /** @override @param {string} plain */
  isLetters(plain) {
    if (isLetters(plain)) return true;
    const tiles = this.signedTiles.length ? this.split(plain) : [];
    return tiles.length > 0 && tiles.every((t) => this.signedTiles.includes(t) || isLetters(t));
  }

  /** @override @param {string} plain */
  shown(plain) {
    plain = ended(plain, this.shownFinals, 2);
    return this.rules.jamo ? syllablesOf(plain) : plain;
  }

  /** @override @param {string} tiles */
  usual(tiles) {
    return this.tilesLoseSpelling ? ended(tiles, this.finals, 2) : tiles;
  }

  /** @override @param {string} plain */
  split(plain) {
    const tiles = this.splitTiles(translated(plain, this.played));
    return this.rules.clusters ? clusters(tiles) : tiles;
  }

  /** @override @param {string} word */
  tiles(word) {
    word = ended(word, this.ordinary, 1);
    return this.split(this.rules.jamo ? jamoOf(word) : word);
  }

  /** @override @param {string} tile */
  capitalised(tile) {
    const [first = ""] = tile;
    const capital = this.capitals.get(first);
    return capital ? capital + tile.slice(first.length) : super.capitalised(tile);
  }
}

/** @param {Record<string, string>} pairs */
function mapOf(pairs) {
  return new Map(Object.entries(pairs));
}

/** @param {Map<string, string>} pairs */
function inverted(pairs) {
  return new Map([...pairs].map(([key, value]) => [value, key]));
}

/** @param {string} text @param {Map<string, string>} table */
function translated(text, table) {
  if (!table.size) return text;
  let result = "";
  for (const character of text) result += table.get(character) ?? character;
  return result;
}

/** @param {string} text */
function lowered(text) {
  return text.replaceAll("İ", "i").toLowerCase();
}

/** @param {string} text */
function isLetters(text) {
  return text !== "" && !/[^\p{L}\p{M}]/u.test(text);
}

/** The marks of scripts other than Latin, Greek and Cyrillic are vowels, so they stay.
 * @param {string} text */
function unaccented(text) {
  const bare = text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return streamSafe(translated(bare, STROKED)).normalize();
}

/** Breaks long runs of marks with a joiner, so that normalising takes linear time.
 * @param {string} text */
function streamSafe(text) {
  if (!isLongerThan(text, LONGEST_DECOMPOSED_WORD)) return text;
  return text.replace(/[^\p{L}\p{N}\0-\u02ff]{31,}/gu, (run) =>
    run.replace(/.{1,30}/gsu, (piece) => (/\p{M}$/u.test(piece) ? `${piece}\u034f` : piece)),
  );
}

/** Changes the last character of a word of at least so many.
 * @param {string} word @param {Map<string, string>} changes @param {number} least */
function ended(word, changes, least) {
  if (!changes.size) return word;
  const characters = [...word];
  const last = characters.length >= least ? changes.get(characters.pop() ?? "") : undefined;
  return last ? characters.join("") + last : word;
}

/** Returns a function that cuts text into these runs, the longest first, and single characters.
 * @param {string[]} runs @returns {(text: string) => string[]} */
function splitter(runs) {
  const long = runs.filter((run) => characterCount(run) > 1).sort((a, b) => b.length - a.length);
  if (!long.length) return (text) => [...text];
  const literals = long.map((run) => run.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"));
  const piece = new RegExp(`${literals.join("|")}|.`, "gsu");
  return (text) => text.match(piece) ?? [];
}

/** Joins marks to their letter, and Devanagari consonants across a virama, as Unicode does.
 * @param {string[]} tiles */
function clusters(tiles) {
  /** @type {string[]} */
  const joined = [];
  let afterLetter = false;
  let isLinked = false;
  for (const tile of tiles) {
    const isConsonant = /^[\u0915-\u0939\u0978-\u097f]/.test(tile);
    if (afterLetter && (/^\p{M}/u.test(tile) || (isConsonant && isLinked))) {
      joined[joined.length - 1] += tile;
    } else {
      joined.push(tile);
      afterLetter = /^[\p{L}\p{M}]/u.test(tile);
    }
    isLinked = tile === VIRAMA || (isLinked && /^\p{Mn}/u.test(tile));
  }
  return joined;
}
