// Unpacks a slim bundle: a gzipped ustar archive of a manifest and one more member.
// Gzip's checksum covers every byte, so the archive's own are not read.

import { FORMAT, MAX_SLIM_BYTES } from "./declared.js";
import { WordQueryError, badInput, damaged } from "./errors.js";
import { tooLarge } from "./loading.js";
import { unpack } from "./msgpack.js";

const GZIP_HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
const BLOCK = 512;
const MOST_MANIFEST_BYTES = 1 << 20;
// A browser unpacks all that it is given at once, and a slice can grow a thousandfold.
const SLICE = 1 << 15;

/** Returns the dictionary's name and id, and the fields that docs/format.md describes.
 * @param {Uint8Array<ArrayBuffer>} bytes */
export async function readBundle(bytes) {
  if (GZIP_HEADER.some((byte, at) => bytes[at] !== byte))
    throw damaged("it does not start as a wq bundle does");
  const stream = new Unzipped(bytes);
  try {
    const first = await stream.header();
    const name = /^([^/]+)\/manifest\.msgpack$/.exec(first.name)?.[1];
    if (!name || !(first.size <= MOST_MANIFEST_BYTES))
      throw damaged("it does not begin with a manifest");
    const { id, slim } = checkManifest(unpack(await stream.member(first.size)));
    const second = await stream.header();
    if (second.name !== `${name}/slim.msgpack` || second.size !== slim)
      throw damaged("it does not hold slim.msgpack where its manifest says");
    const content = await stream.member(slim);
    await stream.finish();
    return { name, id, fields: unpack(content) };
  } finally {
    stream.close();
  }
}

/** @param {any} manifest @returns {{id: string, slim: number}} */
function checkManifest(manifest) {
  if (Number.isInteger(manifest?.format) && manifest.format > FORMAT)
    throw new WordQueryError(
      "newer_format",
      `the bundle has format ${manifest.format}, and this engine reads up to format ${FORMAT}\n` +
        "  upgrade the package wordquery",
    );
  if (manifest?.stores)
    throw badInput("the bundle is not a slim one\n  make one with `wq pack --slim`");
  if (!(manifest?.format > 0 && manifest.slim > 0) || !/^\w{1,64}$/.test(manifest.id ?? ""))
    throw damaged("its manifest cannot be read");
  if (manifest.slim > MAX_SLIM_BYTES) throw tooLarge();
  return manifest;
}

/** Unpacks only as much as is asked for. */
class Unzipped {
  #reader;
  #lastBytes;
  #waiting = new Uint8Array();
  #size = 0;

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    const { readable, writable } = new DecompressionStream("gzip");
    this.#reader = readable.getReader();
    this.#lastBytes = bytes.slice(-4);
    // A failure here also fails the next read, which reports it.
    feed(bytes, writable.getWriter()).catch(() => {});
  }

  async header() {
    const block = await this.#read(BLOCK);
    /** @param {number} start @param {number} size */
    const field = (start, size) =>
      new TextDecoder().decode(block.subarray(start, start + size)).split("\0")[0];
    const name = [field(345, 155), field(0, 100)].filter(Boolean).join("/");
    return { name, size: Math.abs(parseInt(field(124, 12), 8)) };
  }

  /** Returns a member's bytes, and passes the padding after them. @param {number} size */
  async member(size) {
    return (await this.#read(Math.ceil(size / BLOCK) * BLOCK)).subarray(0, size);
  }

  /** Reading past the end is what makes gzip check its checksum. Its last field is the size, which
   * is compared here since Node lets other bytes follow it. */
  async finish() {
    const isEnded = (await this.#read(2 * BLOCK)).every((byte) => byte === 0);
    const size = new DataView(this.#lastBytes.buffer).getUint32(0, true);
    if (!isEnded || (await this.#hasMore()) || size !== this.#size)
      throw damaged("it does not end after its last member");
  }

  close() {
    this.#reader.cancel().catch(() => {});
  }

  /** @param {number} size */
  async #read(size) {
    const bytes = new Uint8Array(size);
    for (let at = 0; at < size;) {
      if (!(await this.#hasMore())) throw damaged("it is cut short");
      const part = this.#waiting.subarray(0, size - at);
      bytes.set(part, at);
      at += part.length;
      this.#waiting = this.#waiting.subarray(part.length);
    }
    this.#size += size;
    return bytes;
  }

  async #hasMore() {
    while (!this.#waiting.length) {
      const { done, value } = await this.#reader.read().catch(() => {
        throw damaged("it is cut short, or cannot be decompressed");
      });
      if (done) return false;
      this.#waiting = value;
    }
    return true;
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {WritableStreamDefaultWriter<BufferSource>} writer */
async function feed(bytes, writer) {
  for (let at = 0; at < bytes.length; at += SLICE)
    await writer.write(bytes.subarray(at, at + SLICE));
  await writer.close();
}
