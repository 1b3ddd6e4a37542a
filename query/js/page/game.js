// What the three games share: a puzzle from a link, moves that a route judges, and a saved game.

import { ifServed, wordleLengths } from "./dictionaries.js";
import { actions, button, copyButton, counted, fill, find, html, linkButton } from "./dom.js";
import { note, sentence } from "./dom.js";
import { onSubmit } from "./forms.js";
import { catchTyping } from "./keyboard.js";
import { GAMES, linkState, puzzleIn, termsIn } from "./links.js";
import { gameKey, isDate, loadProgress, onSavedElsewhere, save, saveResult } from "./saved.js";
import { loadResult, spokenDate, streak, today } from "./saved.js";
import { badInput, View } from "./view.js";
import { prepareWorksheet } from "./worksheet.js";

/**
 * @typedef {import("./backend.js").Fields} Fields
 * @typedef {import("./dom.js").Child} Child
 * @typedef {object} Outcome
 * @property {boolean} won
 * @property {string} headline
 * @property {string} score short, and with no part of the answer
 * @property {string[]} [picture] lines for a copied result, with no part of the answer either
 * @property {Child[]} parts
 */

/** A game supplies `judge`, `draw` and `outcome`. It holds no rule: its route has those. */
export class Game extends View {
  /** @override */
  section = "play";
  /** @override */
  hasPicker = false;
  /** @type {Fields} the puzzle and its terms, as parameters */
  puzzle = {};
  /** @type {import("./saved.js").Progress} */
  progress = { moves: [], hints: 0 };
  /** @type {any} what the judge said of the moves so far */
  verdict = null;
  isOver = false;
  /** What to do first. */
  invitation = "";
  form = html("form", { class: "stage" });
  field = html("input");
  message = html("p", { class: "say", role: "status" });
  #key = "";
  #turn = Promise.resolve();

  /**
   * @param {string} kind
   * @param {import("./place.js").Place} place
   */
  constructor(kind, place) {
    super(`play-${kind}`, place, [
      html("div", { class: "title" }, html("h1", {}, GAMES[kind]), html("p", { class: "summary" })),
      html("div", { class: "problem", role: "alert" }),
      html("div", { class: "answer" }),
    ]);
    this.kind = kind;
    this.tools = html("div", { class: "tools" });
    this.ending = html("div", { class: "card ending", tabindex: -1, hidden: "" });
    onSubmit(this.form, () => this.submit());
    onSavedElsewhere((key) => key === this.#key && !this.root.hidden && this.open(this.state));
  }

  /**
   * Makes the game's elements, once.
   * @param {HTMLInputElement} field where moves are typed
   * @param {Child[]} stage
   * @param {Child[]} below
   * @param {Child[]} rules
   */
  build(field, stage, below, rules) {
    this.field = field;
    catchTyping(this.root, field);
    const more = actions(
      copyButton("Copy link", () => location.href),
      button({ click: () => this.attempt(() => this.#print()) }, "Print"),
    );
    const help = html("details", {}, html("summary", {}, "How to play"), rules);
    this.parts = [
      html("div", { class: "table" }, this.tools, fill(this.form, stage)),
      html(
        "div",
        { class: "beside" },
        this.ending,
        below,
        html("div", { class: "about" }, help, more),
      ),
    ];
  }

  /**
   * Returns the route's verdict on some moves.
   * @abstract
   * @param {string[]} moves
   * @returns {Promise<any>}
   */
  async judge(moves) {
    throw new Error(`the game ${this.kind} cannot judge ${moves}`);
  }

  /** Gets ready to draw a puzzle. */
  async prepare() {}

  /** Draws the game as `progress` and `verdict` have it. @abstract */
  async draw() {}

  /** Returns how the game ended, or null if it has not. @abstract @returns {Promise<Outcome | null>} */
  async outcome() {
    return null;
  }

  /** Called once a legal move is drawn. */
  onMove() {}

  /** Called when the field's text is changed for the player. */
  onDraft() {}

  /**
   * Shows why a move is illegal, and gives it back to be corrected.
   * @param {string} move
   * @param {string} reason
   */
  refuse(move, reason) {
    this.field.value ||= move;
    this.onDraft();
    this.say(sentence(reason)).classList.add("fault");
    this.field.ariaInvalid = "true";
    const draft = find(".draft", this.form);
    const gap = draft.getBoundingClientRect().bottom - this.message.getBoundingClientRect().top;
    this.message.style.translate = `0 ${gap + 8}px`;
  }

  /**
   * Returns the moves that are left when an illegal one is taken back.
   * @param {string[]} moves
   * @param {any} verdict
   */
  legalOf(moves, verdict) {
    return moves.slice(0, verdict.at);
  }

  /** Puts a line under the game, or with nothing clears it. @param {Child[]} parts */
  say(...parts) {
    fill(this.message, parts.length > 0 && html("span", {}, parts)).className = "say";
    this.message.style.translate = "";
    this.field.ariaInvalid = null;
    return this.message;
  }

  /** @override @param {URLSearchParams} state */
  async show(state) {
    const text = state.get("puzzle");
    const key = gameKey(this.kind, state, this.dictionary.name);
    if (key !== this.#key) {
      this.present("");
      this.field.value = "";
    }
    if (text === null) return this.#setPuzzle();
    this.#key = key;
    this.puzzle = { ...puzzleIn(this.kind, text), ...termsIn(this.kind, state, this.dictionary) };
    this.progress = loadProgress(key);
    await this.prepare();
    const saved = this.progress.moves;
    this.verdict = await this.judge(saved);
    if (!this.verdict.legal) {
      this.progress.moves = this.legalOf(saved, this.verdict);
      this.verdict = await this.judge(this.progress.moves);
    }
    const lost = saved.length - this.progress.moves.length;
    if (lost) this.say(`The dictionary has changed, which took back ${counted(lost, "move")}.`);
    else if (saved.length || this.progress.ended) this.say();
    else this.say(this.invitation).classList.add("inviting");
    this.present(this.#date ? spokenDate(this.#date) : "", ...(this.parts ?? []));
    await this.redraw();
    this.onDraft();
    // A phone's own keyboard would cover the game.
    const isQuiet = this.field.inputMode === "none" || matchMedia("(pointer: fine)").matches;
    if (isQuiet) this.field.focus({ preventScroll: true });
  }

  get #date() {
    const date = this.state.get("date") ?? "";
    return isDate(date) ? date : "";
  }

  async #setPuzzle() {
    const { kind, dictionary } = this;
    if (this.place.site) throw badInput("this link does not hold a puzzle");
    const terms = kind === "wordle" ? { length: wordleLengths(dictionary).usual } : {};
    const puzzle = await this.ask(`puzzle/${kind}`, { ...terms, ...ifServed(dictionary, "clean") });
    if (puzzle.reason) {
      throw badInput("this dictionary has no puzzle of the usual size\nset one under Puzzles");
    }
    return this.place.go(linkState(kind, [puzzle], {}, dictionary), { replaces: true });
  }

  /**
   * Does what the player asked for, after whatever they asked for before.
   * @param {() => Promise<unknown>} work
   * @param {() => unknown} again
   * @returns {Promise<void>}
   */
  act(work, again = () => this.act(work)) {
    const { signal } = this;
    const inTurn = async () => signal.aborted || this.isOver || work();
    this.#turn = this.#turn.then(() => this.attempt(inTurn, again)).catch(reportError);
    return this.#turn;
  }

  /** Plays what is in the field. It is emptied at once, so that a quick player can type on. */
  submit() {
    const move = this.field.value.replace(/[\s,]/g, "");
    if (!move) return;
    this.field.value = "";
    this.act(
      () => this.#play(move),
      () => this.submit(),
    );
  }

  /** @param {string} move */
  async #play(move) {
    const moves = [...this.progress.moves, move];
    const verdict = await this.judge(moves).catch((error) => {
      this.field.value ||= move;
      this.onDraft();
      throw error;
    });
    if (!verdict.legal) return this.refuse(move, verdict.reason);
    this.verdict = verdict;
    this.say();
    await this.change({ moves, begun: this.progress.begun ?? today() });
    this.onMove();
    this.onDraft();
  }

  /** Saves and draws a change to the game. @param {Partial<import("./saved.js").Progress>} change */
  async change(change) {
    save(this.#key, Object.assign(this.progress, change));
    if (!this.#date) save(`last:${this.kind}:${this.dictionary.name}`, String(this.state));
    await this.redraw();
    if (this.isOver) {
      this.ending.focus({ preventScroll: true });
      this.ending.scrollIntoView({ block: "nearest" });
    }
  }

  /** Typing clears a hint, so it costs nothing to see the same one again. */
  async countHint() {
    const { moves, hints, hintedAfter } = this.progress;
    if (hintedAfter === String(moves)) return;
    await this.change({ hints: hints + 1, hintedAfter: String(moves) });
    this.onDraft();
  }

  async redraw() {
    const outcome = await this.outcome();
    this.isOver = this.field.disabled = outcome !== null;
    this.ending.hidden = !outcome;
    this.root.classList.toggle("over", this.isOver);
    await this.draw();
    if (outcome) this.#end(outcome);
  }

  /**
   * Returns a button for the row above the game.
   * @param {string} text
   * @param {() => Promise<unknown>} work
   */
  tool(text, work) {
    const mousedown = (/** @type {Event} */ event) => event.preventDefault(); // Enter still plays
    return button({ click: () => this.act(work), mousedown }, text);
  }

  /** Returns a button that ends the game, once a second one is pressed. @param {string} text */
  endingTool(text) {
    const end = async () => {
      this.say();
      await this.change({ ended: true });
    };
    return this.tool(text, async () => {
      const yes = button({ class: "primary", click: () => this.act(end) }, "Yes, end it");
      this.say("End the game and see the answer? ", yes);
      yes.focus({ preventScroll: true });
    });
  }

  /** @param {Outcome} outcome */
  #end({ won, headline, score, picture = [], parts }) {
    const { kind, place, progress } = this;
    const [date, daily] = [this.#date, place.site?.daily ?? []];
    const full = progress.hints ? `${score}, ${counted(progress.hints, "hint")}` : score;
    // A link from a friend to the east can be played before its day has begun here.
    const isInTime = (progress.begun ?? today()) <= date;
    const counts = (won && isInTime) || Boolean(loadResult(kind, date)?.counts);
    if (date) saveResult(kind, date, { text: score, counts });
    else save(`last:${kind}:${this.dictionary.name}`, null);
    const title = [place.site?.title, GAMES[kind], date].filter(Boolean).join(" · ");
    const result = [`${title}: ${full}`, ...picture, location.href].join("\n");
    const days = date === today() ? streak(daily) : 0;
    fill(
      this.ending,
      html("h2", {}, headline),
      html("p", { class: "score" }, full),
      days > 0 && note(`Your streak is ${counted(days, "day")}.`),
      actions(
        copyButton("Copy result", () => result, "primary"),
        !place.site && linkButton(place.address(this.name), "New game"),
        !date && button({ click: () => this.#startAgain() }, "Replay"),
        daily.length > 0 && linkButton(place.address("play", {}, ""), "Today’s games"),
      ),
      parts,
    );
  }

  #startAgain() {
    save(this.#key, null);
    this.open(this.state);
  }

  async #print() {
    await prepareWorksheet(this, this.kind, [{ ...this.puzzle, date: this.#date }]);
    print();
  }
}
