// Patterns, anagrams, prefixes and look-ups.

import { card, counted, wordList } from "./dom.js";
import { stateOf, View } from "./view.js";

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
    lead: "Every word that starts with these letters. Leave them out to use the filters alone.",
    example: "qui",
    query: (prefix) => ["list", { prefix }],
  },
  lookup: {
    lead: "Whether the letters are a word, the start of one, or neither.",
    example: "hello",
    query: (text) => ["lookup", { text: [text] }],
  },
};
const ORDERS = { common: "The commonest first", length: "The longest first" };
const STATUSES = {
  word: "is a word",
  prefix: "is not a word, but starts one",
  none: "is not a word, and starts none",
};

export class Words extends View {
  constructor(name, place) {
    super(name, place);
    this.form = document.forms.words;
    const search = () => place.go(stateOf(this.form));
    this.onSubmit(this.form, search);
    this.form.kind.addEventListener("change", search);
    this.form.querySelector(".choices").addEventListener("change", search);
  }

  async show(state) {
    const { kind, text, filters } = this.form;
    kind.value = Object.hasOwn(KINDS, state.get("kind")) ? state.get("kind") : "match";
    const { lead, example, query } = KINDS[kind.value];
    this.root.querySelector(".lead").textContent = lead;
    Object.assign(text, { value: state.get("text") ?? "", placeholder: example });
    const chosen = this.restore(filters.elements, state);
    filters.hidden = kind.value === "lookup";
    const isFiltered = kind.value === "list" && Object.keys(chosen).length > 0;
    if (!text.value && !isFiltered) return this.present("");
    const [route, fields] = query(text.value);
    const { words, results } = await this.ask(route, { ...fields, ...(!filters.hidden && chosen) });
    if (results) this.present(`"${results[0].text}" ${STATUSES[results[0].status]}`);
    else if (!words.length) this.present("No words");
    else {
      const order = ORDERS[chosen.sort] ?? "In alphabetical order";
      this.present(counted(words.length, "word"), card(order, wordList(words)));
    }
  }

  explain(error) {
    const { text } = this.form;
    const isQuoted = text.value && error.message.includes(text.value.slice(0, 40));
    this.showError(error, error.kind === "bad_input" && isQuoted && text);
  }
}
