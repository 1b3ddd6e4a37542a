// What every view has: its part of the page, the dictionary to ask, and a place for errors.

import { ask, Refusal } from "./backend.js";
import { button, fill, find, findAll, html, sentence } from "./dom.js";
import { hasLongTiles } from "./letters.js";

/**
 * @typedef {import("./backend.js").Fields} Fields
 * @typedef {import("./dom.js").Child} Child
 * @typedef {import("./place.js").Place} Place
 * @typedef {[text: string, act: () => unknown]} Remedy
 */

/** After these, the same question may well be answered. */
const PASSING = new Set(["unreachable", "busy", "timeout", "internal", "artifacts", "damaged"]);

/** @type {Map<string, string[]>} the tiles of each text that a dictionary has been asked about */
const splits = new Map();

export class View {
  #running = new AbortController();
  state = new URLSearchParams();
  /** The link at the top of the page that it comes under. */
  section = "solve";
  hasPicker = true;

  /**
   * @param {string} name
   * @param {Place} place
   * @param {Child[]} parts its content, unless index.html has that
   */
  constructor(name, place, parts = []) {
    this.name = name;
    this.place = place;
    this.root = find(`#${name}-view`);
    if (parts.length) fill(this.root, parts);
    this.problem = find(".problem", this.root);
    this.summary = find(".summary", this.root);
    this.answer = find(".answer", this.root);
  }

  get dictionary() {
    return this.place.dictionary;
  }

  /** It is aborted when the view is given another state, or is left. */
  get signal() {
    return this.#running.signal;
  }

  /**
   * Draws a state.
   * @abstract
   * @param {URLSearchParams} state
   * @returns {Promise<unknown>}
   */
  async show(state) {
    throw new Error(`the view ${this.name} cannot show ${state}`);
  }

  /** Returns the state to show when another dictionary is chosen. */
  forAnotherDictionary() {
    return this.state;
  }

  /**
   * @param {string} route
   * @param {Fields} fields
   * @returns {Promise<any>} the route's document
   */
  async ask(route, fields) {
    const { signal, dictionary } = this;
    const { document, id } = await ask(route, { ...fields, dict: dictionary.name }, signal);
    signal.throwIfAborted();
    if (id && id !== dictionary.id) this.place.refresh();
    return document;
  }

  /** Asks for Wordle hints. A dictionary's weights may leave out a whole length. @param {Fields} fields */
  async askHints(fields) {
    try {
      return await this.ask("wordle", fields);
    } catch (error) {
      if (!fields.weighted || !mentions(error, "weighted")) throw error;
      return this.ask("wordle", { ...fields, weighted: false });
    }
  }

  /**
   * Returns each text's tiles. Only the dictionary knows them, unless they are its own characters.
   * @param {string[]} texts
   * @returns {Promise<string[][]>}
   */
  async tilesOf(texts) {
    const { dictionary } = this;
    const isPlain = (/** @type {string} */ text) =>
      [...text].every((each) => dictionary.tiles.includes(each) && !hasLongTiles(dictionary));
    const key = (/** @type {string} */ text) => `${dictionary.id} ${text}`;
    const text = texts.filter((each) => !isPlain(each) && !splits.has(key(each)));
    const { results } = text.length ? await this.ask("tiles", { text }) : { results: [] };
    text.forEach((each, at) => splits.set(key(each), results[at].tiles));
    return texts.map((each) => splits.get(key(each)) ?? [...each]);
  }

  /** Stops what is being asked. The server then cancels its work. */
  stop() {
    this.#running.abort();
    this.#running = new AbortController();
    this.root.ariaBusy = null;
  }

  /** @param {URLSearchParams} state */
  async open(state) {
    this.stop();
    const { signal } = this;
    this.state = state;
    this.root.ariaBusy = "true";
    this.answer.inert = true; // it answers another state
    await this.attempt(
      () => (this.dictionary.id ? this.show(state) : Promise.reject(this.#missingDictionary())),
      () => this.open(state),
      () => this.present(""),
    );
    if (!signal.aborted) this.root.ariaBusy = null;
  }

  /**
   * Does some work, and shows why if it is refused. What is shown stays if the cause may pass.
   * @param {() => Promise<unknown>} work
   * @param {() => unknown} [again]
   * @param {() => void} [onRefusal]
   * @returns {Promise<void>}
   */
  async attempt(work, again = () => this.attempt(work), onRefusal = () => {}) {
    const { signal } = this;
    this.problem.replaceChildren();
    for (const field of findAll("[aria-invalid]", this.root)) field.ariaInvalid = null;
    try {
      await work();
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      const remedies = this.#remedies(error, again);
      if (!PASSING.has(error.kind ?? "")) onRefusal();
      if (remedies.length) this.showError(error, null, remedies);
      else this.explain(error);
    }
  }

  /**
   * @param {Refusal} error
   * @param {() => unknown} again
   * @returns {Remedy[]}
   */
  #remedies(error, again) {
    if (error.kind !== "unknown_dictionary") return remediesFor(error, again);
    if (this.dictionary.id) this.place.refresh();
    return this.place.dictionaries.all
      .filter(({ name }) => name !== this.dictionary.name)
      .map(({ name }) => [`Use ${name}`, () => this.place.go(this.state, { dict: name })]);
  }

  #missingDictionary() {
    const { name } = this.dictionary;
    const message = name ? `there is no dictionary "${name}" here` : "there are no dictionaries";
    return new Refusal({ kind: "unknown_dictionary", message });
  }

  /**
   * @param {string} summary
   * @param {Child[]} parts
   */
  present(summary, ...parts) {
    this.summary.textContent = summary;
    fill(this.answer, parts).inert = false;
  }

  /** On a phone a long form fills the screen, and the phone's keyboard covers the rest. */
  bringIntoView() {
    if (matchMedia("(pointer: coarse)").matches) findAll("input:focus", this.root)[0]?.blur();
    const first = this.problem.childElementCount ? this.problem : this.summary;
    if (first.getBoundingClientRect().top > 0.7 * innerHeight) first.scrollIntoView();
  }

  /** @param {Refusal} error */
  explain(error) {
    this.showError(error);
  }

  /**
   * @param {{message: string, options?: object[]}} error
   * @param {HTMLElement | null | false} field the one that is wrong
   * @param {Remedy[]} remedies
   */
  showError(error, field = null, remedies = []) {
    fill(this.problem, errorParts(error, remedies));
    if (field) field.ariaInvalid = "true";
  }
}

/**
 * Returns what was wrong, and its remedy unless that is in parameters, which are for programs.
 * @param {{message: string, options?: object[]}} error
 * @param {Remedy[]} remedies
 */
export function errorParts({ message, options = [] }, remedies) {
  const [what, ...hints] = message.split("\n").map((line) => sentence(line.trim()));
  return [
    html("p", {}, html("strong", {}, what), " ", !options.length && hints.join(" ")),
    ...remedies.map(([text, click]) => button({ click }, text)),
  ];
}

/**
 * @param {Refusal} error
 * @param {() => unknown} again
 * @returns {Remedy[]}
 */
function remediesFor({ kind = "" }, again) {
  if (kind === "outdated") return [["Reload", () => location.reload()]];
  return PASSING.has(kind) ? [["Try again", again]] : [];
}

/**
 * @param {unknown} error
 * @param {string} option
 */
export function mentions(error, option) {
  return (
    error instanceof Refusal && error.options.some((each) => "name" in each && each.name === option)
  );
}

/** Returns an error in what was typed, or in a link. @param {string} message */
export function badInput(message) {
  return new Refusal({ kind: "bad_input", message });
}
