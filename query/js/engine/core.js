// One instance of the WebAssembly core, and the passing of arrays to it. binding.c has its calls.

import { NO_DEADLINE, outOfTime } from "./deadline.js";
import { MAX_WORD_LENGTH } from "./declared.js";
import { damaged, pastLimit } from "./errors.js";

/** @import { Deadline } from "./deadline.js" */
/** @typedef {Record<string, (...values: (number | boolean)[]) => number>} Calls */
/** @typedef {ArrayLike<number>} Codes */

export const [OK, STOPPED, NO_MEMORY, DAMAGED, BAD_ARGUMENT, PAST_LIMIT] = [0, 1, 2, 3, 4, 5];
const SCRATCH_BYTES = 1 << 18;

export class Core {
  /** @type {Deadline} That of the call in progress. */
  deadline = NO_DEADLINE;
  #memory;
  #bytes = new Uint8Array();
  #numbers = new Uint32Array();
  #word;
  #scratch;
  #used = 0;
  /** @type {number[]} What is lent, and was too large for the scratch space. */
  #lent = [];

  /** @param {WebAssembly.Module} module */
  static async of(module) {
    const shouldStop = () => core.deadline.hasPassed();
    const core = new Core(await WebAssembly.instantiate(module, { host: { shouldStop } }));
    return core;
  }

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.calls = /** @type {Calls} */ ({ ...exports });
    this.calls._initialize();
    this.#word = this.allocate(MAX_WORD_LENGTH + 1);
    this.#scratch = this.allocate(SCRATCH_BYTES);
  }

  /** The memory. Any call may make it grow, which empties the views from before. */
  get bytes() {
    if (!this.#bytes.length) this.#bytes = new Uint8Array(this.#memory.buffer);
    return this.#bytes;
  }

  get numbers() {
    if (!this.#numbers.length) this.#numbers = new Uint32Array(this.#memory.buffer);
    return this.#numbers;
  }

  /** Returns the address of room that lasts as long as the dictionary. @param {number} size */
  allocate(size) {
    return this.made(this.calls.allocate(size));
  }

  /** Returns an address, unless it says that there was no room. @param {number} address */
  made(address) {
    if (!address) this.check(NO_MEMORY);
    return address;
  }

  /** Returns the address of a lasting copy. @param {Uint8Array | Uint32Array | Float64Array} array */
  keep(array) {
    const address = this.allocate(array.byteLength);
    this.bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
    return address;
  }

  /** Returns the address of room that lasts until the next `check`. @param {number} size */
  room(size) {
    const address = this.#scratch + this.#used;
    if (this.#used + size > SCRATCH_BYTES)
      return this.#lent[this.#lent.push(this.allocate(size)) - 1];
    this.#used += (size + 7) & ~7;
    return address;
  }

  /** Copies codes to such room. None give the address 0. @param {Codes | undefined} codes */
  lend(codes) {
    if (!codes) return 0;
    const address = this.room(codes.length);
    this.bytes.set(codes, address);
    return address;
  }

  /** @param {ArrayLike<number>} numbers */
  lendNumbers(numbers) {
    const address = this.room(4 * numbers.length);
    this.numbers.set(numbers, address / 4);
    return address;
  }

  /** Copies a word to its own place, and no more of it than shows that it is too long.
   * @param {Codes} codes */
  word(codes) {
    const { bytes } = this;
    for (let at = 0; at < codes.length && at <= MAX_WORD_LENGTH; at++)
      bytes[this.#word + at] = codes[at];
    return this.#word;
  }

  /** Returns a copy of one of the last call's lists of numbers. @param {number} which */
  result(which = 0) {
    const start = this.calls.result_at(which) / 4;
    return this.numbers.slice(start, start + this.calls.result_size(which) / 4);
  }

  /** Ends a call: takes back what was lent, and throws unless it succeeded. @param {number} status */
  check(status) {
    this.#used = 0;
    while (this.#lent.length) this.calls.release(this.#lent.pop() ?? 0);
    if (status === OK) return;
    if (status === STOPPED) throw outOfTime();
    if (status === NO_MEMORY) throw pastLimit("there is not enough memory for this");
    if (status === PAST_LIMIT) throw pastLimit("the dictionary is too large for this");
    throw damaged("it holds what no build writes");
  }

  /** As `check`, for a search that gives its best so far. Returns whether it finished.
   * @param {number} status */
  finished(status) {
    this.check(status === STOPPED ? OK : status);
    return status === OK;
  }
}
