// Playing Boggle: words that are traced or typed, the score so far, and the answers at the end.

import { Board, caption, foundWords, lengthsOf } from "./board.js";
import { AS_TYPED, counted, fill, html, inText, note, sentence, wordList } from "./dom.js";
import { Game } from "./game.js";
import { Tracing } from "./tracing.js";

/** @typedef {import("./board.js").Found} Found */

const SQUARES_IN_RESULT = 10;

export class BoggleGame extends Game {
  #holder = html("div", { class: "holder" });
  #standing = html("p", { class: "standing" });
  #meter = html("progress", { "aria-label": "Your share of the board’s points" });
  #found = html("div", { class: "card" });
  /** @type {Board | undefined} */
  #board;
  /** @type {Tracing | undefined} */
  #tracing;
  /** @type {{words: Found[], score: number, count: number}} */
  #solution = { words: [], score: 0, count: 0 };

  /** @param {import("./place.js").Place} place */
  constructor(place) {
    super("boggle", place);
    fill(this.tools, this.#standing, this.endingTool("Finish"));
    const input = () => {
      this.say();
      this.#forgetPath();
    };
    const field = html("input", {
      ...AS_TYPED,
      "aria-label": "Your word",
      placeholder: "Trace or type a word",
      enterkeyhint: "send",
      maxlength: 400,
      input,
    });
    const entry = html(
      "div",
      { class: "entry" },
      field,
      html("button", { class: "primary" }, "Enter"),
    );
    const rules = [
      note("Find words along tiles that touch, diagonals too, with each tile once in a word."),
      note(
        "Drag through the tiles, or tap them and tap the last one again, or type the word. ",
        "Longer words score more. Press Finish to see them all.",
      ),
    ];
    this.build(field, [this.#meter, this.#holder, this.message, entry], [this.#found], rules);
  }

  /** @returns {Found[]} */
  get #words() {
    return this.verdict.words;
  }

  /** @override @param {string[]} words */
  judge(words) {
    return this.ask("judge/boggle", { ...this.puzzle, words });
  }

  /** @override @type {Game["legalOf"]} */
  legalOf(moves, { words }) {
    return moves.filter((_, at) => words[at].legal);
  }

  /** @override */
  async prepare() {
    const solution = await this.ask("boggle", this.puzzle);
    const board = new Board(solution.board, this.dictionary);
    const onChange = (/** @type {string} */ letters) => {
      this.field.value = letters;
      this.say();
    };
    this.#tracing = new Tracing(board, onChange, () => this.submit());
    [this.#solution, this.#board] = [solution, board];
    this.invitation = `Drag through touching tiles to make words of ${lengthsOf(solution.words)}.`;
    fill(this.#holder, board.element);
  }

  #forgetPath() {
    if (this.#tracing) this.#tracing.path = [];
    this.#board?.showPath([]);
  }

  /** @override */
  submit() {
    this.#forgetPath();
    super.submit();
  }

  /** @override @type {Game["refuse"]} */
  refuse(_move, reason) {
    this.say(sentence(reason)).classList.add("fault");
  }

  /** @override */
  onMove() {
    const found = this.#words[this.#words.length - 1];
    this.say(html("b", {}, inText(found.word)), ` +${found.score.toLocaleString("en")}`);
    this.message.classList.add("good");
    if (!this.field.value) this.#board?.showPath(found.path, found.word);
  }

  /** @override */
  async draw() {
    const { count, score, words } = this.#solution;
    const found = this.#words;
    fill(
      this.#standing,
      html("b", {}, counted(this.verdict.score, "point")),
      ` · ${found.length.toLocaleString("en")} of ${counted(count, "word")}`,
    );
    Object.assign(this.#meter, { max: score || 1, value: this.verdict.score });
    if (this.isOver) {
      const onChoose = (/** @type {Found} */ chosen) => {
        this.#board?.showPath(chosen.path, chosen.word);
        this.say(...caption(chosen));
      };
      const ticked = new Set(found.map(({ word }) => word));
      const lead = note("All the words. Yours have a tick. Choose one to see its path.");
      fill(this.#found, lead, foundWords(words, this.dictionary, { onChoose, ticked }));
    } else {
      const chip = (/** @type {Found} */ each) =>
        html("span", { class: "word" }, each.word, " ", html("small", {}, String(each.score)));
      const list = found.length ? wordList([...found].reverse(), chip) : note("None yet.");
      fill(this.#found, html("h2", {}, "Your words"), list);
    }
  }

  /** @override */
  async outcome() {
    const { count, score } = this.#solution;
    const [found, points] = [this.#words.length, this.verdict.score];
    if (!this.progress.ended && found < count) return null;
    const filled = Math.ceil((SQUARES_IN_RESULT * points) / (score || 1));
    return {
      won: found > 0,
      headline: !count ? "This board has no words" : found < count ? "Finished" : "Every word!",
      score: `${counted(points, "point")}, ${found} of ${counted(count, "word")}`,
      picture: ["🟩".repeat(filled) + "⬛".repeat(SQUARES_IN_RESULT - filled)],
      parts: [],
    };
  }
}
