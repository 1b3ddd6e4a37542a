// Playing a ladder: a step at a time, with undo, hints and par.

import { counted, fill, html, inText, note, wordList } from "./dom.js";
import { Game } from "./game.js";
import { Keyboard } from "./keyboard.js";
import { openRow, rungs } from "./rows.js";
import { solution } from "./worksheet.js";

const ROWS = { least: 6, most: 8 }; // a longer ladder scrolls

export class LadderGame extends Game {
  #keyboard = new Keyboard(this, "Your next word", () => this.#drawDraft());
  #rungs = html("ol", { class: "rungs" });
  #standing = html("p", { class: "standing" });
  #undo = this.tool("Undo", () => this.#takeBack());
  #length = 0;

  /** @param {import("./place.js").Place} place */
  constructor(place) {
    super("ladder", place);
    const hint = this.tool("Hint", () => this.#hint());
    fill(this.tools, this.#standing, this.#undo, hint, this.endingTool("Give up"));
    const { field, element } = this.#keyboard;
    const rules = note(
      "Get from the top word to the bottom one. Each step changes one letter and makes a word. ",
      "Type it and press Enter. Par is the fewest steps that can do it.",
    );
    this.build(field, [field, this.#rungs, this.message, element], [], [rules]);
  }

  get #words() {
    return [this.puzzle.start, ...this.progress.moves];
  }

  get #isResized() {
    return /insert|delete/.test(this.puzzle.moves);
  }

  /** @override @param {string[]} steps */
  judge(steps) {
    const { start, end, moves } = this.puzzle;
    return this.ask("judge/ladder", { words: [start, ...steps], end, moves });
  }

  /** @override @type {Game["legalOf"]} */
  legalOf(moves, { at }) {
    return moves.slice(0, at - 1); // the start is word 0
  }

  /** @override */
  async prepare() {
    const step = this.#isResized ? "Change, add or remove" : "Change";
    this.invitation = `${step} one letter to make a new word.`;
    this.#keyboard.drawKeys();
  }

  /** @override */
  async draw() {
    const { dictionary, verdict } = this;
    const { steps, par } = verdict;
    const tiles = await this.tilesOf([...this.#words, this.puzzle.end]);
    const [goal] = rungs([`The goal: ${this.puzzle.end}`], tiles.splice(-1), dictionary);
    const played = rungs(this.#words, tiles, dictionary);
    this.#length = tiles[tiles.length - 1].length;
    this.#keyboard.mostTiles = this.#length + Number(this.#isResized);
    const open = this.isOver ? 0 : Math.max(Math.min(par, ROWS.most - 1) - steps - 1, 1);
    const blanks = Array.from({ length: open }, () => openRow(this.#length, dictionary));
    blanks[0]?.classList.add("draft");
    goal.className = "goal";
    fill(this.#rungs, played, blanks, !verdict.solved && goal);
    const rows = Math.min(Math.max(par + 1, ROWS.least), ROWS.most);
    this.root.style.setProperty("--rows", String(rows));
    this.#rungs.scrollTop = steps + 3 > rows ? this.#rungs.scrollHeight : 0;
    this.#standing.textContent = `${counted(steps, "step")} · ${par ? `par\xa0${par}` : "no par"}`;
    this.#undo.disabled = !steps;
    if (!par) this.say("No ladder joins these words in this dictionary.");
  }

  #drawDraft() {
    const draft = openRow(this.#length, this.dictionary, this.#keyboard.tiles);
    this.#rungs.querySelector(".draft")?.replaceChildren(...draft.children);
  }

  /** @override */
  onDraft() {
    this.#keyboard.read();
  }

  /** @override */
  onMove() {
    const { moves } = this.progress;
    this.say(html("span", { class: "unseen" }, `Step ${moves.length}: ${moves.at(-1)}`));
  }

  async #takeBack() {
    const moves = this.progress.moves.slice(0, -1);
    this.verdict = await this.judge(moves);
    this.say();
    await this.change({ moves });
    this.onDraft();
  }

  async #hint() {
    const { hint, left } = this.verdict;
    if (!hint) return this.say("There is no way on from here. Undo a step.");
    const { results } = await this.ask("lookup", { text: [hint] });
    if (results[0].offensive) return this.say("The shortest way on needs an offensive word.");
    await this.countHint();
    this.say("Try ", html("b", {}, inText(hint)), `. ${counted(left, "step")} to go.`);
  }

  /** @override */
  async outcome() {
    const { solved, steps, par } = this.verdict;
    if (!solved && !this.progress.ended) return null;
    const { path } = await solution(this, "ladder", this.puzzle);
    const isPar = solved && steps === par;
    return {
      won: solved,
      headline: isPar ? "Solved at par!" : solved ? "Solved!" : "Not this time",
      score: solved ? `${counted(steps, "step")}, par ${par}` : "not solved",
      picture: solved ? ["🟩".repeat(par) + "🟨".repeat(steps - par)] : [],
      parts: !isPar && path ? [html("h3", {}, "A shortest ladder"), wordList(path)] : [],
    };
  }
}
