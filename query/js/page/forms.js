// Moves values between a view's state and its fields.

import { whyNot } from "./dictionaries.js";
import { html } from "./dom.js";

/**
 * @typedef {HTMLInputElement | HTMLSelectElement} Field
 * @typedef {import("./dictionaries.js").Info} Info
 */

/** @type {WeakMap<Field, string>} what a state last gave each field */
const given = new WeakMap();

/** @param {string} name */
export function formNamed(name) {
  return /** @type {HTMLFormElement} */ (document.forms.namedItem(name));
}

/**
 * @param {HTMLFormElement} form
 * @param {() => unknown} act
 */
export function onSubmit(form, act) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

/** @param {ParentNode} form */
export function fieldsOf(form) {
  return /** @type {Field[]} */ ([...form.querySelectorAll("input, select")]);
}

/**
 * Sets a field, unless it was given that value last time: what was typed since then stays.
 * @param {Field} field
 * @param {string} value
 */
export function give(field, value) {
  if (given.get(field) === value) return;
  given.set(field, value);
  if (isBox(field)) field.checked = value === "on";
  else field.value = value;
  if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
}

/**
 * Sets fields from a state, and returns what the state says of them, as a query's parameters.
 * @param {Field[]} fields
 * @param {URLSearchParams} state
 * @param {Info} dictionary
 */
export function restore(fields, state, dictionary) {
  /** @type {Record<string, any>} */
  const values = {};
  for (const field of fields) {
    const value = isBox(field)
      ? boxValue(field, state, dictionary)
      : otherValue(field, state, dictionary);
    give(field, value);
    if (!value) continue;
    values[field.name] = isBox(field) ? true : field.type === "number" ? Number(value) : value;
  }
  return values;
}

/**
 * Returns the fields that are not as they began, as a state.
 * @param {ParentNode} form
 */
export function stateOf(form) {
  /** @type {Record<string, string>} */
  const state = {};
  for (const field of fieldsOf(form).filter((each) => !each.matches(":disabled"))) {
    const value = isBox(field) ? (field.checked ? "on" : "") : field.value.trim();
    given.set(field, value);
    if (isBox(field) ? field.checked !== field.defaultChecked : value) {
      state[field.name] = value || "off";
    }
  }
  return state;
}

/** @param {Field} field @returns {field is HTMLInputElement & {type: "checkbox"}} */
function isBox(field) {
  return field.type === "checkbox";
}

/** @type {(box: HTMLInputElement, state: URLSearchParams, dictionary: Info) => string} */
function boxValue(box, state, dictionary) {
  const why = whyNot(box.name, dictionary);
  box.disabled = Boolean(why);
  box.parentElement?.querySelector(".why")?.remove();
  if (why) box.parentElement?.append(html("small", { class: "why" }, `(${why})`));
  const isOn = state.has(box.name) ? state.get(box.name) !== "off" : box.defaultChecked;
  return isOn && !why ? "on" : "";
}

/** @type {(field: Field, state: URLSearchParams, dictionary: Info) => string} */
function otherValue(field, state, dictionary) {
  const value = state.get(field.name) ?? "";
  if (!(field instanceof HTMLSelectElement)) return value;
  for (const option of field.options) {
    const why = whyNot(option.value, dictionary);
    option.disabled = Boolean(why);
    option.text = option.text.replace(/ \(.*/, "") + (why && ` (${why})`);
  }
  return [...field.options].some((each) => each.value === value && !each.disabled) ? value : "";
}
