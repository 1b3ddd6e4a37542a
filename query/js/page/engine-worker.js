// Runs a static site's engine away from the page. It answers each of backend.js's messages in turn.

// `wq site` puts the engine here. A checkout has none, so the path is hidden from the type checker.
const ENGINE = "./engine/index.js";

/** @type {Map<string, any>} */
const dictionaries = new Map();

/** @param {{file: string, bundle?: ArrayBuffer, route: string, fields: object}} message */
async function answer({ file, bundle, route, fields }) {
  if (bundle) {
    const { open } = await import(ENGINE);
    dictionaries.set(file, await open(bundle));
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

addEventListener("message", async ({ data }) => {
  try {
    postMessage(await answer(data));
  } catch (error) {
    const { kind, message, suggestions, options } = /** @type {any} */ (error);
    // An error with no kind is not a refusal of the engine's, which may now be in any state.
    const isFatal = Boolean(data.bundle) || !kind;
    postMessage(
      isFatal ? { failure: message } : { error: { kind, message, suggestions, options } },
    );
  }
});
