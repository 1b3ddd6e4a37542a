// Getting bytes from wherever they are, and compiling the WebAssembly.

import { MAX_SLIM_BYTES } from "./declared.js";
import { WordQueryError, badInput, pastLimit } from "./errors.js";

/** @import { Source } from "./api.js" */

// In a variable, so that bundlers leave it out of a page.
const FILE_SYSTEM = "node:fs";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

/** Returns the core, which is compiled once. After a failure, the next call tries again. */
export function compiledCore() {
  compiling ??= bytesOf(new URL("./wordquery.wasm", import.meta.url), "the engine")
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((error) => {
      compiling = undefined;
      if (error instanceof WordQueryError) throw error;
      throw new WordQueryError(
        "artifacts",
        `cannot load the engine: ${error.message}\n  serve wordquery.wasm beside the engine's ` +
          "scripts, to a browser that has WebAssembly's vectors",
      );
    });
  return compiling;
}

/** @param {Source} source @param {string} what @returns {Promise<Uint8Array<ArrayBuffer>>} */
export async function bytesOf(source, what) {
  // Bytes are copied, since the caller may change them while they are being unpacked.
  if (source instanceof ArrayBuffer) return new Uint8Array(source.slice(0));
  if (ArrayBuffer.isView(source))
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice();
  const isAddress = typeof source === "string" || source instanceof URL;
  if (!isAddress && typeof source?.ok !== "boolean")
    throw badInput("a bundle must be bytes, a URL or a Response");
  try {
    return await joined(isAddress ? await chunksAt(source) : bodyOf(source));
  } catch (error) {
    if (error instanceof WordQueryError) throw error;
    const where = isAddress ? source : source.url;
    const problem = /** @type {Error} */ (error).message;
    throw new WordQueryError(
      "artifacts",
      `cannot read ${what}${where && ` at ${String(where).slice(0, 200)}`}: ${problem}\n` +
        "  check its address, and try again",
    );
  }
}

export function tooLarge() {
  return pastLimit(
    `the bundle unpacks past the limit of ${MAX_SLIM_BYTES >> 20} MB\n` +
      "  build it from fewer words, or with `wq build --lengths`",
  );
}

/** Node's `fetch` reads no files. @param {string | URL} address
 * @returns {Promise<AsyncIterable<Uint8Array>>} */
async function chunksAt(address) {
  const isFileUrl = /^file:/i.test(String(address));
  const isPath = !("location" in globalThis) && !/^(https?|data|blob):/i.test(String(address));
  if (!("process" in globalThis && (isFileUrl || isPath))) return bodyOf(await fetch(address));
  const files = await import(/* @vite-ignore */ /* webpackIgnore: true */ FILE_SYSTEM);
  const path = isFileUrl ? new URL(address) : address;
  return files.createReadStream(path, { highWaterMark: 1 << 18 });
}

/** Safari's streams cannot be iterated. @param {Response} response */
async function* bodyOf(response) {
  if (!response.ok || !response.body) throw new Error(`the status is ${response.status}`);
  const reader = response.body.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** @param {AsyncIterable<Uint8Array>} chunks */
async function joined(chunks) {
  const parts = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MAX_SLIM_BYTES) throw tooLarge();
    parts.push(chunk);
  }
  const bytes = new Uint8Array(size);
  for (const part of parts.reverse()) bytes.set(part, (size -= part.length));
  return bytes;
}
