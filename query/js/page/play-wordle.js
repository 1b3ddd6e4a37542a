// Playing Wordle: a grid, a keyboard of the dictionary's tiles, and hard mode.

import { ifServed } from "./dictionaries.js";
import { counted, fill, html, inText, note } from "./dom.js";
import { Game } from "./game.js";
import { Keyboard } from "./keyboard.js";
import { Grid, legend, openRow } from "./rows.js";
import { load, save } from "./saved.js";

/** @typedef {{guess: string, feedback: string}} Turn */

/** @type {Record<string, string>} */
const SQUARES = { g: "🟩", y: "🟨", b: "⬛" };
const MOST_ROWS_IN_VIEW = 8;

export class WordleGame extends Game {
  #keyboard = new Keyboard(this, "Your guess", () => this.#drawDraft());
  #grid = new Grid();
  #hard = html("input", { type: "checkbox", change: () => this.act(() => this.#setHard()) });
  #length = 0;

  /** @param {import("./place.js").Place} place */
  constructor(place) {
    super("wordle", place);
    fill(
      this.tools,
      html("label", { class: "standing" }, this.#hard, "Hard mode"),
      this.tool("Hint", () => this.#hint()),
      this.endingTool("Give up"),
    );
    const { field, element } = this.#keyboard;
    this.build(
      field,
      [field, this.#grid.element, this.message, element],
      [],
      [
        note("Find the secret word. Type a guess and press Enter, and its tiles take colours."),
        legend(),
        note("In hard mode, each guess keeps the greens in place and uses every yellow."),
      ],
    );
  }

  /** @returns {Turn[]} */
  get #turns() {
    return this.verdict.turns;
  }

  /** @override @param {string[]} guesses */
  judge(guesses) {
    // A link's secret may have left the dictionary since the puzzle was set.
    const terms = { hard: this.progress.hard, no_hint: true, any_secret: true };
    return this.ask("judge/wordle", { ...this.puzzle, ...terms, guesses });
  }

  /** @override */
  async prepare() {
    this.progress.hard ??= load("hard") === true;
    const [secret] = await this.tilesOf([this.puzzle.secret]);
    this.#length = this.#keyboard.mostTiles = secret.length;
    this.invitation = `Guess the word. It has ${counted(secret.length, "letter")}.`;
    this.#keyboard.drawKeys();
  }

  /** @override */
  async draw() {
    const rows = this.puzzle.max_guesses;
    const tiles = await this.tilesOf(this.#turns.map(({ guess }) => guess));
    const clues = this.#turns.map(({ guess, feedback }, at) => ({
      guess,
      tiles: tiles[at],
      colours: feedback,
    }));
    const { children } = this.#grid.draw(clues, { length: this.#length, rows }, this.dictionary);
    if (!this.isOver) children[clues.length].classList.add("draft");
    this.root.style.setProperty("--rows", String(Math.min(rows, MOST_ROWS_IN_VIEW)));
    this.#keyboard.colourKeys(clues);
    this.#hard.checked = Boolean(this.progress.hard);
  }

  #drawDraft() {
    const draft = openRow(this.#length, this.dictionary, this.#keyboard.tiles);
    this.#grid.element.querySelector(".draft")?.replaceChildren(...draft.children);
  }

  /** @override */
  onDraft() {
    this.#keyboard.read();
  }

  /** @override */
  onMove() {
    const row = this.#grid.element.children[this.#turns.length - 1];
    row.classList.add("turning");
    this.say(html("span", { class: "unseen" }, row.firstElementChild?.ariaLabel));
  }

  async #setHard() {
    const hard = this.#hard.checked;
    if (hard && this.#turns.length) {
      this.#hard.checked = false;
      return this.say("Hard mode can only be turned on before the first guess.");
    }
    save("hard", hard);
    await this.change({ hard });
    this.onDraft();
  }

  async #hint() {
    this.say("Thinking…");
    const { guess, remaining } = await this.askHints({
      clues: this.#turns.map((turn) => `${turn.guess}=${turn.feedback}`),
      length: this.#length,
      hard: this.progress.hard,
      max_guesses: this.puzzle.max_guesses,
      top: 1,
      ...ifServed(this.dictionary, "weighted", "clean"),
    }).finally(() => this.say());
    if (!guess) return this.say("There is no hint: no word of this dictionary fits.");
    await this.countHint();
    this.say("Try ", html("b", {}, inText(guess)), `. ${counted(remaining, "word")} could fit.`);
  }

  /** @override */
  async outcome() {
    const { solved, over } = this.verdict;
    if (!over && !this.progress.ended) return null;
    const { secret, max_guesses } = this.puzzle;
    const score = `${solved ? this.#turns.length : "X"}/${max_guesses}`;
    return {
      won: solved,
      headline: solved ? "You found it!" : "Not this time",
      score: this.progress.hard ? `${score} in hard mode` : score,
      picture: this.#turns.map(({ feedback }) => feedback.replace(/./g, (c) => SQUARES[c])),
      parts: solved ? [] : [html("p", {}, "The word was ", html("b", {}, inText(secret)), ".")],
    };
  }
}
