// Keeps the page and its address in step. The address is #VIEW?STATE, and a view shows any state.

import { Refusal } from "./backend.js";
import { Dictionaries } from "./dictionaries.js";
import { button, fill, find, findAll, html } from "./dom.js";
import { errorParts } from "./view.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {URLSearchParams | string[][] | Record<string, string> | string} State
 * @typedef {{title: string, daily: import("./backend.js").Daily[]}} Site
 */

const picker = /** @type {HTMLSelectElement} */ (find("#dictionary"));

export class Place {
  dictionaries = new Dictionaries();
  dictionary = this.dictionaries.named(null);
  /** @type {Map<string, View>} */
  views = new Map();
  /** @type {View | undefined} */
  current;
  #lastSolver = "boggle";
  /** @type {Promise<void> | null} */
  #refreshing = null;

  /** @param {Site | null} site null under `wq serve` */
  constructor(site) {
    this.site = site;
    this.title = site?.title ?? "wordquery";
    picker.addEventListener("change", () => {
      this.go(this.current?.forAnotherDictionary() ?? {}, { dict: picker.value });
    });
    addEventListener("hashchange", () => {
      this.route();
      if (!this.dictionary.id) this.refresh();
    });
  }

  /**
   * @param {string} view
   * @param {State} fields
   */
  address(view, fields = {}, dict = this.dictionary.name) {
    const state = new URLSearchParams(fields);
    state.delete("dict");
    if (dict) state.set("dict", dict);
    return `#${view}?${String(state).replace(/%2F|%3D|%2C/g, decodeURIComponent)}`;
  }

  /**
   * Shows a new state. Back returns to the old one, unless this `replaces` it.
   * @param {State} fields
   * @param {{replaces?: boolean, view?: string, dict?: string}} how
   */
  go(fields, { replaces = false, view = this.current?.name ?? "", dict } = {}) {
    const next = this.address(view, fields, dict);
    history[replaces || next === location.hash ? "replaceState" : "pushState"](null, "", next);
    return this.route();
  }

  /**
   * Records a state that the view already shows.
   * @param {State} fields
   * @param {unknown} unshared what Back and a reload restore too, but a link does not hold
   */
  record(fields, unshared = null) {
    if (!this.current) return;
    this.current.state = new URLSearchParams(fields);
    const address = this.address(this.current.name, fields);
    try {
      history.replaceState(unshared, "", address);
    } catch {
      history.replaceState(null, "", address); // a browser keeps only some megabytes there
    }
    this.#drawHeader(this.current);
  }

  async route() {
    const [name, ...rest] = location.hash.slice(1).split("?");
    const view =
      this.views.get(name) ?? this.views.get(this.site?.daily.length ? "play" : "boggle");
    if (!view || !this.dictionaries.isKnown) return;
    const state = new URLSearchParams(rest.join("?"));
    this.dictionary = this.dictionaries.named(state.get("dict"));
    // A page that became shorter would scroll, and move what is under a finger.
    document.body.style.minHeight = view === this.current ? `${scrollY + innerHeight}px` : "";
    if (view !== this.current) scrollTo(0, 0);
    this.current?.stop();
    this.current = view;
    find("#worksheet").replaceChildren();
    for (const each of this.views.values()) each.root.hidden = each !== view;
    const opened = view.open(state);
    if (view === this.current) this.#drawHeader(view);
    await opened;
  }

  /** @param {View} view */
  #drawHeader(view) {
    const isSolver = view.section === "solve";
    if (isSolver) this.#lastSolver = view.name;
    for (const link of findAll("nav a")) {
      const { section, view: solver } = link.dataset;
      const name = solver ?? (section === "solve" ? this.#lastSolver : (section ?? ""));
      const state = section === "play" ? {} : this.views.get(name)?.state;
      link.setAttribute("href", this.address(name, state));
      link.hidden = !this.views.has(name);
      link.ariaCurrent = solver === view.name ? "page" : section === view.section ? "true" : null;
    }
    const { all } = this.dictionaries;
    const hasChoice = view.hasPicker && all.some(({ name }) => name !== this.dictionary.name);
    picker.value = this.dictionary.name;
    find(".picker").hidden = !hasChoice;
    find("#solvers").hidden = !isSolver;
    find("#tools").hidden = !isSolver && !hasChoice;
    document.title = `${find("h1", view.root).textContent} · ${this.title}`;
  }

  /** Starts the page if it has not started, or else says which dictionaries have changed. */
  refresh() {
    this.#refreshing ??= this.#refresh().finally(() => (this.#refreshing = null));
    return this.#refreshing;
  }

  async #refresh() {
    const { dictionaries, dictionary } = this;
    const isFirst = !dictionaries.isKnown;
    let changes;
    try {
      changes = await dictionaries.refresh();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Once the page has started, a view's own question says what is wrong.
      const parts = errorParts(error, [["Try again", () => this.refresh()]]);
      if (isFirst) fill(find("#starting"), html("div", { class: "problem" }, parts));
      return;
    }
    if (!isFirst && !changes.length) return;
    find("#starting").hidden = true;
    fill(
      picker,
      dictionaries.all.map(({ name }) => html("option", { value: name }, name)),
    );
    if (changes.length) announce(changes.join(" "));
    if (!dictionary.id || dictionaries.named(dictionary.name).id !== dictionary.id) this.route();
    else if (this.current) this.#drawHeader(this.current);
  }
}

/** Shows news above every view, until it is dismissed. @param {string} text */
export function announce(text) {
  const news = find("#news");
  fill(news, html("p", {}, text), button({ click: () => fill(news) }, "OK"));
}
