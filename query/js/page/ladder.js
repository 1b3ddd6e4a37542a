// A shortest ladder as tiles, and the picture of all of them.

import { capitalised, card, counted, html, note, svg } from "./dom.js";
import { sentence, View } from "./view.js";

const MOST_WORDS = 1000;
const ROW = 52;
const BOX = 28;
const GAP = 10;
const SMALLEST_SCALE = 0.7; // a picture that is still too wide scrolls
const FONT = "15px system-ui, sans-serif";

export class Ladder extends View {
  constructor(name, place) {
    super(name, place);
    this.form = document.forms.ladder;
    this.onSubmit(this.form, () => this.find());
    this.form.querySelector(".choices").addEventListener("change", () => {
      if (this.form.checkValidity()) this.find();
    });
  }

  find() {
    this.place.go([...new FormData(this.form)].map(([name, value]) => [name, value.trim()]));
  }

  async show(state) {
    const { start, end, common, clean, resize } = this.form;
    [start.value, end.value] = [state.get("start") ?? "", state.get("end") ?? ""];
    const filters = this.restore([common, clean], state);
    resize.checked = state.has("resize");
    if (!start.value || !end.value) return this.present("");
    const result = await this.ask("ladder", {
      start: start.value,
      end: end.value,
      ...filters,
      moves: resize.checked ? "change,insert,delete" : "change",
      layers: true,
    });
    if (!result.path) return this.present(`There is no ladder. ${sentence(result.reason)}`);
    const tiles = await this.tilesOf(result.path);
    const rungs = tiles.map((_, step) =>
      rung(result.path[step], tiles, step, this.place.dictionary.alphabet),
    );
    this.present(
      `${counted(result.steps, "step")}, ${counted(result.count, "shortest ladder")}`,
      card("A shortest ladder", html("ol", { class: "rungs" }, rungs)),
      card("All the shortest ladders", picture(result)),
    );
  }

  async explain(error) {
    const { start, end, resize } = this.form;
    const retry = (field, change) => () => {
      Object.assign(field, change).focus();
      this.find();
    };
    if (error.options.some((option) => option.name === "moves")) {
      return this.showError(error, end, [
        ["Add and remove letters too", retry(resize, { checked: true })],
      ]);
    }
    if (error.kind !== "unknown_word") return this.showError(error);
    const { results } = await this.ask("lookup", { text: [start.value] });
    const field = results[0].status === "word" ? end : start;
    const remedies = error.suggestions.map((word) => [word, retry(field, { value: word })]);
    this.showError(error, field, remedies);
    if (remedies.length) this.problem.firstChild.append("Did you mean:");
  }
}

/** A step changes, adds or removes one tile, which is the first that differs. */
function rung(word, ladder, step, alphabet) {
  const [before, tiles] = [ladder[step - 1], ladder[step]];
  const shown = tiles.map((tile) => html("span", { class: "tile" }, capitalised(tile, alphabet)));
  let label = word;
  if (before) {
    let at = 0;
    while (at < tiles.length && tiles[at] === before[at]) at += 1;
    if (tiles.length < before.length) {
      shown.splice(at, 0, html("del", { class: "tile" }, capitalised(before[at], alphabet)));
      label += `, without ${before[at]}`;
    } else {
      shown[at] = html("mark", { class: "tile" }, shown[at].textContent);
      label += `, with ${tiles[at]} as letter ${at + 1}`;
    }
  }
  return html(
    "li",
    {},
    html("span", { class: "tiles", dir: "auto", role: "img", "aria-label": label }, shown),
  );
}

/** Orders each step's words by the mean place of those before them, so that fewer lines cross. */
function untangled(layers) {
  const rows = [Object.keys(layers[0])];
  for (const layer of layers) {
    const places = new Map();
    rows.at(-1).forEach((word, place) => {
      for (const next of layer[word]) places.set(next, [...(places.get(next) ?? []), place]);
    });
    const mean = (word) =>
      places.get(word).reduce((sum, place) => sum + place) / places.get(word).length;
    rows.push([...places.keys()].sort((one, other) => mean(one) - mean(other)));
  }
  return rows;
}

function picture({ layers, path }) {
  if (layers.reduce((sum, layer) => sum + Object.keys(layer).length, 1) > MOST_WORDS) {
    return note(`They use more than ${counted(MOST_WORDS, "word")}, too many to draw.`);
  }
  const rows = untangled(layers);
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: FONT });
  const box = Math.ceil(Math.max(...rows.flat().map((word) => ruler.measureText(word).width))) + 22;
  const width = Math.max(...rows.map((row) => row.length)) * (box + GAP);
  const x = (step, word) =>
    width / 2 + (rows[step].indexOf(word) - (rows[step].length - 1) / 2) * (box + GAP);
  const y = (step) => step * ROW + 20;
  const link = (step, word, next, kind) => {
    const [from, to, middle] = [x(step, word), x(step + 1, next), y(step + 0.5)];
    const d = `M${from} ${y(step) + BOX / 2}C${from} ${middle} ${to} ${middle} ${to} ${y(step + 1) - BOX / 2}`;
    return svg("path", { class: kind, d });
  };
  const node = (step, word) =>
    svg(
      "g",
      { class: word === path[step] ? "used" : "unused" },
      svg("rect", {
        x: x(step, word) - box / 2,
        y: y(step) - BOX / 2,
        width: box,
        height: BOX,
        rx: 8,
      }),
      svg("text", { x: x(step, word), y: y(step) }, word),
    );
  const label = rows.map((row, step) => `Step ${step}: ${row.join(", ")}.`).join(" ");
  const drawing = svg(
    "svg",
    { width, viewBox: `0 0 ${width} ${y(layers.length) + 20}`, role: "img", "aria-label": label },
    layers.flatMap((layer, step) =>
      rows[step].flatMap((word) => layer[word].map((next) => link(step, word, next, "unused"))),
    ),
    layers.map((_, step) => link(step, path[step], path[step + 1], "used")),
    rows.flatMap((row, step) => row.map((word) => node(step, word))),
  );
  drawing.style.minWidth = `${width * SMALLEST_SCALE}px`;
  const frame = html("div", { class: "ladders", tabindex: 0 }, drawing);
  requestAnimationFrame(() => frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, 0));
  return frame;
}
