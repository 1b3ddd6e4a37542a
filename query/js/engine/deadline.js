// When a query must stop. Long loops call `check`, and the core asks `hasPassed`.

import { WordQueryError, named } from "./errors.js";

const GRACE = 120; // milliseconds, for a stopped search to put its best so far in order

export class Deadline {
  /** @param {number} end As `performance.now` gives it. */
  constructor(end) {
    this.end = end;
  }

  /** @param {number | undefined} seconds */
  static after(seconds) {
    return seconds === undefined ? NO_DEADLINE : new Deadline(performance.now() + 1000 * seconds);
  }

  hasPassed() {
    return this.end < Infinity && performance.now() >= this.end;
  }

  check() {
    if (this.hasPassed()) throw outOfTime();
  }

  /** Returns a deadline for a step that may take this much of the time that is left.
   * @param {number} fraction */
  share(fraction) {
    const now = performance.now();
    return new Deadline(Math.min(this.end, now + fraction * (this.end - now)));
  }

  withGrace() {
    return new Deadline(this.end + GRACE);
  }

  /** As `items.map`, with a check before every few.
   * @template T, U @param {readonly T[]} items @param {(item: T) => U} change */
  map(items, change) {
    return items.map((item, at) => {
      if (at % 16 === 0) this.check();
      return change(item);
    });
  }
}

export const NO_DEADLINE = new Deadline(Infinity);

export function outOfTime() {
  const message = "time ran out before the query had an answer\n  allow more with `seconds`";
  return new WordQueryError("timeout", message, named("seconds"));
}

/** Returns what the work does, or the other value if its time runs out.
 * @template T, U @param {() => T} work @param {() => U} otherwise */
export function ifInTime(work, otherwise) {
  try {
    return work();
  } catch (error) {
    if (error instanceof WordQueryError && error.kind === "timeout") return otherwise();
    throw error;
  }
}
