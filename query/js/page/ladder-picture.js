// The picture of all the shortest ladders.

import { counted, html, note, scroller, svg } from "./dom.js";

/** @typedef {Record<string, string[]>} Layer each word at one step, and those that may follow it */

const MOST_WORDS = 1000;
const ROW = 52;
const BOX = 28;
const GAP = 10;
const SMALLEST_SCALE = 0.7; // a picture that is still too wide scrolls
const FONT = "15px system-ui, sans-serif";

/**
 * Orders each step's words by the mean place of those before them, so that fewer lines cross.
 * @param {Layer[]} layers
 */
function untangled(layers) {
  const rows = [Object.keys(layers[0])];
  for (const layer of layers) {
    /** @type {Map<string, number[]>} */
    const places = new Map();
    rows[rows.length - 1].forEach((word, place) => {
      for (const next of layer[word]) places.set(next, [...(places.get(next) ?? []), place]);
    });
    const mean = (/** @type {number[]} */ all) => all.reduce((sum, one) => sum + one) / all.length;
    const sorted = [...places].sort(([, one], [, other]) => mean(one) - mean(other));
    rows.push(sorted.map(([word]) => word));
  }
  return rows;
}

/** @param {{layers: Layer[], path: string[]}} result */
export function picture({ layers, path }) {
  if (layers.reduce((sum, layer) => sum + Object.keys(layer).length, 1) > MOST_WORDS) {
    return note(`They use more than ${counted(MOST_WORDS, "word")}, too many to draw.`);
  }
  const rows = untangled(layers);
  const ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
  ruler.font = FONT;
  const box = Math.ceil(Math.max(...rows.flat().map((word) => ruler.measureText(word).width))) + 22;
  const width = Math.max(...rows.map((row) => row.length)) * (box + GAP);
  /** @type {(step: number, word: string) => number} */
  const x = (step, word) =>
    width / 2 + (rows[step].indexOf(word) - (rows[step].length - 1) / 2) * (box + GAP);
  const y = (/** @type {number} */ step) => step * ROW + 20;
  /** @type {(step: number, word: string, next: string, kind: string) => SVGElement} */
  const link = (step, word, next, kind) => {
    const [from, to, middle] = [x(step, word), x(step + 1, next), y(step + 0.5)];
    const d = `M${from} ${y(step) + BOX / 2}C${from} ${middle} ${to} ${middle} ${to} ${y(step + 1) - BOX / 2}`;
    return svg("path", { class: kind, d });
  };
  /** @type {(step: number, word: string) => SVGElement} */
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
  const { frame, element } = scroller(drawing, "↔ Scroll sideways to see them all.");
  frame.classList.add("ladders");
  requestAnimationFrame(() => frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, 0));
  return element;
}
