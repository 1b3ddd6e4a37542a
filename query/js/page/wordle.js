// Solving Wordle: guesses whose tiles can be coloured, and the advice that they give.

import { wordleLengths } from "./dictionaries.js";
import { button, card, counted, fill, find, html, inText, note, singleTap } from "./dom.js";
import { fieldsOf, formNamed, give, onSubmit, restore, stateOf } from "./forms.js";
import { Grid, legend } from "./rows.js";
import { badInput, View } from "./view.js";
import { bestGuesses, wordsLeft } from "./wordle-advice.js";

/**
 * @typedef {import("./backend.js").Fields} Fields
 * @typedef {import("./rows.js").Clue} Clue its colours are empty until one is chosen
 */

const ROWS = 6;
const SEARCH_SECONDS = 5;
/** @type {[string, RegExp][]} each way that the command lets a colour be written */
const SPELLINGS = [
  ["g", /[g2🟩🟧🟥]/giu],
  ["y", /[y1🟨🟦🟡]/giu],
  ["b", /[b0.x⬛⬜-]/giu],
];

export class Wordle extends View {
  form = formNamed("wordle");
  choices = formNamed("advice");
  /** @type {Clue[]} */
  #clues = [];
  #grid = new Grid({
    paint: (row, at, colour) => {
      const clue = this.#clues[row];
      const colours = [...coloursOf(clue)];
      colours[at] = colour;
      clue.colours = colours.join("");
      this.#save(true);
    },
    remove: (row) => {
      this.#clues.splice(row, 1);
      if (matchMedia("(pointer: fine)").matches) this.form.guess.focus({ preventScroll: true });
      this.#save();
    },
  });

  /** @param {import("./place.js").Place} place */
  constructor(place) {
    super("wordle", place);
    find(".clues", this.root).prepend(this.#grid.element);
    find(".clues summary", this.root).after(legend());
    onSubmit(this.form, () => this.#add(this.form.guess.value.trim()));
    this.form.again.addEventListener("click", () => this.#startAgain());
    this.choices.addEventListener("change", ({ target }) => {
      if (target === this.#lengths) this.#startAgain();
      else this.#save(false, target === this.choices.strategy);
    });
  }

  /** A form's `length` is its number of fields, unless one is found by its name. */
  get #lengths() {
    return /** @type {HTMLSelectElement} */ (this.choices.elements.namedItem("length"));
  }

  #startAgain() {
    this.#clues = [];
    this.#save();
  }

  /** A strategy that nobody chose stays out of the address, and so follows the other choices. */
  #save(replaces = false, hasStrategy = false) {
    const { strategy, length, ...boxes } = stateOf(this.choices);
    const fields = this.#clues.map(({ guess, colours }) => [
      "clue",
      guess + (colours && `=${colours}`),
    ]);
    if (hasStrategy || this.state.has("strategy")) fields.push(["strategy", strategy]);
    if (!this.#clues.length && Number(length) !== wordleLengths(this.dictionary).usual) {
      fields.push(["length", length]);
    }
    return this.place.go([...fields, ...Object.entries(boxes)], { replaces });
  }

  /** @param {string} guess */
  #add(guess) {
    const field = this.form.guess;
    const add = async () => {
      if (this.#clues.some(isWin))
        throw badInput("this game is won\npress New game to start another");
      await this.ask("wordle/score", { guess, secret: guess }); // it refuses what is not letters
      const [tiles] = await this.tilesOf([guess]);
      const length = this.#clues[0]?.tiles.length ?? tiles.length;
      if (tiles.length !== length) {
        const has = counted(tiles.length, "letter");
        throw badInput(`"${guess}" has ${has}, and the other guesses have ${length}`);
      }
      this.#clues.push({ guess, tiles, colours: "" });
      if (field.value.trim() === guess) field.value = "";
      await this.#save();
    };
    return this.attempt(add, undefined, () => (field.ariaInvalid = "true"));
  }

  /** @override @param {URLSearchParams} state */
  async show(state) {
    const { dictionary } = this;
    const fields = fieldsOf(this.choices).filter(({ type }) => type === "checkbox");
    const choices = restore(fields, state, dictionary);
    give(
      this.choices.strategy,
      state.get("strategy") ?? (choices.weighted ? "entropy" : "minimax"),
    );
    const strategy = this.choices.strategy.value;
    const clues = (this.#clues = await this.#read(state.getAll("clue")));
    const length = this.#offerLengths(clues[0]?.tiles.length ?? Number(state.get("length")));
    this.#grid.draw(clues, { length, rows: ROWS }, dictionary);
    this.#markRows([]);
    const won = clues.findIndex(isWin) + 1;
    if (won) {
      const after = won < clues.length && note("The guesses after the green row do not count.");
      this.#markRows([...clues.keys()].slice(won));
      const again = button({ click: () => this.#startAgain() }, "Start another game");
      return this.present(
        `Solved in ${counted(won, "guess", "guesses")}`,
        card("Well done", after, again),
      );
    }
    const isSearch = strategy === "optimal";
    if (isSearch) this.summary.textContent = "Searching for the fewest guesses…";
    const result = await this.askHints({
      ...choices,
      clues: clues.map(written),
      length,
      strategy,
      seconds: isSearch ? SEARCH_SECONDS : null,
      max_guesses: Math.max(ROWS, clues.length + 1),
    });
    if (!result.remaining && clues.length && result.sure === false) return this.#showNoFit(choices);
    const last = clues.at(-1);
    this.present(
      result.remaining ? `${counted(result.remaining, "word")} left` : "No answer in the time",
      last?.colours === "" &&
        note(
          "Press the tiles of ",
          inText(last.guess),
          " to colour them. Until then they count as grey.",
        ),
      bestGuesses(result, (word) => this.#hintButton(word)),
      result.remaining && wordsLeft(result, dictionary),
    );
  }

  /** @param {string} word */
  #hintButton(word) {
    const click = singleTap(async () => {
      const row = this.#clues.length;
      await this.#add(word);
      this.#grid.element.children[row]?.querySelector("button")?.focus();
    });
    return button({ class: "word", title: "Add this guess", click }, word);
  }

  /** Returns the length to use. @param {number} wanted 0 for the usual one */
  #offerLengths(wanted) {
    const { lengths, usual } = wordleLengths(this.dictionary);
    const length = lengths.includes(wanted) || this.#clues.length ? wanted : usual;
    const offered = [...new Set([...lengths, length])].sort((one, other) => one - other);
    const options = offered.map((each) => html("option", {}, String(each)));
    fill(this.#lengths, options).value = String(length);
    return length;
  }

  /**
   * @param {string[]} typed
   * @returns {Promise<Clue[]>}
   */
  async #read(typed) {
    const pairs = typed.map((clue) => clue.split("="));
    const tiles = await this.tilesOf(pairs.map(([guess]) => guess));
    return pairs.map(([guess, given = ""], row) => {
      const colours = readColours(given);
      if (colours && !new RegExp(`^[gyb]{${tiles[row].length}}$`).test(colours)) {
        throw badInput(
          `the link's clue "${typed[row]}" does not give each letter a colour\npress New game`,
        );
      }
      return { guess, tiles: tiles[row], colours };
    });
  }

  /** @param {number[]} rows */
  #markRows(rows) {
    [...this.#grid.element.children].forEach((row, at) => {
      row.classList.toggle("suspect", rows.includes(at));
    });
  }

  /** Marks each row without which some word would fit. @param {Fields} choices */
  async #showNoFit({ clean }) {
    const clues = this.#clues;
    const last = clues[clues.length - 1];
    if (!last.colours) {
      const lead = note("Press the tiles of ", inText(last.guess), " until they match your game.");
      const also = note("If they were all grey, check the other rows.");
      return this.present("Colour your guess", card("What colours did it get?", lead, also));
    }
    const suspects = [];
    for (const [row, left] of clues.entries()) {
      const rest = clues.filter((clue) => clue !== left).map(written);
      const quickest = { answers_only: true, top: 1, max_guesses: rest.length + 1 };
      if (
        !rest.length ||
        (await this.ask("wordle", { clues: rest, clean, ...quickest })).remaining
      ) {
        suspects.push(row);
      }
    }
    const rows = suspects.length ? suspects : [...clues.keys()];
    this.#markRows(rows);
    const named = rows.flatMap((row, at) => [
      at ? ", " : "",
      inText(clues[row].guess),
      ` (row ${row + 1})`,
    ]);
    const hidden = clean && note("Offensive words are left out.");
    this.present(
      "No word fits",
      card("Check the marked colours", html("p", {}, "Look again at ", named, "."), hidden),
    );
  }
}

/** @param {string} given */
function readColours(given) {
  const plain = given.replaceAll("\ufe0f", "");
  const isSutom = /🟥|🟡/u.test(plain); // in which blue is grey
  const start = isSutom ? plain.replaceAll("🟦", "b") : plain;
  return SPELLINGS.reduce((text, [colour, ways]) => text.replace(ways, colour), start);
}

/** @param {Clue} clue */
function coloursOf({ tiles, colours }) {
  return colours || "b".repeat(tiles.length);
}

/** @param {Clue} clue */
function written(clue) {
  return `${clue.guess}=${coloursOf(clue)}`;
}

/** @param {Clue} clue */
function isWin({ colours }) {
  return /^g+$/.test(colours);
}
