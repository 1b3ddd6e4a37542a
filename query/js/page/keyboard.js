// A word that is being typed, on a real keyboard or on one of the dictionary's own tiles.

import { AS_TYPED, button, fill, findAll, html, isShortcut, withArrows } from "./dom.js";
import { capitalised, direction, keyRows } from "./letters.js";
import { COLOURS } from "./rows.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * Sends a letter that is typed anywhere in a view to its field, as Enter and Backspace are too
 * unless a control has the focus.
 * @param {HTMLElement} root
 * @param {HTMLInputElement} field
 */
export function catchTyping(root, field) {
  addEventListener(
    "keydown",
    (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      if (root.hidden || isShortcut(event) || target.matches("select, textarea")) return;
      const isLetter = /^(\S|Dead|Process|Backspace)$/u.test(event.key);
      const isFreeEnter = event.key === "Enter" && !target.closest("a, button, input, summary");
      if (isLetter || isFreeEnter) field.focus({ preventScroll: true });
    },
    { capture: true },
  );
}

export class Keyboard {
  /** The text is in a real field, unseen, so that accents, input methods and pasting all work. */
  field = html("input", { ...AS_TYPED, class: "unseen", inputmode: "none", maxlength: 400 });
  element = html("div", { class: "keyboard", role: "group", "aria-label": "Keyboard", dir: "ltr" });
  /** @type {string[]} */
  tiles = [];
  mostTiles = Infinity;
  #game;
  #onChange;

  /**
   * @param {Game} game
   * @param {string} label
   * @param {() => void} onChange
   */
  constructor(game, label, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    this.field.ariaLabel = label;
    this.field.addEventListener("input", (event) => {
      game.say();
      this.read(/** @type {InputEvent} */ (event).isComposing);
    });
    this.field.addEventListener("compositionend", () => this.read());
    this.field.addEventListener("keyup", ({ isComposing }) => isComposing || this.#caretToEnd());
    // The focus stays in the field, so that Enter plays the word and does not press a key again.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    withArrows(this.element, ".key");
  }

  #caretToEnd() {
    const { selectionStart, selectionEnd, value } = this.field;
    if (selectionStart === selectionEnd) this.field.setSelectionRange(value.length, value.length);
  }

  /** Splits the field's text into tiles, and drops any that do not fit in the row. */
  async read(isComposing = false) {
    const text = this.field.value;
    const letters = text.replace(/[\s,]/g, "");
    // If the dictionary cannot be asked, the move will say so.
    const [tiles] = await this.#game.tilesOf([letters]).catch(() => [[...letters]]);
    if (this.field.value !== text) return;
    this.tiles = tiles.slice(0, this.mostTiles);
    const kept = tiles.length > this.mostTiles ? this.tiles.join("") : letters;
    if (kept !== text && !isComposing) this.field.value = kept;
    this.#onChange();
  }

  /** @param {string} text */
  #type(text) {
    this.field.value = text;
    this.field.dispatchEvent(new InputEvent("input"));
  }

  #erase() {
    const { value } = this.field;
    const last = this.tiles.at(-1) ?? "";
    this.#type(
      last && value.endsWith(last) ? value.slice(0, -last.length) : value.replace(/.$/u, ""),
    );
  }

  drawKeys() {
    const { dictionary } = this.#game;
    /** @type {(text: string, click: () => void, more: Record<string, string>) => HTMLElement} */
    const key = (text, click, more) => button({ class: "key", tabindex: -1, click, ...more }, text);
    const rows = keyRows(dictionary).map((tiles) =>
      tiles.map((tile) =>
        key(capitalised(tile, dictionary), () => this.#type(this.field.value + tile), {
          "data-tile": tile,
        }),
      ),
    );
    const erase = direction(dictionary) === "rtl" ? "⌦" : "⌫";
    rows.at(-1)?.unshift(key("Enter", () => this.#game.submit(), { class: "key long" }));
    rows
      .at(-1)
      ?.push(key(erase, () => this.#erase(), { class: "key long", "aria-label": "Delete" }));
    rows[0][0].tabIndex = 0;
    fill(
      this.element,
      rows.map((keys) => html("div", {}, keys)),
    );
  }

  /** Gives each key the best colour that its tile has had. @param {import("./rows.js").Clue[]} clues */
  colourKeys(clues) {
    for (const key of findAll("[data-tile]", this.element)) {
      const seen = clues.flatMap(({ tiles, colours }) =>
        [...colours].filter((_, at) => tiles[at] === key.dataset.tile),
      );
      const best = Object.keys(COLOURS).find((colour) => seen.includes(colour));
      key.className = `key ${best ?? ""}`;
      key.ariaLabel = best ? `${key.textContent}, ${COLOURS[best]}` : null;
    }
  }
}
