// One puzzle or a calendar, with each solution folded away.

import { counted, html, note, wordList } from "./dom.js";
import { randomSeed, sentence, stateOf, View } from "./view.js";

const KINDS = {
  ladder: {
    question: ({ start, end, steps }) => `Turn ${start} into ${end} in ${counted(steps, "step")}`,
    solution: ({ path }) => path,
  },
  boggle: {
    question: ({ board, count, score }) =>
      `${board.map((row) => row.join(" ")).join(" / ")}: ` +
      `${counted(count, "word")}, ${counted(score, "point")}`,
    solution: ({ words }) => words.map(({ word }) => word),
  },
  wordle: {
    question: () => "The secret",
    solution: ({ secret }) => [secret],
  },
};

export class Puzzles extends View {
  constructor(name, place) {
    super(name, place);
    this.form = document.forms.puzzles;
    this.onSubmit(this.form, () => place.go({ ...stateOf(this.form), seed: randomSeed() }));
    this.form.kind.addEventListener("change", () => this.offerTerms());
  }

  /** Shows only the chosen game's fields, and returns them. */
  offerTerms() {
    const { elements, kind } = this.form;
    for (const name of Object.keys(KINDS)) {
      elements[name].hidden = elements[name].disabled = name !== kind.value;
    }
    return elements[kind.value].elements;
  }

  async show(state) {
    const { kind, difficulty, count, start, avoid } = this.form;
    kind.value = Object.hasOwn(KINDS, state.get("kind")) ? state.get("kind") : "ladder";
    const terms = this.restore([difficulty, count, start, avoid, ...this.offerTerms()], state);
    if (!state.has("seed")) return this.present("");
    const route = `puzzle/${kind.value}`;
    const fields = { count: 1, ...terms, seed: Number(state.get("seed")) };
    const game = KINDS[kind.value];
    const { puzzles, reason } = await this.ask(route, fields);
    if (!puzzles) {
      const what = fields.count > 1 ? "calendar" : "puzzle";
      return this.present(`There is no ${what}. ${sentence(reason.replace(/ \(.*--.*/, ""))}`);
    }
    const query = new URLSearchParams({ ...fields, dict: this.place.dictionary.name });
    const link = { href: `v1/${route}?${query}`, download: `${kind.value}.json` };
    const entries = puzzles.map((puzzle) => entry(puzzle, game));
    this.present(
      counted(puzzles.length, "puzzle"),
      html(
        "div",
        { class: "card" },
        html("ol", { class: "calendar" }, entries),
        note(html("a", link, "Download as JSON")),
      ),
    );
  }
}

/** A year of boards has too many words to draw before they are asked for. */
function entry(puzzle, { question, solution }) {
  const label = [puzzle.date, puzzle.difficulty].filter(Boolean).join(" · ");
  const toggle = ({ target }) => {
    if (target.children.length === 1) target.append(wordList(solution(puzzle)));
  };
  const heading = html("summary", {}, html("small", {}, label), question(puzzle));
  return html("li", {}, html("details", { toggle }, heading));
}
