// wordquery in JavaScript: the same core as Python's, as WebAssembly. api.d.ts describes it.

import { readBundle } from "./bundle.js";
import { Core } from "./core.js";
import { Dictionary } from "./dictionary.js";
import { Lexicon } from "./lexicon.js";
import { Listing } from "./listing.js";
import { bytesOf, compiledCore } from "./loading.js";

export { WordQueryError } from "./errors.js";

/** @type {typeof import("./api.js").open} */
export async function open(bundle) {
  const [{ name, id, fields }, core] = await Promise.all([
    bytesOf(bundle, "the bundle").then(readBundle),
    compiledCore().then(Core.of),
  ]);
  return new Dictionary(id, new Lexicon(name, new Listing(fields, core), core));
}
