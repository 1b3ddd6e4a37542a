// Words as rows of tiles: a ladder and a Wordle grid. They serve playing, solving and printing.

import { button, findAll, html, isShortcut, singleTap } from "./dom.js";
import { capitalised, direction, shownTiles } from "./letters.js";

/**
 * @typedef {import("./dictionaries.js").Info} Info
 * @typedef {{guess: string, tiles: string[], colours: string}} Clue colours are of g, y and b
 * @typedef {object} Editor
 * @property {(row: number, at: number, colour: string) => void} paint
 * @property {(row: number) => void} remove
 */

/** @type {Record<string, string>} */
export const COLOURS = { g: "green", y: "yellow", b: "grey" };
/** @type {Record<string, string>} */
const NEXT_COLOUR = { b: "y", y: "g", g: "b" };
const MEANINGS = {
  g: "Green, with a tick: in the right place.",
  y: "Yellow and round: somewhere else in the word.",
  b: "Grey: not in the word, or not as many times as you guessed it.",
};

/**
 * @param {HTMLElement[]} tiles
 * @param {Info} dictionary
 * @param {string} [label] what a screen reader says instead of each tile
 */
function row(tiles, dictionary, label) {
  const spoken = label ? { role: "img", "aria-label": label } : {};
  return html(
    "li",
    {},
    html("span", { class: "tiles", dir: direction(dictionary), ...spoken }, tiles),
  );
}

/**
 * Returns a row that is not played yet, with the tiles that are typed so far.
 * @param {number} length
 * @param {Info} dictionary
 * @param {string[]} typed
 */
export function openRow(length, dictionary, typed = []) {
  const tiles = Array.from({ length: Math.max(length, typed.length) }, (_, at) =>
    html("span", { class: "tile open" }, capitalised(typed[at] ?? "", dictionary)),
  );
  return Object.assign(row(tiles, dictionary), { ariaHidden: "true" });
}

/**
 * Returns a ladder's rows. A step changes, adds or removes one tile, the first that differs.
 * @param {string[]} words
 * @param {string[][]} ladder their tiles
 * @param {Info} dictionary
 */
export function rungs(words, ladder, dictionary) {
  /** @type {(tag: "span" | "mark" | "del", tile: string) => HTMLElement} */
  const drawn = (tag, tile) => html(tag, { class: "tile" }, tile);
  return ladder.map((tiles, step) => {
    const [before, letters] = [ladder[step - 1], shownTiles(words[step], tiles, dictionary)];
    const shown = letters.map((tile) => drawn("span", tile));
    if (!before) return row(shown, dictionary, words[step]);
    let at = 0;
    while (at < tiles.length - 1 && tiles[at] === before[at]) at += 1;
    if (tiles.length < before.length) {
      if (tiles[at] === before[at]) at += 1;
      shown.splice(at, 0, drawn("del", capitalised(before[at], dictionary)));
      return row(shown, dictionary, `${words[step]}, without ${before[at]}`);
    }
    shown[at] = drawn("mark", letters[at]);
    return row(shown, dictionary, `${words[step]}, with ${tiles[at]} as letter ${at + 1}`);
  });
}

export class Grid {
  element = html("ol", { class: "guesses" });
  /** @type {string[]} what each row was made for. It stays, with its focus, while that holds. */
  #made = [];

  /** @param {Editor} [editor] makes the tiles buttons that change colour */
  constructor(editor) {
    this.editor = editor;
  }

  /**
   * @param {Clue[]} clues
   * @param {{length: number, rows: number}} size
   * @param {Info} dictionary
   */
  draw(clues, { length, rows }, dictionary) {
    const { element } = this;
    const wanted = Array.from({ length: Math.max(rows, clues.length) }, (_, at) =>
      JSON.stringify([dictionary.name, clues[at]?.tiles ?? length]),
    );
    wanted.forEach((what, at) => {
      const clue = clues[at];
      if (what !== this.#made[at] || !clue) {
        const made = clue ? this.#row(clue, at, dictionary) : openRow(length, dictionary);
        if (element.children[at]) element.children[at].replaceWith(made);
        else element.append(made);
      }
      if (clue) this.#colour(element.children[at], clue);
    });
    while (element.children.length > wanted.length) element.lastChild?.remove();
    this.#made = wanted;
    return element;
  }

  /**
   * @param {Clue} clue
   * @param {number} number
   * @param {Info} dictionary
   */
  #row({ guess, tiles }, number, dictionary) {
    const { editor } = this;
    const shown = shownTiles(guess, tiles, dictionary);
    if (!editor) {
      const plain = shown.map((tile) => html("span", { class: "tile" }, tile));
      return row(plain, dictionary, guess);
    }
    /** @type {HTMLElement[]} */
    const buttons = shown.map((tile, at) => {
      const click = () => editor.paint(number, at, NEXT_COLOUR[buttons[at].dataset.colour ?? "b"]);
      const keydown = (/** @type {KeyboardEvent} */ event) => {
        const key = event.key.toLowerCase();
        if (!Object.hasOwn(COLOURS, key) || isShortcut(event)) return;
        editor.paint(number, at, key);
        buttons[at + 1]?.focus();
      };
      return button({ class: "tile", click, keydown }, tile);
    });
    const made = row(buttons, dictionary);
    const click = singleTap(() => editor.remove(number));
    made.append(button({ class: "remove", "aria-label": `Remove ${guess}`, click }, "×"));
    return made;
  }

  /**
   * @param {Element} line
   * @param {Clue} clue
   */
  #colour(line, { guess, tiles, colours }) {
    const spoken = findAll(".tile", line).map((tile, at) => {
      const colour = colours[at] ?? "b";
      tile.dataset.colour = colour;
      tile.className = `tile ${colour}`;
      tile.style.setProperty("--place", String(at));
      if (this.editor) {
        tile.ariaLabel = `${tiles[at]}, letter ${at + 1} of ${guess}: ${COLOURS[colour]}`;
      }
      return `${tiles[at]} ${COLOURS[colour]}`;
    });
    line.querySelector("[role=img]")?.setAttribute("aria-label", `${guess}: ${spoken.join(", ")}`);
  }
}

export function legend() {
  const entries = Object.entries(MEANINGS).map(([colour, meaning]) =>
    html("li", {}, html("span", { class: `tile ${colour}`, "aria-hidden": "true" }), meaning),
  );
  return html("ul", { class: "legend" }, entries);
}
