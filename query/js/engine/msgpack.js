// Reads the kinds of msgpack value that a bundle holds. The package has no dependencies.

import { damaged } from "./errors.js";

const DEEPEST = 100;
const MOST_VALUES = 10_000_000; // a byte can become an object of fifty
const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** A map becomes an object with no prototype, and bytes stay a view of those given.
 * @param {Uint8Array} bytes @returns {any} */
export function unpack(bytes) {
  let at = 0;
  let values = 0;

  /** @param {number} size */
  function take(size) {
    if (size > bytes.length - at) throw new RangeError();
    return bytes.subarray(at, (at += size));
  }

  /** @param {number} size */
  const whole = (size) => take(size).reduce((sum, byte) => 256 * sum + byte, 0);

  /** @param {number} count @param {number} depth */
  function list(count, depth) {
    const items = [];
    while (items.length < count) items.push(value(depth + 1));
    return items;
  }

  /** @param {number} count @param {number} depth */
  function map(count, depth) {
    const pairs = Object.create(null);
    for (let n = 0; n < count; n++) pairs[String(value(depth + 1))] = value(depth + 1);
    return pairs;
  }

  /** @param {number} depth @returns {unknown} */
  function value(depth) {
    const tag = whole(1);
    if (depth > DEEPEST || ++values > MOST_VALUES) throw new RangeError();
    if (tag < 0x80) return tag;
    if (tag < 0x90) return map(tag - 0x80, depth);
    if (tag < 0xa0) return list(tag - 0x90, depth);
    if (tag < 0xc0) return UTF8.decode(take(tag - 0xa0));
    if (tag === 0xc0) return null;
    if (tag === 0xc2 || tag === 0xc3) return tag === 0xc3;
    if (tag >= 0xc4 && tag <= 0xc6) return take(whole(1 << (tag - 0xc4)));
    if (tag >= 0xcc && tag <= 0xcf) return whole(1 << (tag - 0xcc));
    if (tag >= 0xd9 && tag <= 0xdb) return UTF8.decode(take(whole(1 << (tag - 0xd9))));
    if (tag === 0xdc || tag === 0xdd) return list(whole(2 << (tag - 0xdc)), depth);
    if (tag === 0xde || tag === 0xdf) return map(whole(2 << (tag - 0xde)), depth);
    throw new RangeError();
  }

  try {
    const result = value(0);
    if (at === bytes.length) return result;
  } catch {
    // It is reported below.
  }
  throw damaged("a part of it cannot be read");
}

/** Returns whether a value has a shape: the name of a type, [a shape] for a list, or an object of
 * shapes, in which the key "*" stands for every key and one ending in "?" may be absent.
 * @param {any} value @param {any} shape @returns {boolean} */
export function fits(value, shape) {
  if (shape === "bytes") return value instanceof Uint8Array;
  if (typeof shape === "string") return typeof value === shape;
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((v) => fits(v, shape[0]));
  if (!value || Object.getPrototypeOf(value) !== null) return false;
  return Object.entries(shape).every(([key, inner]) => {
    if (key === "*") return Object.values(value).every((each) => fits(each, inner));
    const name = key.replace(/\?$/, "");
    return name in value ? fits(value[name], inner) : name !== key;
  });
}
