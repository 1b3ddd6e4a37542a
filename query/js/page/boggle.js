// A board, its words by length, and the path of the chosen one.

import { button, capitalised, counted, html, isRightToLeft, note, svg, wordList } from "./dom.js";
import { randomSeed, stateOf, View } from "./view.js";

const CELL = 100;
const HOLE = ".";
const MOST_TILES = 2500;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class Boggle extends View {
  constructor(name, place) {
    super(name, place);
    const { roll, typed, counted: filters } = document.forms;
    filters.addEventListener("change", () => {
      const { common, clean, ...board } = Object.fromEntries(this.state);
      this.go(board);
    });
    this.onSubmit(roll, () => this.generate());
    this.onSubmit(typed, () => this.go({ board: typed.board.value.trim() }));
    addEventListener("keydown", (event) => {
      const isTaken = event.target.closest("a:not([aria-current]), button, input, select");
      if (event.key !== "Enter" || this.root.hidden || isTaken) return;
      event.preventDefault();
      roll.requestSubmit();
    });
  }

  go(board, how) {
    return this.place.go({ ...board, ...stateOf(document.forms.counted) }, how);
  }

  generate(how) {
    const { rows, columns } = document.forms.roll.elements;
    const size = `${rows.valueAsNumber || 4}x${columns.valueAsNumber || 4}`;
    return this.go({ size, seed: randomSeed() }, how);
  }

  async show(state) {
    const { roll, typed } = document.forms;
    const filters = this.restore(document.forms.counted.elements, state);
    if (!state.has("board") && !state.has("seed")) return this.generate({ replaces: true });
    typed.board.value = state.get("board") ?? "";
    const size = state.get("size")?.match(/^(\d+)x(\d+)$/);
    if (size) [, roll.elements.rows.value, roll.elements.columns.value] = size;
    const result = await this.ask(
      "boggle",
      state.has("board")
        ? { ...filters, board: state.get("board") }
        : { ...filters, random: state.get("size") ?? "4x4", seed: Number(state.get("seed")) },
    );
    const figure = html("figure", { class: "card board" });
    const words = html("div", { class: "card found" });
    const groups = byLength(result.words);
    let chosen = result.words.find(({ word }) => word === state.get("word")) ?? groups[0]?.[1][0];
    const draw = () =>
      figure.replaceChildren(
        picture(result.board, chosen, this.place.dictionary.alphabet),
        html(
          "figcaption",
          {},
          chosen && [html("bdi", {}, chosen.word), counted(chosen.score, "point")],
        ),
      );
    const choose = (found, pressed) => {
      chosen = found;
      for (const old of words.querySelectorAll("[aria-pressed=true]")) mark(old, false);
      mark(pressed, true);
      draw();
      this.place.record({ ...Object.fromEntries(state), word: found.word });
    };
    const chip = (found) => {
      const click = (event) => choose(found, event.currentTarget);
      return mark(button({ class: "word", click, keydown: step }, found.word), found === chosen);
    };
    for (const [length, found] of groups) {
      const count = html("small", {}, counted(found.length, "word"));
      words.append(html("h2", {}, counted(length, "letter"), " ", count), wordList(found, chip));
    }
    if (!chosen) words.append(note("There are no words on this board."));
    else if (!words.querySelector("[aria-pressed=true]")) words.querySelector(".word").tabIndex = 0;
    draw();
    this.present(
      `${counted(result.count, "word")}, ${counted(result.score, "point")}`,
      figure,
      words,
    );
  }

  explain(error) {
    const isTyped = this.state.has("board") && error.kind === "bad_input";
    this.showError(error, isTyped && document.forms.typed.board);
  }
}

/** Returns [length, words] pairs, the longest first. */
function byLength(words) {
  const groups = new Map();
  for (const word of words) {
    const length = word.length ?? [...word.word].length; // it is left out where the two are equal
    if (!groups.has(length)) groups.set(length, []);
    groups.get(length).push(word);
  }
  return [...groups].sort(([one], [other]) => other - one);
}

/** Only the chosen word is a stop for Tab. The arrow keys reach the others. */
function mark(chip, isChosen) {
  return Object.assign(chip, { ariaPressed: String(isChosen), tabIndex: isChosen ? 0 : -1 });
}

function step(event) {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  const chips = [...event.target.closest(".found").querySelectorAll(".word")];
  const next = chips[chips.indexOf(event.target) + STEPS[event.key]];
  next?.focus();
  next?.click();
}

function picture(board, chosen, alphabet) {
  const [rows, columns] = [board.length, board[0].length];
  if (rows * columns > MOST_TILES) {
    return note(`A board of more than ${counted(MOST_TILES, "tile")} is not drawn.`);
  }
  const isMirrored = isRightToLeft(board.flat().join(""));
  const centre = ([row, column]) => [
    ((isMirrored ? columns - 1 - column : column) + 0.5) * CELL,
    (row + 0.5) * CELL,
  ];
  const path = chosen?.path ?? [];
  const numbers = new Map(path.map((cell, index) => [String(cell), index + 1]));
  const [squares, letters] = [[], []];
  board.forEach((tiles, row) =>
    tiles.forEach((tile, column) => {
      if (tile === HOLE) return;
      const [x, y] = centre([row, column]);
      const number = numbers.get(String([row, column]));
      const kind = number ? "used" : "unused";
      squares.push(
        svg("rect", { class: kind, x: x - 45, y: y - 45, width: 90, height: 90, rx: 14 }),
      );
      if (number) {
        letters.push(
          svg("circle", { cx: x, cy: y, r: 28 }),
          svg("text", { class: "number", x: x - 31, y: y - 32 }, String(number)),
        );
      }
      const size = Math.min(38, 58 / [...tile].length);
      letters.push(
        svg(
          "text",
          { class: `letter ${kind}`, x, y, "font-size": size },
          capitalised(tile, alphabet),
        ),
      );
    }),
  );
  const cells = path.map(([row, column]) => `row ${row + 1} column ${column + 1}`).join(", ");
  const label = `The board: ${board.map((tiles) => tiles.join(" ")).join("; ")}.`;
  return svg(
    "svg",
    {
      viewBox: `0 0 ${columns * CELL} ${rows * CELL}`,
      role: "img",
      "aria-label": chosen ? `${label} The path of ${chosen.word}: ${cells}.` : label,
    },
    squares,
    svg("polyline", { points: path.map(centre).join(" ") }),
    letters,
  );
}
