// Runs a static site's engine away from the page. It answers each of backend.js's messages in turn.

// `wq site` puts the engine here. A checkout has none, so the path is hidden from the type checker.
const ENGINE = "./engine/index.js";

/** @type {Map<string, any>} */
const dictionaries = new Map();

/** @param {{file: string, bundle?: ArrayBuffer, route: string, fields: object}} message */
async function answer({ file, bundle, route, fields }) {
  if (bundle) {
    const { open } = await import(ENGINE);
    dictionaries.set(file, await open(new Uint8Array(bundle)));
    return {};
  }
  const words = dictionaries.get(file);
  const method = route.replace(/\/(.)/g, (_, first) => first.toUpperCase());
  if (typeof words[method] !== "function")
    return { error: { kind: "unknown_route", message: `a static site cannot answer ${route}` } };
  return { document: JSON.parse(JSON.stringify(words[method](fields), asServed)) };
}

/**
 * The page reads a server's large numbers as floating point, and must get the same from here.
 * @param {string} _
 * @param {unknown} value
 */
function asServed(_, value) {
  return typeof value === "bigint" ? Number(value) : value;
}

/**
 * An error with no kind is not the engine's own: it did not load, or it broke.
 * @param {any} error
 */
function refusal(error) {
  const { kind, message, suggestions, options } = error;
  if (!kind) console.error(error);
  return { error: { kind, message, suggestions, options }, isFatal: !kind };
}

addEventListener("message", async ({ data }) => postMessage(await answer(data).catch(refusal)));
