// Judging a player's moves. The rules are the core's, and this puts its rulings into words.

import { Boggle, pathOf } from "./boggle.js";
import { Chooser } from "./chooser.js";
import { checkWord, coloursOf, isSolved } from "./clues.js";
import { FAULTS, MAX_MOVES, MOVES_IN_WORDS } from "./declared.js";
import { badInput, grouped, pastLimit, quoted } from "./errors.js";
import { Game, MODES } from "./game.js";
import { Graph, MOVES, readMoves } from "./ladder.js";
import { OFFENSIVE } from "./lexicon.js";
import { NO_CODE } from "./listing.js";
import { FINAL_SIGMA, SIGMA } from "./spelling.js";
import { splitWords } from "./text.js";

/** @import { Lexicon } from "./lexicon.js" */
/** @import { Checked } from "./parameters.js" */
/** @import * as types from "./types.js" */

const NONE = 2 ** 32 - 1;

/** @param {Lexicon} lexicon @param {Checked<types.JudgeLadderParameters>} asked
 * @returns {types.LadderJudgement} */
export function judgeLadder(lexicon, asked) {
  lexicon.showAsTyped(asked.words, asked.end);
  const [{ core }, moves] = [lexicon, readMoves(asked.moves)];
  const words = readPlayed(lexicon, asked.words, (word) => lexicon.normalise(word));
  if (!words.length) throw badInput("there are no words\n  give the start, and then each step");
  const [start, end] = [words[0], lexicon.normalise(asked.end)];
  const graph = new Graph(lexicon, lexicon.length(start), moves);
  graph.require(start, start);
  const [last, unfit] = [graph.require(end, start), graph.unfitNodes()];
  // prettier-ignore
  core.check(core.calls.judge_ladder(
    ...lendPlayed(lexicon, words), last, lexicon.everyday, core.lendNumbers(unfit), unfit.length,
  ));
  const [fault, at, par, left, hint] = core.result();
  const result = {
    legal: !fault,
    solved: left === 0,
    steps: at - 1,
    par: par === NONE ? null : par,
    left: left === NONE ? null : left,
    hint: hint === NONE ? null : graph.word(hint),
  };
  if (!fault) return result;
  const allowed = MOVES.filter((_, bit) => moves & (1 << bit)).map((move) => MOVES_IN_WORDS[move]);
  const [length, earlier] = [lexicon.length(start), quoted(words[at - 1])];
  const details = { length, earlier, moves: allowed.join(", or ") };
  return { ...result, at, ...worded(lexicon, fault, words[at], details) };
}

/** @param {Lexicon} lexicon @param {Checked<types.JudgeBoggleParameters>} asked
 * @returns {types.BoggleJudgement} */
export function judgeBoggle(lexicon, asked) {
  const [{ core }, game] = [lexicon, new Boggle(lexicon, asked)];
  const played = readPlayed(lexicon, asked.words, (word) => asTraced(lexicon, word));
  const twins = played.map((word) => Math.max(lexicon.withTwins(word).indexOf(word), 0));
  const board = game.reader.read(asked.board);
  const grid = game.lend(board);
  game.check(core.calls.judge_boggle(...grid, ...lendPlayed(lexicon, played), core.lend(twins)));
  const [rulings, cells] = [core.result(0), core.result(1)];
  const rare = game.rankLimit === OFFENSIVE ? "marked as offensive" : "not an everyday word";
  const words = played.map((word, at) => {
    const [fault, score, count, first] = rulings.subarray(4 * at);
    const path = count ? pathOf(cells, first, count, board[0].length) : null;
    const why = fault ? worded(lexicon, fault, word, { length: game.minLength, rare }) : {};
    return { word, legal: !fault, fault: null, score, path, reason: null, ...why };
  });
  const at = words.findIndex((word) => !word.legal);
  const result = { legal: at < 0, score: words.reduce((sum, word) => sum + word.score, 0), words };
  return at < 0 ? result : { ...result, at, fault: words[at].fault, reason: words[at].reason };
}

/** A word that is traced on a board has the board's sigmas, and either serves for the other.
 * @param {Lexicon} lexicon @param {string} typed */
function asTraced(lexicon, typed) {
  const word = lexicon.asListed(typed);
  if (!lexicon.playsAs) return word;
  const medial = word.replaceAll(FINAL_SIGMA, SIGMA);
  const usual = medial.endsWith(SIGMA) ? medial.slice(0, -1) + FINAL_SIGMA : medial;
  return [word, usual, medial].find((each) => lexicon.has(each)) ?? word;
}

/** @param {Lexicon} lexicon @param {Checked<types.JudgeWordleParameters>} asked
 * @returns {types.WordleJudgement} */
export function judgeWordle(lexicon, asked) {
  lexicon.showAsTyped(asked.guesses, asked.secret);
  const [{ core, spelling }, game] = [lexicon, new Game(lexicon, asked)];
  const guesses = readPlayed(lexicon, asked.guesses, (word) => lexicon.normalise(word));
  const secret = checkWord(lexicon, lexicon.normalise(asked.secret));
  let position = game.start(secret);
  const [{ lists }, codes] = [position, lexicon.encode(secret)];
  if (!asked.any_secret || codes.includes(NO_CODE)) game.playable(lists, secret);
  // prettier-ignore
  core.check(core.calls.judge_wordle(
    ...lendPlayed(lexicon, guesses), core.lend(codes), lists.table.address,
    lists.playsAs ? lexicon.playsAsAddress : 0, MODES.indexOf(game.mode), game.maxGuesses,
  ));
  const [fault, isOver, earlier, place, copies] = core.result(0);
  const turns = Array.from(core.result(1), (pattern, turn) => ({
    guess: guesses[turn],
    feedback: coloursOf(pattern, lists.length),
  }));
  for (const { guess, feedback } of turns)
    position = position.after({ guess, feedback: [feedback] });
  const remaining = position.boards[0].candidates.length;
  let hint = null;
  if (!asked.no_hint && remaining && !isOver) {
    const [best] = new Chooser(position).hint(1, game.deadline).ranked;
    game.deadline.check();
    hint = lists.word(best);
  }
  const solved = turns.some((turn) => isSolved(turn.feedback));
  const result = { legal: !fault, turns, solved, over: Boolean(isOver), remaining, hint };
  if (!fault) return result;
  const details = {
    length: lists.length,
    mode: game.mode,
    earlier: `the colours of ${quoted(guesses[earlier])}`,
    place: place + 1,
    tile: spelling.capitalised(spelling.split(lexicon.plain(guesses[earlier]))[place] ?? ""),
    times: copies === 1 ? "" : copies === 2 ? " twice" : ` ${copies} times`,
  };
  return { ...result, at: turns.length, ...worded(lexicon, fault, guesses[turns.length], details) };
}

/** @param {Lexicon} lexicon @param {string | readonly string[] | undefined} typed
 * @param {(word: string) => string} spell */
function readPlayed(lexicon, typed, spell) {
  const words = splitWords(typed ?? []);
  if (words.length <= MAX_MOVES) return lexicon.core.deadline.map(words, spell);
  throw pastLimit(
    `there are ${grouped(words.length)} moves, and the limit is ${grouped(MAX_MOVES)}\n` +
      "  judge fewer at once",
  );
}

/** Returns a wq_played. @param {Lexicon} lexicon @param {string[]} words */
function lendPlayed(lexicon, words) {
  const { core } = lexicon;
  const moves = core.deadline.map(words, (word) => lexicon.encode(word));
  return [
    core.lendNumbers(moves.flatMap((codes) => [core.lend(codes), codes.length])),
    moves.length,
  ];
}

/** Returns a fault's name, and the reason that a word has it.
 * @param {Lexicon} lexicon @param {number} number @param {string} word
 * @param {Record<string, string | number>} details */
function worded(lexicon, number, word, details) {
  const [[fault, template], tiles] = [FAULTS[number], lexicon.length(word)];
  const letters = `${grouped(tiles)} letter${tiles === 1 ? "" : "s"}`;
  /** @type {typeof details} */
  const fields = { word: quoted(word), letters, ...details };
  return { fault, reason: template.replace(/\{(\w+)\}/g, (_, name) => String(fields[name])) };
}
