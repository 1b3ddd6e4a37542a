// The page's one way to ask. Under `wq serve` the server answers, and on a static site the engine
// does, in a worker. `wq site` writes what the site holds into index.html, which is how we tell.

/**
 * @typedef {Record<string, any>} Fields
 * @typedef {{document: any, id: string | null}} Answer `id` is that of the dictionary that answered
 * @typedef {{kind?: string, message: string, suggestions?: string[], options?: object[]}} Reason
 * @typedef {{document?: any, error?: Reason, failure?: string}} Reply the worker's
 * @typedef {{kind: string, dict: string, dates: string[]}} Daily
 * @typedef {{info: {name: string, id: string}, file: string}} Shipped
 * @typedef {{title: string, daily: Daily[], dictionaries: Shipped[]}} Contents
 */

const SECONDS_FOR_SMALL_ANSWER = 10;
const SECONDS_FOR_SEARCH = 60; // the server's own limit ends a search long before
const ENGINE_SECONDS = 5; // as `wq serve` allows
const MS_BEFORE_RESTART = 200; // most searches end sooner than a new worker would start

/** @type {Contents | null} */
const contents = JSON.parse(document.getElementById("site")?.textContent ?? "null");

/** Its `kind` is the engine's, or "unreachable" to try again, or "outdated" to reload the page. */
export class Refusal extends Error {
  /** @param {Reason} reason */
  constructor({ kind, message, suggestions = [], options = [] }) {
    super(message);
    this.kind = kind;
    this.suggestions = suggestions;
    this.options = options;
  }
}

/**
 * @param {string} route
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export function ask(route, fields, signal) {
  return contents ? askEngine(contents, route, fields, signal) : askServer(route, fields, signal);
}

/** Returns a static site's title and its daily games, or null under `wq serve`. */
export async function site() {
  return contents && { title: contents.title, daily: contents.daily };
}

/**
 * Returns a day's puzzle, or null if that day is not published.
 * @param {string} kind
 * @param {string} date
 * @param {AbortSignal} [signal]
 */
export async function day(kind, date, signal) {
  const dates = contents?.daily.find((each) => each.kind === kind)?.dates;
  if (!contents || !dates || !/^\d{4}-\d\d-\d\d$/.test(date)) return null;
  const isListed = dates.includes(date);
  // A later day may have been published since this page was loaded.
  if (!isListed && date < (dates.at(-1) ?? "")) return null;
  const path = `puzzles/${kind}/${date}.json`;
  const found = await request(path, { cache: "no-cache", signal }).catch((error) => {
    if (isListed || signal?.aborted) throw error;
  });
  if (found?.document?.date !== date) {
    if (found && isListed && found.response.status !== 404) throw badAnswer(found.response);
    return null;
  }
  const { dict, dictionary } = found.document;
  if (!contents.dictionaries.some(({ info }) => info.name === dict && info.id === dictionary))
    throw outdated();
  return found.document;
}

/**
 * @param {string} route
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 */
async function askServer(route, fields, signal) {
  const headers = { "Content-Type": "application/json" };
  const { response, document } = await request(
    `v1/${route}`,
    { method: "POST", headers, body: JSON.stringify(fields), signal },
    route === "info" ? SECONDS_FOR_SMALL_ANSWER : SECONDS_FOR_SEARCH,
  );
  if (response.ok && document) return { document, id: response.headers.get("X-Dictionary-Id") };
  throw typeof document?.error?.message === "string"
    ? new Refusal(document.error)
    : badAnswer(response);
}

/**
 * Returns a response with its JSON, which is null if it holds something else.
 * @param {string} path
 * @param {RequestInit} options
 */
async function request(path, options, seconds = SECONDS_FOR_SMALL_ANSWER) {
  const stopper = new AbortController();
  const [signal, stop] = [stopper.signal, () => stopper.abort()];
  const timer = setTimeout(stop, seconds * 1000);
  options.signal?.addEventListener("abort", stop);
  try {
    options.signal?.throwIfAborted();
    const response = await fetch(path, { ...options, signal });
    return { response, document: parsed(await response.text()) };
  } catch {
    options.signal?.throwIfAborted();
    throw unreachable(`the server did not answer${signal.aborted ? ` in ${seconds} seconds` : ""}`);
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", stop);
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {string} what */
function unreachable(what) {
  const advice = contents ? "check your connection" : "check that it is running";
  return new Refusal({ kind: "unreachable", message: `${what}\n${advice}, and try again` });
}

/** @param {Response} response */
function badAnswer({ status }) {
  return unreachable(`the server's answer could not be read (status ${status})`);
}

function outdated() {
  return new Refusal({ kind: "outdated", message: "this site has been updated\nreload the page" });
}

/**
 * @param {Contents} contents
 * @param {string} route
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 */
async function askEngine({ dictionaries }, route, { dict, ...fields }, signal) {
  const named = dictionaries.filter(({ info }) => info.name === (dict ?? info.name));
  if (!named.length) {
    const names = dictionaries.map(({ info }) => info.name).join(", ");
    throw new Refusal({
      kind: "unknown_dictionary",
      message: `there is no dictionary "${dict}" on this site\nchoose one of: ${names}`,
      options: [{ name: "dict" }],
    });
  }
  const [{ info, file }] = named;
  const document =
    route === "info"
      ? { dictionaries: named.map((each) => each.info) }
      : await engine.ask(file, route, { seconds: ENGINE_SECONDS, ...fields }, signal);
  return { document, id: info.id };
}

/** Sends the worker one question at a time, so that it can be replaced if that one is unwanted. */
class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Set<string>} the dictionaries' files that the worker has opened */
  #opened = new Set();
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  #bundles = new Map();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {string} file
   * @param {string} route
   * @param {Fields} fields
   * @param {AbortSignal} signal
   */
  ask(file, route, fields, signal = new AbortController().signal) {
    const answer = this.#bundle(file).then((bundle) =>
      this.#inTurn(async () => {
        await this.#open(file, bundle);
        signal.throwIfAborted();
        const { document, error, failure } = await this.#send({ file, route, fields }, signal);
        signal.throwIfAborted();
        if (failure !== undefined) throw await whyNoEngine(failure);
        if (error) throw new Refusal(error);
        return document;
      }),
    );
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal.reason);
      signal.addEventListener("abort", abort);
      answer.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    });
  }

  /** @param {string} file */
  #bundle(file) {
    const bundle = this.#bundles.get(file) ?? download(file);
    this.#bundles.set(file, bundle);
    bundle.catch(() => this.#bundles.delete(file));
    return bundle;
  }

  /** @param {() => Promise<unknown>} work */
  #inTurn(work) {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  /**
   * @param {string} file
   * @param {ArrayBuffer} bundle
   */
  async #open(file, bundle) {
    if (this.#opened.has(file)) return;
    const reply = await this.#send({ file, bundle });
    if (reply.failure !== undefined) {
      this.#bundles.delete(file); // it may have come from half an upload
      throw await whyNoEngine(reply.failure);
    }
    this.#opened.add(file);
  }

  /**
   * A worker hears nothing during a search, so the only way to stop one is to end the worker.
   * @param {object} message
   * @param {AbortSignal} [signal]
   */
  async #send(message, signal) {
    this.#worker ??= new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    const waiting = new AbortController();
    /** @type {Reply} */
    const reply = await new Promise((resolve) => {
      const giveUp = () => setTimeout(resolve, MS_BEFORE_RESTART, { failure: "it was stopped" });
      signal?.addEventListener("abort", giveUp, { signal: waiting.signal });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        resolve({ failure: event.message || "its script did not load" });
      };
      worker.postMessage(message);
    });
    waiting.abort();
    if (reply.failure !== undefined) {
      worker.terminate();
      this.#worker = null;
      this.#opened.clear();
    }
    return reply;
  }
}

const engine = new Engine();

/**
 * A newer export may have taken away this page's scripts.
 * @param {string} failure
 */
async function whyNoEngine(failure) {
  const found = await request(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(
    () => {},
  );
  if (found?.response.status === 404) return outdated();
  return unreachable(`the engine failed: ${failure.split("\n")[0]}`);
}

/**
 * It has no time limit, since a large dictionary on a slow line may rightly take minutes.
 * @param {string} file
 */
async function download(file) {
  const failed = () => Promise.reject(unreachable("the dictionary could not be downloaded"));
  const response = await fetch(file, { cache: "no-cache" }).catch(failed);
  if (!response.ok) throw response.status === 404 ? outdated() : badAnswer(response);
  return response.arrayBuffer().catch(failed);
}

async function keepOffline() {
  const options = { updateViaCache: /** @type {const} */ ("none") };
  const registration = await navigator.serviceWorker.register("service-worker.js", options);
  await registration.update();
}

// Plain HTTP and some private windows allow no service worker. The site then needs the network.
if (contents) keepOffline().catch(() => {});
