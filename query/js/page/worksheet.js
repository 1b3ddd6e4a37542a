// Puzzles on paper, with blanks to fill in, and the key on a page of its own.

import { Board, byLength, lengthsOf } from "./board.js";
import { ifServed } from "./dictionaries.js";
import { counted, fill, find, html, inText, note } from "./dom.js";
import { direction } from "./letters.js";
import { GAMES } from "./links.js";
import { Grid, legend, openRow, rungs } from "./rows.js";
import { spokenDate } from "./saved.js";

/**
 * @typedef {import("./backend.js").Fields} Fields
 * @typedef {import("./dom.js").Child} Child
 * @typedef {import("./view.js").View} View
 * @typedef {{about: string, blank: Child[], key: Child[]}} Printed
 */

const MOST_CLUES = 5;
const HINTS_TRIED = 5;
const MOST_LINES = 18;

/** @type {Record<string, {rules: string, print: (view: View, puzzle: Fields) => Promise<Printed>}>} */
const KINDS = {
  ladder: {
    rules: "Get from the top word to the bottom one. Each step changes a letter and makes a word.",
    print: ladder,
  },
  boggle: {
    rules: "Find words along tiles that touch, diagonals too. Use each tile once in a word.",
    print: boggle,
  },
  wordle: {
    rules:
      "Each row is a guess at a secret word. Work out the secret, and write it in the last row.",
    print: wordle,
  },
};

/**
 * Makes the worksheet that is printed instead of the page, until the page shows something else.
 * @param {View} view
 * @param {string} kind
 * @param {Fields[]} puzzles each with its terms, and its solution if that is known
 */
export async function prepareWorksheet(view, kind, puzzles) {
  const [blanks, keys] = [html("ol", { class: `blanks ${kind}` }), html("ol", { class: "keys" })];
  const { signal } = view;
  for (const [at, { date, ...puzzle }] of puzzles.entries()) {
    const { about, blank, key } = await KINDS[kind].print(view, puzzle);
    const details = [date && spokenDate(date), about].filter(Boolean).join(" · ");
    blanks.append(html("li", {}, html("h2", {}, `${at + 1}. `, html("small", {}, details)), blank));
    keys.append(html("li", {}, html("b", {}, `${at + 1}.`), html("div", {}, key)));
  }
  signal.throwIfAborted();
  const heading = [html("h1", {}, GAMES[kind]), html("p", { class: "name" }, "Name")];
  fill(
    find("#worksheet"),
    html("div", { class: "title" }, heading),
    note(KINDS[kind].rules),
    kind === "wordle" && legend(),
    blanks,
    html("div", { class: "key-page" }, html("h1", {}, `${GAMES[kind]}: the key`), keys),
  );
}

/**
 * Returns a ladder or a board with its solution, which a link does not hold.
 * @param {View} view
 * @param {string} kind
 * @param {Fields} puzzle
 */
export async function solution(view, kind, puzzle) {
  if (kind === "wordle" || "count" in puzzle) return puzzle;
  if (kind === "boggle") return view.ask("boggle", { ...puzzle, no_paths: true });
  const found = await view.ask("ladder", { ...puzzle, ...ifServed(view.dictionary, "clean") });
  // The judge's hints keep to words that are fit for a puzzle, as the setter's ladder did.
  const words = [found.start];
  while (found.path && words.length < found.path.length) {
    const { end, moves } = puzzle;
    const { hint, par } = await view.ask("judge/ladder", { words, end, moves });
    if (par !== found.steps) return found; // a shorter one has an offensive word
    words.push(hint);
  }
  return { ...found, path: found.path && words };
}

/** @type {(view: View, words: string[], between?: string) => HTMLElement} */
function line({ dictionary }, words, between = ", ") {
  return html("p", { dir: direction(dictionary) }, words.join(between));
}

/** @type {(view: View, puzzle: Fields) => Promise<Printed>} */
async function ladder(view, puzzle) {
  const { start, end, path, count } = await solution(view, "ladder", puzzle);
  const words = path ?? [start, end];
  const rows = (await view.tilesOf(words)).map((tiles, step) =>
    step && step < words.length - 1
      ? openRow(tiles.length, view.dictionary)
      : rungs([words[step]], [tiles], view.dictionary)[0],
  );
  const others = count > 1 && note(`One of ${counted(count, "shortest ladder")}.`);
  return {
    about: path ? counted(path.length - 1, "step") : "no ladder",
    blank: [html("ol", { class: "rungs" }, rows)],
    key: path ? [line(view, path, " – "), others] : [note("There is no ladder.")],
  };
}

/** @type {(view: View, puzzle: Fields) => Promise<Printed>} */
async function boggle(view, puzzle) {
  const { board, words, count, score } = await solution(view, "boggle", puzzle);
  const lines = Array.from({ length: Math.min(count, MOST_LINES) }, () => html("span"));
  const groups = byLength(words, view.dictionary).flatMap(([, group]) => group);
  return {
    about: `${counted(count, "word")} of ${lengthsOf(words)}, ${counted(score, "point")}`,
    blank: [new Board(board, view.dictionary).picture, html("div", { class: "lines" }, lines)],
    key: [
      line(
        view,
        groups.map(({ word }) => word),
      ),
    ],
  };
}

/**
 * Returns the first of some words that is fit for a puzzle, and everyday if one is.
 * @param {View} view
 * @param {string[]} words
 */
async function fittest(view, words) {
  /** @type {{results: Fields[]}} */
  const { results } = await view.ask("lookup", { text: words.slice(0, 2 * HINTS_TRIED) });
  const fit = results.filter(({ unfit }) => !unfit);
  return (fit.find(({ common }) => common) ?? fit[0])?.text;
}

/**
 * Paper cannot colour a guess, so this plays the hints until only the secret is left to find.
 * @type {(view: View, puzzle: Fields) => Promise<Printed>}
 */
async function wordle(view, { secret }) {
  const { dictionary } = view;
  const [{ length }] = await view.tilesOf([secret]);
  /** @type {import("./rows.js").Clue[]} */
  const clues = [];
  for (;;) {
    const {
      top,
      candidates,
      others = [],
    } = await view.ask("wordle", {
      clues: clues.map(({ guess, colours }) => `${guess}=${colours}`),
      length,
      top: HINTS_TRIED,
      ...ifServed(dictionary, "clean"),
    });
    const isOther = (/** @type {string} */ word) => word !== secret;
    const rivals = [...candidates, ...others].filter(isOther);
    const hints = candidates.length > 2 ? top.map((/** @type {Fields} */ each) => each.guess) : [];
    const guess = rivals.length && (await fittest(view, [...hints, ...rivals].filter(isOther)));
    if (!guess || clues.length === MOST_CLUES) {
      const also = rivals.length > 0 && note("These fit too: ", inText(rivals.join(", ")));
      const grid = new Grid().draw(clues, { length, rows: clues.length + 1 }, dictionary);
      return { about: "", blank: [grid], key: [line(view, [secret]), also] };
    }
    const { feedback } = await view.ask("wordle/score", { guess, secret });
    clues.push({ guess, tiles: (await view.tilesOf([guess]))[0], colours: feedback });
  }
}
