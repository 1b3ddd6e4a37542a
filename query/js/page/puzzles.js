// One puzzle or a calendar, with each solution folded away.

import { counted, html, note, wordList } from "./dom.js";
import { sentence, stateOf, View } from "./view.js";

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

const UNMARKED =
  "This dictionary marks no word as offensive. Read each puzzle before you publish it.";

export class Puzzles extends View {
  constructor(name, place) {
    super(name, place);
    this.form = document.forms.puzzles;
    this.onSubmit(this.form, () => place.go({ ...stateOf(this.form), seed: secretSeed() }));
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
    // One puzzle is the one that the command gives for the seed, unless it has a date.
    const isCalendar = "count" in terms || "start" in terms;
    const isMarked = this.place.dictionary.has_marks;
    const fields = {
      ...(isCalendar && { count: 1 }),
      ...(isMarked ? { clean: true } : { force: true }),
      ...terms,
      seed: Number(state.get("seed")),
    };
    const game = KINDS[kind.value];
    const answer = await this.ask(route, fields);
    const { reason, puzzles = reason ? null : [answer] } = answer;
    if (!puzzles) {
      const what = fields.count > 1 ? "calendar" : "puzzle";
      const isOutOfTime = answer.reason_options?.some((option) => option.name === "seconds");
      const why = isOutOfTime ? "The search ran out of time. Ask for less." : sentence(reason);
      return this.present(`There is no ${what}. ${why}`);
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
        isMarked ? [] : note(UNMARKED),
        note(html("a", link, "Download as JSON")),
      ),
    );
  }
}

/** Whoever guesses a calendar's seed can compute it, so this has all 53 bits of a number. */
function secretSeed() {
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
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
