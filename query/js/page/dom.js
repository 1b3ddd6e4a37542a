// Builds elements. A string among the children is always text, never markup.

const SVG = "http://www.w3.org/2000/svg";
const WORDS_AT_FIRST = 300;
const RIGHT_TO_LEFT =
  /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

export function button(attributes, ...children) {
  return html("button", { type: "button", ...attributes }, ...children);
}

export function card(title, ...children) {
  return html("div", { class: "card" }, html("h2", {}, title), ...children);
}

export function note(...children) {
  return html("p", { class: "quiet" }, ...children);
}

export function counted(number, noun, plural = `${noun}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}

export function isRightToLeft(text) {
  return RIGHT_TO_LEFT.test(text);
}

/** Returns a tile with a capital, unless that would change its length or read as another letter. */
export function capitalised(tile, alphabet) {
  const [first, ...rest] = tile;
  const capital = first.toLocaleUpperCase(alphabet.includes("ı") ? "tr" : "en");
  const isClear = capital.length === first.length && !alphabet.includes(capital);
  return isClear ? capital + rest.join("") : tile;
}

/** Returns a list of words, which shows a long one a part at a time. */
export function wordList(words, show = (word) => html("span", { class: "word" }, word)) {
  const list = html("ul", { class: "words", dir: "auto" });
  const extend = (from, to) => {
    filled(
      list,
      {},
      words.slice(from, to).map((word) => html("li", {}, show(word))),
    );
    if (to >= words.length) return;
    const click = () => {
      list.lastChild.remove();
      extend(to, to * 4);
      const next = list.children[to].firstChild;
      if (!next.hasAttribute("tabindex")) next.tabIndex = -1;
      next.focus();
    };
    const left = (words.length - to).toLocaleString("en");
    list.append(
      html("li", {}, button({ class: "more", dir: "ltr", click }, `More (${left} left)`)),
    );
  };
  extend(0, WORDS_AT_FIRST);
  return list;
}
