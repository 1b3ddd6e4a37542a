// Builds elements. A string among the children is always text, never markup.

/**
 * @typedef {Node | string | false | 0 | null | undefined} Child
 * @typedef {(Child | Child[])[]} Children
 * @typedef {Record<string, string | number | undefined | ((event: any) => unknown)>} Attributes
 *   A function listens for the event of that name.
 */

const SVG = "http://www.w3.org/2000/svg";
const WORDS_AT_FIRST = 300;
const MS_IN_DOUBLE_TAP = 600;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Attributes for a field in which words are typed, which no keyboard should correct. */
export const AS_TYPED = {
  dir: "auto",
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: "false",
};

/**
 * Replaces an element's children.
 * @template {Element} T
 * @param {T} node
 * @param {Children} children
 */
export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS(SVG, tag), attributes), ...children);
}

/**
 * Returns an element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @type {(attributes: Attributes, ...children: Children) => HTMLButtonElement} */
export const button = (attributes, ...children) =>
  html("button", { type: "button", ...attributes }, ...children);

/** @type {(title: string, ...children: Children) => HTMLElement} */
export const card = (title, ...children) =>
  html("div", { class: "card" }, html("h2", {}, title), ...children);

/** @type {(...children: Children) => HTMLElement} */
export const note = (...children) => html("p", { class: "quiet" }, ...children);

/** @type {(...children: Children) => HTMLElement} */
export const actions = (...children) => html("div", { class: "actions" }, ...children);

/** @type {(href: string, text: string, kind?: string) => HTMLElement} */
export const linkButton = (href, text, kind = "") =>
  html("a", { href, class: `button ${kind}` }, text);

/** Returns a word that keeps its own direction within a sentence. @param {string} word */
export function inText(word) {
  return html("bdi", {}, word);
}

/**
 * @param {number | bigint} number
 * @param {string} noun
 */
export function counted(number, noun, plural = `${noun}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}

/** @param {string} text */
export function sentence(text) {
  return text.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/[^.?!]$/, "$&.");
}

/** Such a key is the browser's, as Alt+Left is. @param {KeyboardEvent} event */
export function isShortcut(event) {
  return (event.altKey || event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
}

/**
 * Makes a group of buttons one stop for Tab, within which the arrow keys move.
 * @param {HTMLElement} group
 * @param {string} selector
 * @param {(item: HTMLElement) => void} [onMove]
 */
export function withArrows(group, selector, onMove) {
  group.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || isShortcut(event) || event.shiftKey) return;
    const items = findAll(selector, group);
    const from = /** @type {HTMLElement} */ (event.target);
    if (!items.includes(from)) return;
    event.preventDefault();
    const isMirrored = /Left|Right/.test(event.key) && from.matches(":dir(rtl)");
    const next = items[items.indexOf(from) + ARROWS[event.key] * (isMirrored ? -1 : 1)];
    if (!next) return;
    [from.tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
    onMove?.(next);
  });
  return group;
}

let lastTap = -Infinity;

/**
 * Returns a click handler that ignores the second half of a double tap, which would land on
 * whatever the first half put there.
 * @param {() => unknown} act
 */
export function singleTap(act) {
  return (/** @type {MouseEvent} */ { detail, timeStamp }) => {
    const isByPointer = detail > 0;
    if (isByPointer && timeStamp - lastTap < MS_IN_DOUBLE_TAP) return;
    if (isByPointer) lastTap = timeStamp;
    act();
  };
}

/**
 * Returns a picture in a frame that scrolls, with a cue for as long as part of it is out of view.
 * @param {SVGElement} picture
 * @param {string} cue
 */
export function scroller(picture, cue) {
  const frame = html("div", { class: "frame" }, picture);
  const text = html("p", { class: "quiet cue", hidden: "" }, cue);
  new ResizeObserver(() => {
    const isCut = frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
    text.hidden = !isCut;
    frame.classList.toggle("cut", isCut);
    set(frame, { tabindex: isCut ? 0 : undefined });
  }).observe(frame);
  return { frame, element: html("div", {}, text, frame) };
}

/**
 * Returns a list of words, which shows a long one a part at a time.
 * @template T
 * @param {T[]} words
 * @param {(word: T) => HTMLElement} show
 */
export function wordList(
  words,
  show = (word) => html("span", { class: "word" }, String(word)),
  atFirst = WORDS_AT_FIRST,
) {
  const list = html("ul", { class: "words", dir: "auto" });
  /** @type {(from: number, to: number) => void} */
  const extend = (from, to) => {
    for (const word of words.slice(from, to)) list.append(html("li", {}, show(word)));
    if (to >= words.length) return;
    const click = () => {
      list.lastChild?.remove();
      extend(to, to * 4);
      const next = find("*", list.children[to]);
      if (!next.matches("a, [tabindex]")) next.tabIndex = -1;
      next.focus();
    };
    const left = (words.length - to).toLocaleString("en");
    list.append(
      html("li", {}, button({ class: "more", dir: "ltr", click }, `More (${left} left)`)),
    );
  };
  extend(0, atFirst);
  return list;
}

/**
 * Returns a button that copies some text. Where the browser allows no copying, as on plain HTTP,
 * it shows the text selected instead.
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(label, text, kind = "") {
  const box = html("textarea", { readonly: "", rows: 4, "aria-label": "Copy this text" });
  const copy = button({ class: kind, "aria-live": "polite" }, label);
  copy.addEventListener("click", async () => {
    copy.style.minWidth = `${copy.offsetWidth}px`;
    try {
      await navigator.clipboard.writeText(text());
      copy.textContent = "Copied";
      setTimeout(() => (copy.textContent = label), 2000);
    } catch {
      box.value = text();
      copy.parentElement?.append(box);
      box.focus();
      box.select();
    }
  });
  return copy;
}
