// Solving Boggle: a board, its words by length, and the path of the chosen one.

import { Board, byLength, caption, foundWords } from "./board.js";
import { actions, counted, fill, html, isShortcut, linkButton, note } from "./dom.js";
import { fieldsOf, formNamed, give, onSubmit, restore, stateOf } from "./forms.js";
import { linkState } from "./links.js";
import { View } from "./view.js";

/** @typedef {import("./board.js").Found} Found */

export class Boggle extends View {
  roll = formNamed("roll");
  typed = formNamed("typed");
  filters = formNamed("counted");

  /** @param {import("./place.js").Place} place */
  constructor(place) {
    super("boggle", place);
    this.filters.addEventListener("change", () => {
      const board = [...this.state].filter(([name]) => !this.filters.elements.namedItem(name));
      this.#go(Object.fromEntries(board));
    });
    onSubmit(this.roll, () => this.#generate());
    onSubmit(this.typed, () => this.#go(stateOf(this.typed)));
    addEventListener("keydown", (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      const isTaken = target.closest("a:not([aria-current]), button, input, select");
      if (event.key !== "Enter" || this.root.hidden || isTaken || isShortcut(event)) return;
      event.preventDefault();
      this.roll.requestSubmit();
    });
  }

  /** @param {Record<string, string>} board */
  #go(board, replaces = false) {
    return this.place.go({ ...board, ...stateOf(this.filters) }, { replaces });
  }

  #generate(replaces = false) {
    const { rows, columns } = this.roll;
    const size = `${rows.valueAsNumber || 4}x${columns.valueAsNumber || 4}`;
    return this.#go({ size, seed: String(Math.floor(Math.random() * 1e9)) }, replaces);
  }

  /** @override @param {URLSearchParams} state */
  async show(state) {
    const { dictionary } = this;
    const filters = restore(fieldsOf(this.filters), state, dictionary);
    if (!state.has("board") && !state.has("seed")) return this.#generate(true);
    give(this.typed.board, state.get("board") ?? "");
    const size = state.get("size")?.match(/^(\d+)x(\d+)$/);
    if (size) [this.roll.rows, this.roll.columns].forEach((side, at) => give(side, size[at + 1]));
    const result = await this.ask(
      "boggle",
      state.has("board")
        ? { ...filters, board: state.get("board") }
        : { ...filters, random: state.get("size") ?? "4x4", seed: Number(state.get("seed")) },
    );
    /** @type {Found[]} */
    const words = result.words;
    const [board, label] = [new Board(result.board, dictionary), html("figcaption")];
    const draw = (/** @type {Found} */ found) => {
      board.showPath(found.path, found.word);
      fill(label, caption(found));
    };
    const onChoose = (/** @type {Found} */ found) => {
      draw(found);
      this.place.record({ ...Object.fromEntries(state), word: found.word });
    };
    const chosen =
      words.find(({ word }) => word === state.get("word")) ??
      byLength(words, dictionary)[0]?.[1][0];
    if (chosen) draw(chosen);
    const game = linkState(
      "boggle",
      [result],
      { ...filters, clean: state.get("clean") !== "off" },
      dictionary,
    );
    const play = linkButton(this.place.address("play-boggle", game), "Play this board");
    this.present(
      `${counted(result.count, "word")}, ${counted(result.score, "point")}`,
      html("figure", { class: "card pinned" }, board.element, label),
      html(
        "div",
        { class: "card" },
        chosen
          ? [actions(play), foundWords(words, dictionary, { onChoose, chosen })]
          : note("There are no words on this board."),
      ),
    );
  }

  /** @override @type {View["explain"]} */
  explain(error) {
    const isTyped = this.state.has("board") && error.kind === "bad_input";
    this.showError(error, isTyped && this.typed.board);
  }
}
