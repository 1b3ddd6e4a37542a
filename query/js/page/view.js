// What every view has: its part of the page, the server to ask, and a place for errors.

import { button, html } from "./dom.js";

export class Refusal extends Error {
  constructor({ kind, message, suggestions = [], options = [] }) {
    super(message);
    Object.assign(this, { kind, suggestions, options });
  }
}

export async function ask(route, fields, signal) {
  let response, document;
  try {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(fields);
    response = await fetch(`v1/${route}`, { method: "POST", headers, body, signal });
    document = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Refusal({
      message: "the server did not answer\ncheck that it is running, and try again",
    });
  }
  if (!response.ok) throw new Refusal(document.error);
  return { document, id: response.headers.get("X-Dictionary-Id") };
}

export class View {
  #running = new AbortController();

  /** `place` keeps the view's state in the address: see main.js. */
  constructor(name, place) {
    Object.assign(this, { name, place, state: new URLSearchParams() });
    this.root = document.getElementById(`${name}-view`);
    for (const part of ["problem", "summary", "answer"])
      this[part] = this.root.querySelector(`.${part}`);
  }

  onSubmit(form, act) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      act();
    });
  }

  async ask(route, fields) {
    const asked = { ...fields, dict: this.place.dictionary.name };
    return (await ask(route, asked, this.#running.signal)).document;
  }

  /** Returns each text's tiles, which only the dictionary knows. */
  async tilesOf(texts) {
    if (!texts.length) return [];
    return (await this.ask("tiles", { text: texts })).results.map((result) => result.tiles);
  }

  /** Sets fields from the state, and returns those that are filled in, as a query's parameters. */
  restore(fields, state) {
    const values = {};
    for (const field of fields) {
      const { name, type } = field;
      if (name === "common") field.disabled = !this.place.dictionary.has_commonness;
      if (name === "clean") field.disabled = !this.place.dictionary.has_marks;
      if (type === "checkbox") {
        field.checked = state.has(name) && !field.disabled;
        if (field.checked) values[name] = true;
      } else {
        field.value = state.get(name) ?? "";
        if (field.value) values[name] = type === "number" ? field.valueAsNumber : field.value;
      }
    }
    return values;
  }

  /** Stops what is being asked. The server then cancels its work. */
  stop() {
    this.#running.abort();
    this.#running = new AbortController();
    this.root.removeAttribute("aria-busy");
  }

  async open(state) {
    this.stop();
    const { signal } = this.#running;
    this.state = state;
    this.problem.replaceChildren();
    for (const field of this.root.querySelectorAll("[aria-invalid]")) field.ariaInvalid = null;
    this.root.ariaBusy = "true";
    try {
      await this.show(state);
    } catch (error) {
      if (signal.aborted) return;
      this.present("");
      if (!(error instanceof Refusal)) throw error;
      await this.explain(error);
    } finally {
      if (!signal.aborted) this.root.removeAttribute("aria-busy");
    }
  }

  present(summary, ...parts) {
    this.summary.textContent = summary;
    this.answer.replaceChildren(...parts.filter(Boolean));
  }

  explain(error) {
    this.showError(error);
  }

  /** Shows what was wrong, and its remedy unless that is in parameters, which are for programs. */
  showError({ message, options = [] }, field = null, remedies = []) {
    const [what, ...hints] = message.split("\n").map((line) => sentence(line.trim()));
    const said = remedies.length || options.length ? [] : hints;
    this.problem.replaceChildren(
      html("p", {}, html("strong", {}, what), " ", said.join(" ")),
      ...remedies.map(([text, click]) => button({ click }, text)),
    );
    if (field) field.ariaInvalid = "true";
  }
}

/** Returns the fields of a form that are filled in, as a state. */
export function stateOf(form) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, value.trim()]);
  return Object.fromEntries(fields.filter(([, value]) => value));
}

export function randomSeed() {
  return Math.floor(Math.random() * 1e9);
}

export function sentence(text) {
  return text.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/[^.?]$/, "$&.");
}
