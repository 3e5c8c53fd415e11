// Native, labelled controls. Each reads its value from the figure and hands changes back to it,
// and takes its label from the figure's string of the same name.

import { h } from "./dom.js";

/** @typedef {import("./figure.js").Figure<any>} Figure */

/**
 * @template Value
 * @typedef {{ get: () => Value, set: (value: Value) => unknown }} Setting
 */

/**
 * A setting that is one property of an object which may be replaced, such as the figure's model.
 * @template Owner
 * @template {keyof Owner} Name
 * @param {() => Owner} owner
 * @param {Name} name
 * @returns {Setting<Owner[Name]>}
 */
export function property(owner, name) {
  return { get: () => owner()[name], set: (value) => (owner()[name] = value) };
}

/**
 * @param {Figure} figure
 * @param {string} name
 * @param {() => unknown} press
 */
export function button(figure, name, press) {
  return h("button", { part: "button", onclick: () => figure.act(name, true, press) }, () =>
    figure.text(name),
  );
}

/** @param {Figure} figure */
export function pauseButton(figure) {
  const onclick = () => figure.act("paused", !figure.paused, (on) => (figure.paused = on));
  return h("button", { part: "button pause", onclick }, () =>
    figure.text(figure.paused ? "play" : "pause"),
  );
}

/**
 * @param {Figure} figure
 * @param {string} name
 * @param {Setting<boolean>} setting
 */
export function checkbox(figure, name, { get, set }) {
  const onchange = () => figure.act(name, input.checked, set);
  const input = h("input", { type: "checkbox", checked: get, onchange });
  return h("label", { part: "control" }, input, () => figure.text(name));
}

/**
 * The figure's string `${name}Value` gives the value its unit.
 * @param {Figure} figure
 * @param {string} name
 * @param {{
 *   get: () => number, set: (value: any) => unknown, meaning?: (position: number) => unknown,
 *   min: number | (() => number), max: number | (() => number), step?: number,
 *   describe?: () => string
 * }} options
 */
export function slider(figure, name, { get, set, min, max, step = 1, describe, meaning = Number }) {
  const valueText = describe ?? (() => figure.text(`${name}Value`, { value: get() }));
  const input = h("input", {
    type: "range",
    min,
    max,
    step,
    value: get,
    "aria-valuetext": valueText,
    oninput: () => {
      figure.act(name, meaning(input.valueAsNumber), set);
      figure.drewForDrag = true;
    },
  });
  const caption = h(
    "span",
    {},
    () => figure.text(name),
    h("b", { "aria-hidden": true }, valueText),
  );
  return h("label", { part: "control", class: "slider" }, caption, input);
}

/**
 * One of a Rust enum's variants. The figure's string `${name}${variant}` labels each.
 * @param {Figure} figure
 * @param {string} name
 * @param {Record<string, string | number>} variants
 * @param {Setting<number>} setting
 * @param {string} heading The string above the options.
 */
export function choice(figure, name, variants, { get, set }, heading = name) {
  const options = Object.entries(variants).flatMap(([variant, value]) => {
    // The bindings map names to numbers and numbers to names.
    if (typeof value !== "number") return [];
    const onchange = () => figure.act(name, variant, () => set(value));
    const input = h("input", { type: "radio", name, checked: () => get() === value, onchange });
    return h("label", {}, input, () => figure.text(name + variant));
  });
  const legend = h("legend", {}, () => figure.text(heading));
  return h("fieldset", { part: "control" }, legend, ...options);
}
