// Guesses whose tiles can be coloured, the best next guesses, and the words left.

import { button, capitalised, card, counted, html, note, wordList } from "./dom.js";
import { Refusal, sentence, View } from "./view.js";

const COLOURS = new Map([
  ["b", "grey"],
  ["y", "yellow"],
  ["g", "green"],
]);
const NEXT = { b: "y", y: "g", g: "b" };

export class Wordle extends View {
  #clues = []; // each has a `guess`, its `tiles`, and a letter of "byg" for each in `colours`
  #drawn = null; // what the rows were made for. They are kept while only colours change.

  constructor(name, place) {
    super(name, place);
    this.form = document.forms.wordle;
    this.rows = this.root.querySelector(".guesses");
    this.onSubmit(this.form, () => this.add(this.form.guess.value.trim()));
    this.form.querySelector(".choices").addEventListener("change", () => this.save());
  }

  save(how) {
    const { hard, weighted, common, clean, strategy } = this.form;
    const fields = this.#clues.map((clue) => ["clue", written(clue)]);
    for (const box of [hard, weighted, common, clean]) if (box.checked) fields.push([box.name, "on"]);
    if (strategy.selectedIndex > 0) fields.push(["strategy", strategy.value]);
    return this.place.go(fields, how);
  }

  async add(guess) {
    const field = this.form.guess;
    try {
      await this.ask("wordle/score", { guess, secret: guess }); // it refuses what is not letters
      const [tiles] = await this.tilesOf([guess]);
      const length = this.#clues[0]?.tiles.length ?? tiles.length;
      if (tiles.length !== length) {
        const message = `"${guess}" has ${counted(tiles.length, "letter")}, and the other guesses have ${length}`;
        throw new Refusal({ message });
      }
      this.#clues.push({ guess, tiles, colours: tiles.map(() => "b") });
    } catch (error) {
      if (error instanceof Refusal) this.showError(error, field);
      return;
    }
    if (field.value.trim() === guess) field.value = "";
    this.#drawn = null;
    await this.save();
  }

  async show(state) {
    const { hard, weighted, common, clean, strategy } = this.form;
    const choices = this.restore([hard, weighted, common, clean], state);
    strategy.value = state.get("strategy") ?? "minimax";
    await this.read(state.getAll("clue").map((clue) => clue.split("=")));
    const result = await this.ask("wordle", {
      clues: this.#clues.map(written),
      ...choices,
      strategy: strategy.value || null,
    });
    if (result.guess === null) {
      // Beside the tiles, since a message above them would move them while they are being coloured.
      const summary = result.remaining ? "No guess was found" : "No word fits";
      return this.present(summary, html("p", { class: "card" }, sentence(result.reason)));
    }
    if (result.solved)
      return this.present(`Solved in ${counted(this.#clues.length, "guess", "guesses")}`);
    const play = (word) => {
      const click = () =>
        this.add(word).then(() => this.rows.lastChild.querySelector(".tile")?.focus());
      return button({ class: "word", title: "Add this guess", click }, word);
    };
    this.present(
      `${counted(result.remaining, "word")} left`,
      card(
        "Best next guesses",
        ranking(result.top, play),
        result.everyday && [
          note("The best guess is a rare word. This is the best everyday one."),
          Object.assign(ranking([result.everyday], play), { className: "everyday" }),
        ],
        result.reason && note(sentence(result.reason)),
      ),
      card(
        "Words left",
        result.fallback && note("No listed answer fits, but these other words do."),
        result.probabilities ? chances(result) : wordList(result.candidates),
        result.others?.length && [
          note("These fit too, but are not listed answers."),
          wordList(result.others),
        ],
      ),
    );
  }

  async read(clues) {
    const guesses = clues.map(([guess]) => guess);
    const wanted = JSON.stringify([this.place.dictionary.name, guesses]);
    if (wanted !== this.#drawn) {
      const tiles = await this.tilesOf(guesses);
      this.#clues = guesses.map((guess, row) => ({ guess, tiles: tiles[row] }));
      const rows = this.#clues.map((clue) => this.row(clue));
      this.rows.replaceChildren(
        ...(rows.length ? rows : [html("li", { class: "quiet" }, "None yet.")]),
      );
      this.#drawn = wanted;
    }
    this.#clues.forEach((clue, row) => {
      const typed = clues[row][1] ?? "";
      clue.colours = clue.tiles.map((_, at) => (COLOURS.has(typed[at]) ? typed[at] : "b"));
      this.rows.children[row].querySelectorAll(".tile").forEach((tile, at) => {
        tile.className = `tile ${clue.colours[at]}`;
        tile.ariaLabel = `${clue.tiles[at]}, letter ${at + 1} of ${clue.guess}: ${COLOURS.get(clue.colours[at])}`;
      });
    });
  }

  row(clue) {
    const paint = (at, colour) => {
      clue.colours[at] = colour;
      this.save({ replaces: true });
    };
    const tile = (letters, at) => {
      const keydown = ({ key, target, ctrlKey, metaKey, altKey }) => {
        if (!COLOURS.has(key) || ctrlKey || metaKey || altKey) return;
        paint(at, key);
        target.nextSibling?.focus();
      };
      const click = () => paint(at, NEXT[clue.colours[at]]);
      return button(
        { class: "tile", click, keydown },
        capitalised(letters, this.place.dictionary.alphabet),
      );
    };
    const remove = () => {
      this.#clues = this.#clues.filter((other) => other !== clue);
      this.#drawn = null;
      this.form.guess.focus();
      this.save();
    };
    return html(
      "li",
      {},
      html("span", { class: "tiles", dir: "auto" }, clue.tiles.map(tile)),
      button({ class: "remove", "aria-label": `Remove ${clue.guess}`, click: remove }, "×"),
    );
  }
}

function written({ guess, colours }) {
  return `${guess}=${colours.join("")}`;
}

function chances({ candidates, probabilities }) {
  const percent = (chance) => (chance < 0.0005 ? "<0.1%" : `${(100 * chance).toFixed(1)}%`);
  return wordList(
    [...candidates].sort((a, b) => probabilities[b] - probabilities[a]),
    (word) =>
      html("span", { class: "word" }, word, " ", html("small", { dir: "ltr" }, percent(probabilities[word]))),
  );
}

function ranking(top, play) {
  const headings = ["Guess", "Leaves at most", "On average", "Bits"];
  const row = ({ guess, worst_case, expected_remaining, entropy }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, play(guess)),
      [worst_case.toLocaleString("en"), expected_remaining.toFixed(1), entropy.toFixed(2)].map(
        (text) => html("td", {}, text),
      ),
    );
  return html(
    "table",
    {},
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        headings.map((text) => html("th", { scope: "col" }, text)),
      ),
    ),
    html("tbody", {}, top.map(row)),
  );
}
