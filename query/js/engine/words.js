// Look-ups and word searches: what is typed, as the core takes it, and what it finds, as words.

import { NO_DEADLINE } from "./deadline.js";
import { MAX_TYPED, MAX_WORDS, MAX_WORD_LENGTH } from "./declared.js";
import { WordQueryError, badInput, checkChoice, checkRange, quoted } from "./errors.js";
import { UNRANKED } from "./lexicon.js";
import { MARK } from "./listing.js";
import { CAPITAL_SIGMA, FINAL_SIGMA, SIGMA } from "./spelling.js";
import { byCodePoints, isLongerThan, splitAtSpaces, textsOf } from "./text.js";

/** @import { Deadline } from "./deadline.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Checked } from "./parameters.js" */
/** @import * as types from "./types.js" */

const BLANKS = ["?", "."];
const ORDERS = ["alpha", "common", "length"]; // as in wq_word_order
const STATUSES = /** @type {const} */ (["none", "prefix", "word"]);
const [CHOICE, STAR, BLANK] = [252, 253, 254]; // as in the core's header
const PAST_LONGEST = MAX_WORD_LENGTH + 1;

/** @param {Lexicon} lexicon @param {string} text */
export function has(lexicon, text) {
  return !isLongerThan(text, MAX_TYPED) && lexicon.has(lexicon.normalise(text));
}

/** @param {Lexicon} lexicon @param {Checked<types.LookupParameters>} asked
 * @param {Deadline} deadline @returns {types.LookupResult} */
export function lookup(lexicon, asked, deadline) {
  return { results: deadline.map(textsOf(asked.text), (text) => factsOf(lexicon, text)) };
}

/** @param {Lexicon} lexicon @param {string} text @returns {types.Lookup} */
function factsOf(lexicon, text) {
  if (isLongerThan(text, MAX_TYPED)) return { text, status: "none" };
  const word = lexicon.normalise(text);
  let status = statusOf(lexicon, word);
  // It was read as a final sigma, but the word may go on.
  if (status === "none" && text.endsWith(CAPITAL_SIGMA))
    status = statusOf(lexicon, lexicon.normalise(text.slice(0, -1) + SIGMA));
  const entry = lexicon.entryOf(word);
  if (entry === undefined) return { text, status };
  const rank = lexicon.hasCommonness ? lexicon.rankOf(entry) : UNRANKED;
  const marks = lexicon.listing.marks[entry];
  return {
    text,
    status,
    rank: rank < UNRANKED ? rank : null,
    common: rank < lexicon.everyday,
    offensive: Boolean(marks & MARK.offensive),
    unfit: Boolean(marks & MARK.unfit),
    answer: lexicon.isAnswer(entry),
    ...(status !== "word" && { wordle_only: true }),
  };
}

/** A word needs no trie. @param {Lexicon} lexicon @param {string} word */
function statusOf(lexicon, word) {
  if (lexicon.has(word)) return "word";
  const [{ core }, codes] = [lexicon, lexicon.encode(word)];
  lexicon.withTrie();
  core.check(core.calls.look_up(core.word(codes), Math.min(codes.length, PAST_LONGEST)));
  return STATUSES[core.calls.figure(0)];
}

/** @param {Lexicon} lexicon @param {Checked<types.TilesParameters>} asked
 * @param {Deadline} deadline @returns {types.TilesResult} */
export function tiles(lexicon, asked, deadline) {
  /** @param {string} text */
  const tiled = (text) => ({ text, tiles: lexicon.spelling.split(lexicon.plain(text)) });
  return { results: deadline.map(textsOf(asked.text), tiled) };
}

/** @param {Lexicon} lexicon @param {Checked<types.ListParameters>} asked */
export function list(lexicon, asked) {
  const { length, prefix = "" } = asked;
  const start = tilesOf(lexicon, prefix).slice(0, PAST_LONGEST);
  const pattern = start.flatMap((tile) => [CHOICE, ...codesOf(lexicon, tile), CHOICE]);
  if (length === undefined) return search(lexicon, asked, [...pattern, STAR]);
  checkRange("length", length, 1);
  if (length < start.length) return search(lexicon, asked, [CHOICE, CHOICE]);
  const rest = Array(Math.min(length, PAST_LONGEST) - start.length).fill(BLANK);
  return search(lexicon, asked, [...pattern, ...rest]);
}

/** @param {Lexicon} lexicon @param {Checked<types.MatchParameters>} asked */
export function match(lexicon, asked) {
  return search(lexicon, asked, readPattern(lexicon, asked.pattern));
}

/** @param {Lexicon} lexicon @param {Checked<types.AnagramParameters>} asked */
export function anagram(lexicon, asked) {
  return search(lexicon, asked, undefined, readLoose(lexicon, asked.letters, BLANKS));
}

/** Returns the error for a word that is not in the dictionary, with suggestions.
 * @param {Lexicon} lexicon @param {string} word */
export function unknownWord(lexicon, word) {
  const [{ core }, codes] = [lexicon, lexicon.encode(word)];
  lexicon.withTrie();
  core.deadline = NO_DEADLINE;
  core.check(core.calls.suggest(core.word(codes), codes.length));
  const near = lexicon.wordsFound();
  const lines = [`${quoted(word)} is not in the dictionary ${quoted(lexicon.name)}`];
  if (lexicon.entryOf(word) !== undefined) lines.push("only Wordle accepts it");
  if (near.length) lines.push(`did you mean: ${near.join(", ")}?`);
  return new WordQueryError("unknown_word", lines.join("\n  "), [], near);
}

/** @param {Lexicon} lexicon @param {Partial<Checked<types.AnagramParameters>>} asked
 * @param {number[]} [pattern] @param {number[]} [rack] @returns {types.WordsResult} */
function search(lexicon, asked, pattern, rack) {
  const { limit = 0, min_length: shortest = 0, max_length: longest, sort = "alpha" } = asked;
  checkRange("limit", limit, 0);
  const order = checkChoice("the order", sort, ORDERS);
  checkRange("the minimum length", shortest, 0);
  if (longest !== undefined) checkRange("the maximum length", longest, Math.max(shortest, 1));
  const only = asked.only === undefined ? undefined : readLoose(lexicon, asked.only);
  const contains = asked.contains === undefined ? undefined : readLoose(lexicon, asked.contains);
  const rankLimit = lexicon.rankLimit(asked);
  if (sort === "common") lexicon.requireCommonness({ name: "sort", value: "common" });
  const fits = asked.fits === undefined ? undefined : readPattern(lexicon, asked.fits);
  const most = Math.min(limit || MAX_WORDS, MAX_WORDS);
  const { core } = lexicon;
  lexicon.withTrie();
  // prettier-ignore
  core.check(core.calls.search(
    core.lend(pattern), pattern?.length ?? 0,
    core.lend(fits), fits?.length ?? 0,
    core.lend(rack), rack?.length ?? 0, asked.partial ?? false,
    core.lend(only), only?.length ?? 0,
    core.lend(contains), contains?.length ?? 0,
    Math.min(shortest, PAST_LONGEST), Math.min(longest ?? 0, PAST_LONGEST), rankLimit, order, most,
  ));
  const words = lexicon.wordsFound();
  if (!lexicon.listing.twins) return { words };
  const spellings = core.deadline.map(words, (word) => lexicon.withTwins(word));
  return { words: spellings.flat().slice(0, most) };
}

/** @param {Lexicon} lexicon @param {string} pattern */
function readPattern(lexicon, pattern) {
  const tiles = tilesOf(lexicon, pattern);
  if (!tiles.length) throw badInput('the pattern is empty\n  try one like "c?t" or "*ight"');
  const written = [];
  for (let at = 0; at < tiles.length; at++) {
    const tile = tiles[at];
    if (tile === "*") written.push(STAR);
    else if (BLANKS.includes(tile)) written.push(BLANK);
    else if (tile === "[") {
      const end = tiles.indexOf("]", at);
      if (end < 0) throw badPattern(pattern, 'a "[" has no "]"');
      lexicon.core.deadline.check();
      written.push(CHOICE, ...readChoice(lexicon, tiles.slice(at + 1, end), pattern), CHOICE);
      at = end;
    } else if (lexicon.spelling.isLetters(tile))
      written.push(CHOICE, ...codesOf(lexicon, tile), CHOICE);
    else throw badPattern(pattern, `${quoted(tile)} is not a letter`);
  }
  return written;
}

/** Returns the codes that `[aeiou]`, `[^aeiou]` or `[a-f]` allows.
 * @param {Lexicon} lexicon @param {string[]} inside @param {string} pattern */
function readChoice(lexicon, inside, pattern) {
  const isNegated = inside[0] === "^";
  const members = inside.slice(Number(isNegated));
  const ranges = members.flatMap((tile, at) =>
    tile === "-" ? [[members[at - 1] ?? "", members[at + 1] ?? ""]] : [],
  );
  const letters = [...new Set(members)].filter((tile) => tile !== "-");
  const isChoice =
    letters.length &&
    letters.every((tile) => lexicon.spelling.isLetters(tile)) &&
    ranges.every(([first, last]) => first > "-" && byCodePoints(first, last) <= 0);
  if (!isChoice)
    throw badPattern(pattern, `${quoted(`[${inside.join("")}]`)} is not a choice of letters`);
  const chosen = new Set(letters.flatMap((tile) => codesOf(lexicon, tile)));
  return [...lexicon.tiles.keys()].filter((code) => {
    const tile = lexicon.tiles[code];
    const isInRange = ranges.some(
      ([a, b]) => byCodePoints(a, tile) <= 0 && byCodePoints(tile, b) <= 0,
    );
    return (chosen.has(code) || isInRange) !== isNegated;
  });
}

/** Returns the codes of letters that are in no order. A space keeps two tiles apart.
 * @param {Lexicon} lexicon @param {string} letters @param {string[]} blanks */
function readLoose(lexicon, letters, blanks = []) {
  const tiles = splitAtSpaces(lexicon.plain(letters)).flatMap((run) => lexicon.spelling.split(run));
  if (!tiles.length) {
    const withBlanks = blanks.length ? ', or "ret??ns" with two blanks' : "";
    throw badInput(`there are no letters\n  try "retains"${withBlanks}`);
  }
  return tiles.flatMap((tile) => {
    if (blanks.includes(tile)) return BLANK;
    if (lexicon.spelling.isLetters(tile)) return lexicon.encode(tile);
    const advice = blanks.length ? 'write a blank as "?"' : 'give only letters, as in "abc"';
    throw badInput(`${quoted(tile)} in ${quoted(letters)} is not a letter\n  ${advice}`);
  });
}

/** A capital Σ stays, since it is not yet known whether a word ends there.
 * @param {Lexicon} lexicon @param {string} typed */
function tilesOf(lexicon, typed) {
  let plain = lexicon.plain(typed);
  if (typed.includes(CAPITAL_SIGMA) && [SIGMA, FINAL_SIGMA].some((s) => lexicon.tiles.includes(s)))
    plain = typed
      .split(CAPITAL_SIGMA)
      .map((part) => lexicon.plain(part))
      .join(CAPITAL_SIGMA);
  return lexicon.spelling.split(plain);
}

/** @param {Lexicon} lexicon @param {string} tile */
function codesOf(lexicon, tile) {
  if (tile !== CAPITAL_SIGMA || lexicon.spelling.keepCase) return lexicon.encode(tile);
  return [...lexicon.encode(SIGMA), ...lexicon.encode(FINAL_SIGMA)];
}

/** @param {string} pattern @param {string} problem */
function badPattern(pattern, problem) {
  return badInput(
    `cannot read the pattern ${quoted(pattern)}: ${problem}\n` +
      "  use letters, ? or . for any letter, * for any run, [aeiou] or [^aeiou]",
  );
}
