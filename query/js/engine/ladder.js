// Shortest ladders, and all that one word reaches.

import { MAX_LISTED_LADDERS } from "./declared.js";
import { badInput, checkRange, grouped, named, pastLimit, quoted } from "./errors.js";
import { OFFENSIVE } from "./lexicon.js";
import { MARK } from "./listing.js";
import { exact, readChoices, splitWords } from "./text.js";
import { unknownWord } from "./words.js";

/** @import { Lexicon } from "./lexicon.js" */
/** @import { Checked } from "./parameters.js" */
/** @import * as types from "./types.js" */
/** @typedef {Partial<Checked<types.LadderParameters>>} Options */
/** @typedef {Record<string, string[]>} Layer Each word at one step, and those that may follow. */

export const MOVES = ["change", "insert", "delete", "anagram"]; // the core's bits, from the lowest
const [CHANGE, RESIZING] = [1, 2 | 4];
const [RARE, AVOIDED, ONE_WAY] = [0, 1, 2]; // as in wq_ladder_obstacle

/** The words that some moves could reach from one length. The core has one in use at a time. */
export class Graph {
  /** @param {Lexicon} lexicon @param {number} length @param {number} moves */
  constructor(lexicon, length, moves) {
    this.lexicon = lexicon;
    this.length = moves & RESIZING ? 0 : Math.max(length, 1);
    lexicon.core.check(lexicon.core.calls.use_graph(this.length, moves));
  }

  /** Nodes are numbered through the graph's tables in turn. */
  unfitNodes() {
    const { tables, listing } = this.lexicon;
    const nodes = [];
    let first = 0;
    for (const table of this.length ? [tables[this.length]] : tables.filter(Boolean)) {
      table.unfit ??= [...table.entries.keys()].filter(
        (n) => listing.marks[table.entries[n]] & MARK.unfit,
      );
      for (const number of table.unfit) nodes.push(first + number);
      first += table.entries.length;
    }
    return nodes;
  }

  /** Returns a word's node, or -1. @param {number[]} codes */
  node(codes) {
    const { core } = this.lexicon;
    return core.calls.node_of(core.word(codes), codes.length);
  }

  /** Returns the node of a word that the graph must have. @param {string} word @param {string} start */
  require(word, start) {
    const { lexicon } = this;
    const node = this.node(lexicon.encode(word));
    if (node >= 0) return node;
    if (!lexicon.has(word)) throw unknownWord(lexicon, word);
    const lengths = [start, word].map((each) => lexicon.length(each));
    throw badInput(
      `${quoted(start)} and ${quoted(word)} differ in length: ${lengths.join(" and ")} letters\n` +
        "  to change the length, add moves=change,insert,delete",
      [{ name: "moves", value: "change,insert,delete" }],
    );
  }

  /** @param {number} node */
  word(node) {
    const { calls } = this.lexicon.core;
    return this.lexicon.wordAt(calls.word_of(node), calls.figure(3));
  }

  /** Returns the words of one of the last call's lists of nodes. @param {number} which */
  words(which) {
    const { calls, numbers } = this.lexicon.core;
    const start = calls.result_at(which) / 4;
    const words = new Array(calls.result_size(which) / 4);
    for (let at = 0; at < words.length; at++) words[at] = this.word(numbers[start + at]);
    return /** @type {string[]} */ (words);
  }

  /** Says which words the next search may not pass through. @param {Options} options
   * @param {string[]} ends */
  bar(options, ends) {
    const { lexicon } = this;
    const { core } = lexicon;
    if (!options.avoid) return core.calls.use_filter(0, 0, lexicon.rankLimit(options));
    const words = core.deadline.map(splitWords(options.avoid), (w) => lexicon.normalise(w));
    for (const word of ends)
      if (words.includes(word))
        throw badInput(`the ladder cannot both use and avoid ${quoted(word)}`);
    const nodes = core.deadline
      .map(words, (w) => this.node(lexicon.encode(w)))
      .filter((n) => n >= 0);
    return core.calls.use_filter(core.lendNumbers(nodes), nodes.length, lexicon.rankLimit(options));
  }
}

/** Returns the sum of the moves' bits. @param {string | readonly string[] | undefined} typed */
export function readMoves(typed) {
  if (typed === undefined) return CHANGE;
  return readChoices("a move", typed, MOVES).reduce((sum, m) => sum + (1 << MOVES.indexOf(m)), 0);
}

/** @param {Lexicon} lexicon @param {Checked<types.LadderParameters>} asked */
export function ladder(lexicon, asked) {
  const { start, end, limit = 1000 } = asked;
  lexicon.showAsTyped(start, end, asked.via);
  if (!asked.all && !asked.layers) return solve(lexicon, start, end, asked);
  checkRange("limit", limit, 0);
  /** @type {Layer[]} */
  const layers = [];
  const result = solve(lexicon, start, end, asked, layers);
  if (asked.all) {
    const wanted = Math.min(Number(result.count), limit || Infinity);
    if (wanted > MAX_LISTED_LADDERS)
      throw pastLimit(
        `there are ${grouped(result.count)} shortest ladders, and the limit for one list is ` +
          `${grouped(MAX_LISTED_LADDERS)}\n  give a smaller \`limit\``,
        named("limit"),
      );
    result.paths = pathsThrough(lexicon, layers, wanted);
  }
  if (asked.layers) result.layers = result.path ? layers : [];
  return result;
}

/** @param {Lexicon} lexicon @param {Checked<types.ReachParameters>} asked
 * @returns {types.ReachResult} */
export function reach(lexicon, asked) {
  lexicon.showAsTyped(asked.word);
  const [{ core }, word] = [lexicon, lexicon.normalise(asked.word)];
  const graph = new Graph(lexicon, lexicon.length(word), readMoves(asked.moves));
  const node = graph.require(word, word);
  graph.bar(asked, [word]);
  core.check(core.calls.reach(node));
  const bySteps = [...core.result()];
  const farthest = bySteps.length > 1 ? graph.words(1) : [];
  return {
    word,
    reachable: bySteps.reduce((sum, count) => sum + count) - 1,
    max_steps: bySteps.length - 1,
    farthest,
    path: (farthest.length && solve(lexicon, word, farthest[0], asked).path) || [word],
    by_steps: bySteps,
  };
}

/** @param {Lexicon} lexicon @param {string} start @param {string} end @param {Options} options
 * @param {Layer[]} [layers] Gets those of all the shortest ladders. @returns {types.LadderResult} */
function solve(lexicon, start, end, options, layers) {
  const [{ core }, moves] = [lexicon, readMoves(options.moves)];
  [start, end] = [lexicon.normalise(start), lexicon.normalise(end)];
  const graph = new Graph(lexicon, lexicon.encode(start).length, moves);
  const [first, last] = [graph.require(start, start), graph.require(end, start)];
  if (first === last)
    throw badInput(`the words are identical: ${quoted(start)}\n  give two different ones`);
  core.deadline.check();
  if (options.via !== undefined) {
    const [via, direct] = [lexicon.normalise(options.via), { ...options, via: undefined }];
    return endToEnd(
      solve(lexicon, start, via, direct, layers),
      solve(lexicon, via, end, direct, layers),
    );
  }
  graph.bar(options, [start, end]);
  core.check(core.calls.shortest(first, last, Boolean(layers)));
  const path = graph.words(0);
  if (path.length) {
    if (layers) addLayers(graph, layers);
    return { start, end, steps: path.length - 1, path, count: countFound(lexicon) };
  }
  graph.bar(options, []);
  core.check(core.calls.explain(first, last));
  return none(start, end, whyNone(lexicon, graph.word(first), graph.word(last), options));
}

/** @param {string | null} start @param {string | null} end @param {string | null | undefined} reason */
function none(start, end, reason) {
  return { start, end, steps: null, path: null, count: 0, reason };
}

/** @param {types.LadderResult} one @param {types.LadderResult} other */
function endToEnd(one, other) {
  if (!one.path || !other.path) return none(one.start, other.end, one.reason ?? other.reason);
  const path = [...one.path, ...other.path.slice(1)];
  const count = exact(BigInt(one.count) * BigInt(other.count));
  return { start: one.start, end: other.end, steps: path.length - 1, path, count };
}

/** @param {Lexicon} lexicon */
function countFound({ core }) {
  const at = core.calls.result_at(1) / 4;
  if (core.calls.result_size(1) === 8 && !core.numbers[at + 1]) return core.numbers[at];
  return exact(core.result(1).reduceRight((sum, part) => (sum << 32n) + BigInt(part), 0n));
}

/** @param {Graph} graph @param {Layer[]} layers */
function addLayers(graph, layers) {
  const [{ core }, before] = [graph.lexicon, layers.length];
  const steps = core.result(2);
  /** @type {string[]} */
  let following = [];
  for (let at = 0; at < steps.length; at += 3) {
    if (at % 3072 === 0) core.deadline.check();
    if (steps[at + 1] !== steps[at - 2])
      (layers[before + steps[at]] ??= {})[graph.word(steps[at + 1])] = following = [];
    following.push(graph.word(steps[at + 2]));
  }
}

/** Writes out the first so many ladders of the layers, which are in alphabetical order.
 * @param {Lexicon} lexicon @param {Layer[]} layers @param {number} most */
function pathsThrough({ core }, layers, most) {
  /** @type {string[][]} */
  const paths = [];
  /** @type {string[]} */
  const path = [];
  const choices = most ? [Object.keys(layers[0]).values()] : [];
  while (choices.length && paths.length < most) {
    const step = choices.length - 1;
    const word = choices[step].next().value;
    if (word === undefined) {
      choices.pop();
      continue;
    }
    path[step] = word;
    if (step < layers.length) choices.push(layers[step][word].values());
    else if (paths.push([...path]) % 256 === 0) core.deadline.check();
  }
  return paths;
}

/** @param {Lexicon} lexicon @param {string} start @param {string} end @param {Options} options */
function whyNone(lexicon, start, end, options) {
  const [cause, here, there] = [0, 1, 2].map((which) => lexicon.core.calls.figure(which));
  if (cause === RARE || cause === AVOIDED) {
    const rare = lexicon.rankLimit(options) === OFFENSIVE ? "offensive" : "not an everyday one";
    const barred = cause === RARE ? rare : "avoided";
    return `every ladder from "${start}" to "${end}" needs a word that is ${barred}`;
  }
  if (cause === ONE_WAY)
    return `these moves reach ${grouped(here - 1)} words from "${start}", but not "${end}"`;
  if (here === 1 || there === 1) return `"${here === 1 ? start : end}" has no neighbours`;
  const sizes = `${grouped(here)} and ${grouped(there)}`;
  return `"${start}" and "${end}" lie in separate groups, of ${sizes} words`;
}
