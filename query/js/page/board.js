// A Boggle board with a path on it, and its words. They serve playing, solving and printing.

import { button, counted, fill, findAll, html, inText, note } from "./dom.js";
import { scroller, svg, withArrows, wordList } from "./dom.js";
import { alphabetical, capitalised, direction } from "./letters.js";

/**
 * @typedef {import("./dictionaries.js").Info} Info
 * @typedef {number[]} Cell its row and column
 * @typedef {{word: string, score: number, path: Cell[], length?: number}} Found
 */

const CELL = 100;
const HOLE = ".";
const MOST_TILES = 2500;
const LEAST_PIXELS_A_TILE = 32; // a board that is then too large scrolls

export class Board {
  #path = svg("g");
  #numbers = svg("g");
  /** @type {Map<string, SVGElement[]>} each cell's square and letter */
  #cells = new Map();

  /**
   * @param {string[][]} tiles
   * @param {Info} dictionary
   */
  constructor(tiles, dictionary) {
    this.tiles = tiles;
    this.isMirrored = direction(dictionary) === "rtl";
    const [rows, columns] = [tiles.length, tiles[0].length];
    const isDrawn = rows * columns <= MOST_TILES;
    for (const [row, line] of isDrawn ? tiles.entries() : []) {
      line.forEach((tile, column) => this.#addCell([row, column], capitalised(tile, dictionary)));
    }
    const layer = (/** @type {number} */ at) => [...this.#cells.values()].map((parts) => parts[at]);
    this.picture = svg(
      "svg",
      { class: "board", viewBox: `0 0 ${columns * CELL} ${rows * CELL}`, role: "img" },
      layer(0),
      this.#path,
      layer(1),
      this.#numbers,
    );
    this.picture.style.setProperty("--least-width", `${columns * LEAST_PIXELS_A_TILE}px`);
    this.picture.style.setProperty("--shape", String(columns / rows));
    const { frame, element } = scroller(this.picture, "Scroll the board to see all of it.");
    this.frame = frame;
    this.element = isDrawn
      ? element
      : note(`A board of more than ${counted(MOST_TILES, "tile")} is not drawn.`);
    this.showPath([]);
  }

  /**
   * @param {Cell} cell
   * @param {string} shown
   */
  #addCell(cell, shown) {
    if (shown === HOLE) return;
    const [x, y] = this.#centre(cell);
    const size = Math.min(42, 64 / [...shown].length);
    this.#cells.set(String(cell), [
      svg("rect", { x: x - 45, y: y - 45, width: 90, height: 90, rx: 16 }),
      svg("text", { class: "letter", x, y, "font-size": size }, shown),
    ]);
  }

  /** @param {Cell} cell */
  #centre([row, column]) {
    return [(this.#across(column) + 0.5) * CELL, (row + 0.5) * CELL];
  }

  /** Turns a column into its place from the left, or back. @param {number} column */
  #across(column) {
    return this.isMirrored ? this.tiles[0].length - 1 - column : column;
  }

  /**
   * @param {Cell[]} path
   * @param {string} [word] what it spells, if it is a word
   */
  showPath(path, word) {
    const centres = path.map((cell) => this.#centre(cell));
    for (const part of findAll(".used", this.picture)) part.classList.remove("used");
    for (const part of path.flatMap((cell) => this.#cells.get(String(cell)) ?? [])) {
      part.classList.add("used");
    }
    fill(
      this.#path,
      svg("polyline", { points: centres.join(" ") }),
      centres.map(([cx, cy]) => svg("circle", { cx, cy, r: 30 })),
    );
    const number = (/** @type {number[]} */ [x, y], /** @type {number} */ at) =>
      svg("text", { class: "number", x: x - 32, y: y - 32 }, String(at + 1));
    fill(this.#numbers, word ? centres.map(number) : []);
    const cells = path.map(([row, column]) => `row ${row + 1} column ${column + 1}`).join(", ");
    const label = `The board: ${this.tiles.map((row) => row.join(" ")).join("; ")}.`;
    this.picture.ariaLabel = word ? `${label} The path of ${word}: ${cells}.` : label;
    if (word) requestAnimationFrame(() => this.#bringIntoView());
  }

  #bringIntoView() {
    const [path, frame] = [this.#path.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    this.frame.scrollBy(
      (path.left + path.right - frame.left - frame.right) / 2,
      (path.top + path.bottom - frame.top - frame.bottom) / 2,
    );
  }

  /**
   * Returns the tile at a point of the window.
   * @param {number} x
   * @param {number} y
   * @param {number} reach how far from a tile's centre counts, in tiles
   * @returns {Cell | null}
   */
  cellAt(x, y, reach) {
    const point = new DOMPoint(x, y).matrixTransform(this.picture.getScreenCTM()?.inverse());
    const cell = [Math.floor(point.y / CELL), this.#across(Math.floor(point.x / CELL))];
    const [centreX, centreY] = this.#centre(cell);
    const isNear = Math.hypot(point.x - centreX, point.y - centreY) <= reach * CELL;
    return isNear && this.#cells.has(String(cell)) ? cell : null;
  }
}

/** Returns how short a board's words can be, as in "3 letters or more". @param {Found[]} words */
export function lengthsOf(words) {
  const least = words.reduce((length, found) => Math.min(length, tilesIn(found)), Infinity);
  return words.length ? `${counted(least, "letter")} or more` : "any length";
}

/** Its `length` is left out where that is its number of characters. @param {Found} found */
function tilesIn({ word, length }) {
  return length ?? [...word].length;
}

/** @param {Found} found */
export function caption({ word, score }) {
  return [inText(word), " ", counted(score, "point")];
}

/**
 * Returns a board's words, the longest first, as buttons of which one is chosen at a time.
 * @param {Found[]} words
 * @param {Info} dictionary
 * @param {{onChoose: (found: Found) => void, chosen?: Found, ticked?: Set<string>}} how
 */
export function foundWords(words, dictionary, { onChoose, chosen, ticked }) {
  const list = html("div", { class: "found" });
  /** @type {(chip: HTMLElement, isChosen: boolean) => HTMLElement} */
  const mark = (chip, isChosen) =>
    Object.assign(chip, { ariaPressed: String(isChosen), tabIndex: isChosen ? 0 : -1 });
  const chip = (/** @type {Found} */ found) => {
    const click = () => {
      for (const old of findAll(".word[tabindex='0'], [aria-pressed=true]", list)) mark(old, false);
      mark(made, true);
      chosen = found;
      onChoose(found);
    };
    const made = button({ class: "word", click }, found.word);
    if (ticked?.has(found.word)) {
      Object.assign(made, { className: "word ticked", ariaLabel: `${found.word}, found` });
    }
    return mark(made, found === chosen);
  };
  for (const [length, group] of byLength(words, dictionary)) {
    const count = html("small", {}, counted(group.length, "word"));
    list.append(html("h2", {}, counted(length, "letter"), " ", count), wordList(group, chip));
  }
  if (!list.querySelector("[aria-pressed=true]")) {
    list.querySelector(".word")?.setAttribute("tabindex", "0");
  }
  return withArrows(list, ".word", (next) => next.click());
}

/**
 * Returns each length with its words, the longest first.
 * @param {Found[]} words
 * @param {Info} dictionary
 */
export function byLength(words, dictionary) {
  const named = new Map(words.map((found) => [found.word, found]));
  /** @type {Map<number, Found[]>} */
  const groups = new Map();
  for (const word of alphabetical([...named.keys()], dictionary)) {
    const found = /** @type {Found} */ (named.get(word));
    const length = tilesIn(found);
    if (!groups.has(length)) groups.set(length, []);
    groups.get(length)?.push(found);
  }
  return [...groups].sort(([one], [other]) => other - one);
}
