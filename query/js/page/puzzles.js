// Sets one puzzle or many. The address then holds them, and each can be played, sent or printed.

import { Board } from "./board.js";
import { actions, button, copyButton, counted, find, html, inText, linkButton } from "./dom.js";
import { note, sentence, wordList } from "./dom.js";
import { fieldsOf, formNamed, give, onSubmit, restore, stateOf } from "./forms.js";
import { GAMES, linkState, puzzleIn, termsIn } from "./links.js";
import { daysAfter, isDate } from "./saved.js";
import { View } from "./view.js";
import { prepareWorksheet, solution } from "./worksheet.js";

/**
 * @typedef {import("./backend.js").Fields} Fields
 * @typedef {{form: string, answer: Fields}} Kept what only the setter has: see `Place.record`
 */

const MOST_PRINTED_UNASKED = 31; // so many are made ready for the browser's own Print
const MOST_TILES_IN_LIST = 36;
const UNMARKED =
  "This dictionary marks no word as offensive. Read each puzzle before you publish it.";

export class Puzzles extends View {
  /** @override */
  section = "puzzles";
  form = formNamed("puzzles");
  /** @type {{address: string, kept: Kept} | null} the last set, for a return by the page's links */
  #last = null;

  /** @param {import("./place.js").Place} place */
  constructor(place) {
    super("puzzles", place);
    onSubmit(this.form, async () => {
      await place.go({ ...stateOf(this.form), seed: secretSeed() });
      this.bringIntoView();
    });
    this.form.kind.addEventListener("change", () => this.#offerTerms());
  }

  /** @override */
  forAnotherDictionary() {
    return new URLSearchParams(stateOf(this.form));
  }

  /** Shows only the chosen game's fields. */
  #offerTerms() {
    for (const terms of this.form.querySelectorAll("fieldset")) {
      terms.hidden = terms.disabled = terms.name !== this.form.kind.value;
    }
  }

  /** Returns the terms that a state asks for. @param {URLSearchParams} state */
  #restoreForm(state) {
    const kind = kindIn(state);
    give(this.form.kind, kind);
    this.#offerTerms();
    const fields = fieldsOf(this.form).filter(
      (field) => field.name !== "kind" && (field.closest("fieldset")?.name ?? kind) === kind,
    );
    return restore(fields, state, this.dictionary);
  }

  /** @override @param {URLSearchParams} state */
  async show(state) {
    this.form.hidden = find(".lead", this.root).hidden = false;
    if (state.has("puzzle")) {
      const isLast = this.#last?.address === this.place.address(this.name, state);
      return this.#showPuzzles(state, history.state ?? (isLast ? this.#last?.kept : null));
    }
    const terms = this.#restoreForm(state);
    if (!state.has("seed")) return this.present("");
    return this.#set(kindIn(state), terms, state);
  }

  /**
   * @param {string} kind
   * @param {Fields} terms
   * @param {URLSearchParams} form
   */
  async #set(kind, terms, form) {
    // One puzzle is the one that the command gives for the seed, unless it has a date.
    const isCalendar = "count" in terms || "start" in terms;
    const answer = await this.ask(`puzzle/${kind}`, {
      ...(isCalendar && { count: 1 }),
      ...(this.dictionary.has_marks ? { clean: true } : { force: true }),
      ...terms,
      seed: Number(form.get("seed")),
    });
    if (answer.reason) {
      const what = terms.count > 1 ? "calendar" : "puzzle";
      const isOutOfTime = answer.reason_options?.some(
        (/** @type {Fields} */ each) => each.name === "seconds",
      );
      const why = isOutOfTime
        ? "The search ran out of time. Ask for less."
        : sentence(answer.reason);
      return this.present(`There is no ${what}. ${why}`);
    }
    const held = linkState(kind, answer.puzzles ?? [answer], terms, this.dictionary);
    const state = new URLSearchParams([["kind", kind], ...held]);
    if (terms.start) state.set("start", terms.start);
    return this.#showPuzzles(state, { form: String(form), answer });
  }

  /**
   * @param {URLSearchParams} state
   * @param {Kept | null | undefined} kept nothing, for someone who was sent the link
   */
  async #showPuzzles(state, kept) {
    const kind = kindIn(state);
    const terms = termsIn(kind, state, this.dictionary);
    const texts = state.getAll("puzzle");
    const links = texts.map((text) => {
      const game = linkState(kind, [], { ...terms, clean: true }, this.dictionary);
      return new URLSearchParams([["puzzle", text], ...game]);
    });
    if (kept) {
      this.#restoreForm(new URLSearchParams(kept.form));
      this.place.record(state, kept);
      this.#last = { address: location.hash, kept };
    } else if (links.length === 1) {
      this.state = new URLSearchParams(); // or the link to this view would lead to the game too
      return this.place.go(links[0], { view: `play-${kind}`, replaces: true });
    }
    this.form.hidden = find(".lead", this.root).hidden = !kept;
    /** @type {Fields[]} */
    const puzzles = kept
      ? (kept.answer.puzzles ?? [kept.answer])
      : texts.map((text, at) => ({ ...puzzleIn(kind, text), ...terms, ...dated(state, at) }));
    // Only the dictionary can split a link's board into its tiles.
    for (const puzzle of kind === "boggle" ? puzzles : []) {
      Object.assign(puzzle, await solution(this, kind, puzzle));
    }
    const entries = puzzles.map((puzzle, at) => this.#entry(kind, puzzle, at, links[at]));
    const prepare = () => prepareWorksheet(this, kind, puzzles);
    const click = () => this.attempt(() => prepare().then(print));
    this.present(
      counted(puzzles.length, "puzzle"),
      html(
        "div",
        { class: "card" },
        actions(
          button({ click }, "Print a worksheet"),
          copyButton("Copy link", () => location.href),
          kept
            ? download(kind, kept.answer)
            : linkButton(this.place.address(this.name), "Set others"),
        ),
        !this.dictionary.has_marks && note(UNMARKED),
        html("ol", { class: "calendar" }, entries),
      ),
    );
    // If this fails, the button says why.
    if (puzzles.length <= MOST_PRINTED_UNASKED) prepare().catch(() => {});
  }

  /**
   * A year of boards has too many words to draw before they are asked for.
   * @param {string} kind
   * @param {Fields} puzzle
   * @param {number} at
   * @param {URLSearchParams} link
   */
  #entry(kind, { date, ...puzzle }, at, link) {
    const label = [date ?? `No. ${at + 1}`, puzzle.difficulty].filter(Boolean).join(" · ");
    const solve = async () => {
      const { secret, path, words } = await solution(this, kind, puzzle);
      const found = words?.map((/** @type {Fields} */ { word }) => word) ?? path ?? [secret];
      if (details.children.length > 1) return;
      details.append(found[0] ? wordList(found) : note("There is none in this dictionary."));
    };
    const details = html(
      "details",
      { toggle: () => this.attempt(solve) },
      html(
        "summary",
        {},
        html("small", {}, label),
        question(kind, puzzle),
        html("u", {}, "Solution"),
      ),
    );
    const play = linkButton(this.place.address(`play-${kind}`, link), "Play", "primary");
    play.ariaLabel = `Play puzzle ${at + 1}`;
    const isSmall = puzzle.board?.flat().length <= MOST_TILES_IN_LIST;
    return html(
      "li",
      {},
      isSmall && new Board(puzzle.board, this.dictionary).picture,
      details,
      play,
    );
  }
}

/** @param {URLSearchParams} state */
function kindIn(state) {
  const kind = state.get("kind") ?? "";
  return Object.hasOwn(GAMES, kind) ? kind : "ladder";
}

/** @type {(state: URLSearchParams, days: number) => {date?: string}} */
function dated(state, days) {
  const start = state.get("start") ?? "";
  return isDate(start) ? { date: daysAfter(start, days) } : {};
}

/** @type {(kind: string, puzzle: Fields) => (string | HTMLElement)[]} */
function question(kind, { start, end, steps, board, count, score }) {
  if (kind === "wordle") return ["A secret word"];
  if (kind === "ladder") {
    const inSteps = steps ? ` in ${counted(steps, "step")}` : "";
    return ["Turn ", inText(start), " into ", inText(end), inSteps];
  }
  const size = `${board.length} × ${board[0].length}`;
  return [`A ${size} board: ${counted(count, "word")}, ${counted(score, "point")}`];
}

/** Whoever guesses a calendar's seed can compute it, so this has all 53 bits of a number. */
function secretSeed() {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
}

let fileAddress = "";

/**
 * Returns a link that saves the answer that is shown, without asking for it again.
 * @param {string} kind
 * @param {Fields} answer
 */
function download(kind, answer) {
  URL.revokeObjectURL(fileAddress);
  const file = new Blob([JSON.stringify(answer), "\n"], { type: "application/json" });
  fileAddress = URL.createObjectURL(file);
  return html(
    "a",
    { class: "button", href: fileAddress, download: `${kind}.json` },
    "Download as JSON",
  );
}
