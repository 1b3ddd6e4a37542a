// Solving a ladder: a shortest one as tiles, the picture of them all, or what to try instead.

import { Refusal } from "./backend.js";
import { ifServed } from "./dictionaries.js";
import { actions, button, card, counted, find, html, inText, linkButton } from "./dom.js";
import { note, sentence } from "./dom.js";
import { fieldsOf, formNamed, onSubmit, restore, stateOf } from "./forms.js";
import { picture } from "./ladder-picture.js";
import { linkState } from "./links.js";
import { rungs } from "./rows.js";
import { mentions, View } from "./view.js";

/** @typedef {import("./backend.js").Fields} Fields */

const RESIZING = "change,insert,delete";
const RESIZE = "Add and remove letters too";
const MOST_SUGGESTED = 5;
const LAST_RANK = 2 ** 32;

export class Ladder extends View {
  form = formNamed("ladder");

  /** @param {import("./place.js").Place} place */
  constructor(place) {
    super("ladder", place);
    onSubmit(this.form, () => this.#find());
    find(".choices", this.form).addEventListener("change", () => {
      if (this.form.checkValidity()) this.#find();
    });
  }

  /** @param {Record<string, string | boolean>} changes new values for some fields */
  #find(changes = {}) {
    for (const [name, value] of Object.entries(changes)) {
      this.form[name][typeof value === "boolean" ? "checked" : "value"] = value;
    }
    this.place.go(stateOf(this.form));
  }

  /** @override @param {URLSearchParams} state */
  async show(state) {
    const { dictionary } = this;
    const asked = restore(fieldsOf(this.form), state, dictionary);
    if (!asked.start || !asked.end) return this.present("");
    if (await this.#hasUnknownWord(asked)) return this.present("");
    const result = await this.ask("ladder", { ...parameters(asked), layers: true });
    if (!result.path) {
      const ways = await this.#waysOut(asked);
      return this.present(`There is no ladder. ${sentence(result.reason)}`, ways);
    }
    const steps = rungs(result.path, await this.tilesOf(result.path), dictionary);
    const game = linkState("ladder", [result], parameters(asked), dictionary);
    this.present(
      `${counted(result.steps, "step")}, ${counted(result.count, "shortest ladder")}`,
      card(
        "A shortest ladder",
        html("ol", { class: "rungs numbered" }, steps),
        actions(linkButton(this.place.address("play-ladder", game), "Play this ladder")),
      ),
      card("All the shortest ladders", picture(result)),
    );
  }

  /** @override @type {View["explain"]} */
  explain(error) {
    if (!mentions(error, "moves")) return this.showError(error);
    this.showError(error, this.form.end, [[RESIZE, () => this.#find({ resize: true })]]);
  }

  /**
   * Says which end is no word, if one is not. That comes first, since a slip may change a length.
   * @param {Fields} asked
   */
  async #hasUnknownWord(asked) {
    const { start, end } = asked;
    const { results } = await this.ask("lookup", { text: [start, end] });
    const wrong = results.findIndex((/** @type {Fields} */ { status }) => status !== "word");
    if (wrong < 0) return false;
    const [name, word, other] = wrong ? ["end", end, start] : ["start", start, end];
    const near = (await this.#nearWords(word, other, asked)).slice(0, MOST_SUGGESTED);
    const question = near.length ? "\ndid you mean one of these?" : "";
    this.showError(
      { message: `"${word}" is not in the dictionary${question}` },
      this.form[name],
      near.map((each) => [each, () => this.#find({ [name]: each })]),
    );
    return true;
  }

  /**
   * Returns words that are a slip away: those as long as the other end, if a ladder needs that.
   * @param {string} word
   * @param {string} other
   * @param {Fields} asked
   */
  async #nearWords(word, other, { resize, clean }) {
    const [tiles, { length }] = await this.tilesOf([word, other]);
    const text = [
      ...resized(tiles, length, this.dictionary.tiles),
      ...(await this.#suggested(word)),
    ];
    /** @type {{results: Fields[]}} */
    const { results } = text.length ? await this.ask("lookup", { text }) : { results: [] };
    const found = results
      .filter((each) => each.status === "word" && each.text !== other && !(clean && each.offensive))
      .sort((one, next) => (one.rank ?? LAST_RANK) - (next.rank ?? LAST_RANK));
    const words = [...new Set(found.map((each) => String(each.text)))];
    const split = await this.tilesOf(words);
    const fitting = words.filter((_, at) => split[at].length === length);
    return fitting.length && !resize ? fitting : words;
  }

  /**
   * Returns the engine's own suggestions, which come with its refusal of a word.
   * @param {string} word
   */
  async #suggested(word) {
    try {
      await this.ask("reach", { word });
      return [];
    } catch (error) {
      if (error instanceof Refusal && error.kind === "unknown_word") return error.suggestions;
      throw error;
    }
  }

  /** Returns a card of changes that do give a ladder. @param {Fields} asked */
  async #waysOut(asked) {
    /** @type {[Fields, ...(string | HTMLElement)[]][]} */
    const ways = [];
    /** @type {[Fields, string][]} */
    const looser = [
      [{ common: false }, "Allow rare words"],
      [{ resize: true }, RESIZE],
      [{ common: false, resize: true }, "Allow rare words, and add and remove letters"],
      [{ clean: false }, "Allow offensive words"],
    ];
    for (const [changes, text] of looser) {
      const isNew = Object.keys(changes).every((name) => Boolean(asked[name]) !== changes[name]);
      if (isNew && (await this.ask("ladder", parameters({ ...asked, ...changes }))).path) {
        ways.push([changes, text]);
        break;
      }
    }
    const { start, end, ...options } = parameters(asked);
    for (const [word, replaced] of [
      [start, "end"],
      [end, "start"],
    ]) {
      const fit = ifServed(this.dictionary, "common", "clean");
      const [far] = (await this.ask("reach", { word, ...options, ...fit })).farthest;
      const [from, to] = replaced === "end" ? [word, far] : [far, word];
      if (far) ways.push([{ [replaced]: far }, "Go from ", inText(from), " to ", inText(to)]);
    }
    const buttons = ways.map(([changes, ...text]) =>
      button({ click: () => this.#find(changes) }, text),
    );
    return card("What to try", ways.length ? actions(buttons) : note("Choose two other words."));
  }
}

/**
 * Returns each text of some length that dropping or adding one tile gives.
 * @param {string[]} tiles
 * @param {number} length
 * @param {string[]} alphabet
 */
function resized(tiles, length, alphabet) {
  if (length === tiles.length - 1) return tiles.map((_, at) => tiles.toSpliced(at, 1).join(""));
  if (length !== tiles.length + 1) return [];
  return Array.from({ length }, (_, at) =>
    alphabet.map((tile) => tiles.toSpliced(at, 0, tile).join("")),
  ).flat();
}

/** @param {Fields} asked @returns {Fields} */
function parameters({ resize, ...rest }) {
  return { ...rest, moves: resize ? RESIZING : "change" };
}
