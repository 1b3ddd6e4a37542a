// Patterns, anagrams, prefixes and look-ups.

import { card, counted, wordList } from "./dom.js";
import { View } from "./view.js";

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
const STATUSES = {
  word: "is a word",
  prefix: "is not a word, but starts one",
  none: "is not a word, and starts none",
};

export class Words extends View {
  constructor(name, place) {
    super(name, place);
    this.form = document.forms.words;
    const search = () =>
      place.go({ kind: this.form.kind.value, text: this.form.text.value.trim() });
    this.onSubmit(this.form, search);
    this.form.kind.addEventListener("change", search);
  }

  async show(state) {
    const { kind, text } = this.form;
    kind.value = Object.hasOwn(KINDS, state.get("kind")) ? state.get("kind") : "match";
    const { lead, example, query } = KINDS[kind.value];
    this.root.querySelector(".lead").textContent = lead;
    Object.assign(text, { value: state.get("text") ?? "", placeholder: example });
    if (!text.value) return this.present("");
    const { words, results } = await this.ask(...query(text.value));
    if (results) this.present(`"${results[0].text}" ${STATUSES[results[0].status]}`);
    else if (!words.length) this.present("No words");
    else
      this.present(counted(words.length, "word"), card("In alphabetical order", wordList(words)));
  }

  explain(error) {
    this.complain(error.message, error.kind === "bad_input" && this.form.text);
  }
}
