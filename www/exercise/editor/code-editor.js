import { h } from "../../shell/dom.js";
import { takeTurn } from "../../shell/turns.js";

/**
 * @typedef {object} Listeners
 * @property {(code: string) => void} edit
 * @property {() => void} leave The focus has left after an edit.
 * @property {() => void} submit
 * @property {(error: unknown) => void} fail
 */

/** @param {Event} event */
const keepFromHost = (event) => event.stopPropagation();

/** The place of the code. It can be used at once, and CodeMirror fills it a moment later. */
export class CodeEditor {
  // Outside the shadow root a key seems to come from no text field, so hosts take it as a shortcut.
  node = h("div", {
    part: "editor",
    onkeydown: keepFromHost,
    onkeypress: keepFromHost,
    onkeyup: keepFromHost,
  });
  /** @type {import("./text-view.js").TextView | undefined} */
  #view;
  #code = "";
  #label = "";
  /** @type {number | undefined} */
  #faultyLine;
  #edited = false;
  #freed = false;

  /**
   * @param {ShadowRoot} root
   * @param {Listeners} on
   */
  constructor(root, on) {
    this.node.addEventListener("focusout", () => {
      const edited = this.#edited;
      this.#edited = false;
      // Later, because the browser also takes focus away while it removes the editor.
      if (edited) queueMicrotask(on.leave);
    });
    this.#start(root, on).catch(on.fail);
  }

  /**
   * Done at once, this would hold up a slow phone for a quarter of a second. The imports fetch
   * nothing: they are in this script, and only run when asked for.
   * @param {ShadowRoot} root
   * @param {Listeners} on
   */
  async #start(root, on) {
    const { createState, TextView } = await takeTurn().then(() => import("./text-view.js"));
    const { keys } = await takeTurn().then(() => import("./keys.js"));
    const { syntax } = await takeTurn().then(() => import("./syntax.js"));
    await takeTurn();
    const state = createState(this.#code, this.#label, [keys(on.submit), syntax], (code) => {
      this.#code = code;
      this.#faultyLine = undefined;
      this.#edited = true;
      on.edit(code);
    });
    await takeTurn();
    const view = new TextView(state, root);
    await takeTurn();
    if (this.#freed) return view.free();
    this.#view = view;
    view.mount(this.node);
    view.show(this.#code, this.#label);
    await takeTurn();
    if (this.#freed) return;
    view.measure();
    if (this.#faultyLine) view.markLine(this.#faultyLine);
  }

  /**
   * @param {string} code
   * @param {string} label
   */
  show(code, label) {
    if (code === this.#code && label === this.#label) return;
    if (code !== this.#code) this.#faultyLine = undefined;
    this.#code = code;
    this.#label = label;
    this.#view?.show(code, label);
  }

  /** @param {number | undefined} line Counted from 1. */
  markLine(line) {
    this.#faultyLine = line;
    this.#view?.markLine(line);
  }

  free() {
    this.#freed = true;
    this.#edited = false;
    this.#view?.free();
  }
}
