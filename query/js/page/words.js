// Patterns, anagrams, prefixes and look-ups.

import { card, counted, find, note, wordList } from "./dom.js";
import { fieldsOf, formNamed, give, onSubmit, restore, stateOf } from "./forms.js";
import { alphabetical } from "./letters.js";
import { View } from "./view.js";

/** @typedef {import("./backend.js").Fields} Fields */

/** @type {Record<string, {lead: string, example: string, query: (text: string) => [string, Fields]}>} */
const KINDS = {
  match: {
    lead: "? is any letter, * any run of letters, [aeiou] one of those, and [^aeiou] any other.",
    example: "c?o??w??d",
    query: (pattern) => ["match", { pattern }],
  },
  anagram: {
    lead: "Words that use every one of the letters. ? is a blank.",
    example: "retains",
    query: (letters) => ["anagram", { letters }],
  },
  partial: {
    lead: "Words that use some or all of the letters. ? is a blank.",
    example: "quiz?",
    query: (letters) => ["anagram", { letters, partial: true }],
  },
  list: {
    lead: "Every word that starts with these letters.",
    example: "qui",
    query: (prefix) => ["list", { prefix }],
  },
  lookup: {
    lead: "Whether the letters are a word, the start of one, or neither.",
    example: "hello",
    query: (text) => ["lookup", { text: [text] }],
  },
};
/** @type {Record<string, string>} */
const ORDERS = { common: "The commonest first", length: "The longest first" };
/** @type {Record<string, string>} */
const STATUSES = {
  word: "is a word",
  prefix: "is not a word, but starts one",
  none: "is not a word, and starts none",
};
const MOST_COUNTED = 200_000;

export class Words extends View {
  form = formNamed("words");
  #folder = /** @type {HTMLDetailsElement} */ (find("details", this.form));

  /** @param {import("./place.js").Place} place */
  constructor(place) {
    super("words", place);
    const search = () => place.go(stateOf(this.form));
    onSubmit(this.form, () => search().then(() => this.bringIntoView()));
    this.form.kind.addEventListener("change", search);
    find(".choices", this.form).addEventListener("change", search);
  }

  /** @override @param {URLSearchParams} state */
  async show(state) {
    const { kind, text: field, filters } = this.form;
    give(kind, state.get("kind") ?? "match");
    const { lead, example, query } = KINDS[kind.value];
    find(".lead", this.root).textContent = lead;
    field.placeholder = example;
    const { text } = restore([field], state, this.dictionary);
    const { limit, ...chosen } = restore(fieldsOf(filters), state, this.dictionary);
    const used = fieldsOf(filters).filter(({ name }) => name !== "clean" && state.has(name)).length;
    find("summary", this.form).textContent = `Filters and order${used ? ` (${used} in use)` : ""}`;
    this.#folder.hidden = kind.value === "lookup";
    if (!text && (!used || this.#folder.hidden)) {
      const what = this.#folder.hidden ? "a word" : "some letters, or fill in a filter";
      return this.present("", state.has("kind") && note(`Type ${what}.`));
    }
    const [route, fields] = text ? query(text) : KINDS.list.query("");
    if (route === "lookup") {
      const [{ status }] = (await this.ask(route, fields)).results;
      return this.present(`"${text}" ${STATUSES[status]}`);
    }
    // The limit is applied here, after the words are counted and put in their language's order.
    const { words } = await this.ask(route, { ...fields, ...chosen, limit: MOST_COUNTED + 1 });
    this.#showWords(words, chosen.sort, limit > 0 ? Math.min(limit, MOST_COUNTED) : MOST_COUNTED);
  }

  /**
   * @param {string[]} words
   * @param {string} sort
   * @param {number} limit
   */
  #showWords(words, sort, limit) {
    if (!words.length) return this.present("No words");
    const sorted =
      sort === "common" ? words : alphabetical(words, this.dictionary, sort === "length");
    const all =
      words.length > MOST_COUNTED
        ? `more than ${counted(MOST_COUNTED, "word")}`
        : counted(words.length, "word");
    this.present(
      words.length > limit ? `The first ${limit.toLocaleString("en")} of ${all}` : all,
      card(ORDERS[sort] ?? "In alphabetical order", wordList(sorted.slice(0, limit))),
    );
  }

  /** @override @type {View["explain"]} */
  explain(error) {
    const { text } = this.form;
    const isQuoted = text.value && error.message.includes(text.value.slice(0, 40));
    this.showError(error, error.kind === "bad_input" && isQuoted && text);
  }
}
