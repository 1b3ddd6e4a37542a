// Keeps the page and its address in step. The address is #VIEW?STATE, and a view shows any state.

import { Boggle } from "./boggle.js";
import { html } from "./dom.js";
import { Ladder } from "./ladder.js";
import { Puzzles } from "./puzzles.js";
import { ask } from "./view.js";
import { Wordle } from "./wordle.js";
import { Words } from "./words.js";

const picker = document.getElementById("dictionary");
const links = [...document.querySelectorAll("nav a")];
let dictionaries = [];
let serverDefault;
let current;

const place = {
  dictionary: null,
  /** Shows a new state. Back returns to the old one, unless this `replaces` it. */
  go(fields, { replaces = false } = {}) {
    const next = address(current.name, fields);
    history[replaces || next === location.hash ? "replaceState" : "pushState"](null, "", next);
    return route();
  },
  /** Records a state that the view already shows. */
  record(fields) {
    current.state = new URLSearchParams(fields);
    history.replaceState(null, "", address(current.name, fields));
  },
};

const views = new Map(
  Object.entries({
    boggle: Boggle,
    ladder: Ladder,
    wordle: Wordle,
    words: Words,
    puzzles: Puzzles,
  }).map(([name, Kind]) => [name, new Kind(name, place)]),
);

function address(name, fields) {
  const state = new URLSearchParams(fields);
  state.delete("dict");
  if (place.dictionary.name) state.set("dict", place.dictionary.name);
  return `#${name}?${String(state).replaceAll("%2F", "/").replaceAll("%3D", "=")}`;
}

function route() {
  const [name, ...rest] = location.hash.slice(1).split("?");
  const state = new URLSearchParams(rest.join("?"));
  const wanted = state.get("dict") ?? serverDefault?.name;
  place.dictionary = dictionaries.find((each) => each.name === wanted) ?? {
    name: wanted,
    alphabet: "",
  };
  picker.value = wanted;
  current?.stop();
  current = views.get(name) ?? views.get("boggle");
  for (const link of links) {
    const view = views.get(link.dataset.view);
    view.root.hidden = view !== current;
    link.ariaCurrent = view === current ? "page" : null;
    link.href = address(view.name, view === current ? state : view.state);
    if (view === current) document.title = `${link.textContent} · wordquery`;
  }
  return current.open(state);
}

async function listDictionaries() {
  const { document: info, id } = await ask("info", {});
  dictionaries = info.dictionaries;
  serverDefault = dictionaries.find((each) => each.id === id) ?? dictionaries[0];
  picker.replaceChildren(...dictionaries.map(({ name }) => html("option", { value: name }, name)));
}

for (const input of document.querySelectorAll("input:not([type])")) {
  Object.assign(input, {
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
  });
}
picker.addEventListener("change", () => {
  place.dictionary = { name: picker.value };
  place.go(current.state);
});
addEventListener("hashchange", route);

const failure = await listDictionaries().catch((error) => error);
await route();
if (failure) current.showError(failure);
