// The dictionaries that can be asked, which a server may gain, lose or rebuild at any time.

import { ask } from "./backend.js";

/**
 * @typedef {object} Info
 * @property {string} name
 * @property {string} id empty if there is no such dictionary
 * @property {string} alphabet
 * @property {string[]} tiles
 * @property {string | null} [language]
 * @property {boolean} [has_commonness]
 * @property {boolean} [has_marks]
 * @property {boolean} [has_weights]
 * @property {number[]} [lengths] those of its words
 */

const UNKNOWN_COMMONNESS = "it is not known which words are common";

export class Dictionaries {
  /** @type {Info[]} */
  all = [];
  isKnown = false;
  #usual = "";

  /** @param {string | null} name null for the default one @returns {Info} */
  named(name) {
    const wanted = name ?? this.#usual;
    const missing = { name: wanted, id: "", alphabet: "", tiles: [] };
    return this.all.find((each) => each.name === wanted) ?? missing;
  }

  /** Asks again, and returns a sentence for each dictionary that has changed. */
  async refresh() {
    const { document, id } = await ask("info", {});
    const [before, wasKnown] = [this.all, this.isKnown];
    this.all = document.dictionaries;
    this.isKnown = true;
    this.#usual = (this.all.find((each) => each.id === id) ?? this.all[0])?.name ?? "";
    const names = new Set([...before, ...this.all].map(({ name }) => name));
    return [...(wasKnown ? names : [])].flatMap((name) => {
      const [old, now] = [before.find((each) => each.name === name)?.id, this.named(name).id];
      if (old === now) return [];
      return `The dictionary "${name}" was ${!old ? "added" : now ? "rebuilt" : "removed"}.`;
    });
  }
}

/**
 * Returns why a dictionary cannot serve an option, or "" if it can.
 * @param {string} option
 * @param {Info} dictionary
 */
export function whyNot(option, { has_commonness, has_marks, has_weights }) {
  if (option === "clean" && !has_marks) return "none are marked";
  if (option === "common" && !has_commonness) return UNKNOWN_COMMONNESS;
  if (option === "weighted" && !has_weights) return UNKNOWN_COMMONNESS;
  return "";
}

/**
 * Returns those of some options that the dictionary can serve, each turned on.
 * @param {Info} dictionary
 * @param {string[]} options
 */
export function ifServed(dictionary, ...options) {
  const served = options.filter((option) => !whyNot(option, dictionary));
  return Object.fromEntries(served.map((option) => [option, true]));
}

/** Returns the lengths that Wordle can take, and the usual one. @param {Info} dictionary */
export function wordleLengths(dictionary) {
  const lengths = (dictionary.lengths ?? []).filter((length) => 2 <= length && length <= 15);
  const [usual = 5] = [...lengths].sort((one, other) => Math.abs(one - 5) - Math.abs(other - 5));
  return { lengths, usual };
}
