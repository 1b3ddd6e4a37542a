// Shows the answer of the `wordle` route: the best next guesses, and the words left.

import { card, counted, html, note, sentence, wordList } from "./dom.js";
import { alphabetical } from "./letters.js";

/**
 * @typedef {import("./backend.js").Fields} Fields
 * @typedef {(word: string) => HTMLElement} Play makes a button that adds a guess
 */

/**
 * @param {Fields} result
 * @param {Play} play
 */
export function bestGuesses(result, play) {
  const { guess, remaining, top, everyday, sure, reason } = result;
  if (guess === null) return card("No guess to suggest", html("p", {}, sentence(reason)));
  if (remaining === 1) return card("This is the one to play", play(result.candidates[0]));
  const winners = new Set(result.candidates);
  return card(
    "Best next guesses",
    ranking(top, winners, play),
    sure !== null && note(sure ? "The first is sure to win in time." : "No win is sure from here."),
    figures(result).map((text) => note(text)),
    reason && note(sentence(reason)),
    everyday && [
      note("The best guess is a rare word. This is the best everyday one."),
      Object.assign(ranking([everyday], winners, play), { className: "everyday" }),
    ],
  );
}

/** Returns what the search for the fewest guesses found, and what it proved. @param {Fields} result */
function figures({ total, remaining, proven, expected, at_least, expected_at_least }) {
  const lines = [];
  if (total) {
    const byWeight = expected ? ` and ${expected.toFixed(4)} by likelihood` : "";
    lines.push(
      `${counted(total, "guess", "guesses")} for ${counted(remaining, "secret")}, ` +
        `${(total / remaining).toFixed(4)} each${byWeight}: ` +
        (proven ? "proven optimal." : "the best found in the time."),
    );
  }
  if (proven) return lines;
  if (expected_at_least) {
    const bound = (Math.floor(expected_at_least * 1e4) / 1e4).toFixed(4);
    lines.push(`No strategy can average less than ${bound} by likelihood.`);
  } else if (at_least >= 2 * remaining) {
    lines.push(`No strategy can take fewer than ${counted(at_least, "guess", "guesses")}.`);
  }
  return lines;
}

/**
 * @param {Fields[]} top
 * @param {Set<string>} winners
 * @param {Play} play
 */
function ranking(top, winners, play) {
  const headings = ["Guess", "Could win", "Leaves at most", "On average", "Bits"];
  const rows = top.map(({ guess, worst_case, expected_remaining, entropy }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, play(guess)),
      winners.has(guess) ? html("td", { class: "wins" }, "✓ yes") : html("td", {}, "no"),
      [worst_case.toLocaleString("en"), expected_remaining.toFixed(1), entropy.toFixed(2)].map(
        (text) => html("td", {}, text),
      ),
    ),
  );
  const head = headings.map((text) => html("th", { scope: "col" }, text));
  return html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, rows));
}

/**
 * @param {Fields} result
 * @param {import("./dictionaries.js").Info} dictionary
 */
export function wordsLeft({ candidates, probabilities, fallback, others }, dictionary) {
  const words = alphabetical(candidates, dictionary);
  return card(
    "Words left",
    fallback && note("No listed answer fits, but these other words do."),
    probabilities ? chances(words, probabilities) : wordList(words),
    others?.length && [
      note("These fit too, but are not listed answers."),
      wordList(alphabetical(others, dictionary)),
    ],
  );
}

/**
 * @param {string[]} words
 * @param {Record<string, number>} chance
 */
function chances(words, chance) {
  const percent = (/** @type {string} */ word) =>
    chance[word] < 0.0005 ? "<0.1%" : `${(100 * chance[word]).toFixed(1)}%`;
  return wordList(
    [...words].sort((one, other) => chance[other] - chance[one]),
    (word) =>
      html("span", { class: "word" }, word, " ", html("small", { dir: "ltr" }, percent(word))),
    60,
  );
}
