import { ReactiveElement, unsafeCSS } from "@lit/reactive-element";
import { h, live } from "./dom.js";
import { takeTurn } from "./turns.js";
import styles from "./widget.css";

// Keys that work our controls. Some hosts also turn the page on them.
const CONTROL_KEYS = /^(Arrow|Page|Home|End|Enter| )/;

/** @param {string | null} json */
function parseStrings(json) {
  try {
    return JSON.parse(`${json}`);
  } catch (error) {
    console.warn(`Ignored strings='${json}': ${error}`);
  }
}

/**
 * What every element needs to be a good guest in someone else's page: it starts and stops with its
 * place in the document, shows its children until it runs, and says why when it cannot.
 */
export class Widget extends ReactiveElement {
  /** @type {import("@lit/reactive-element").PropertyDeclarations} */
  static properties = {
    paused: { type: Boolean, reflect: true },
    strings: { converter: parseStrings },
  };
  /** @type {import("@lit/reactive-element").CSSResultGroup} */
  static styles = unsafeCSS(styles);
  /** @type {ShadowRootInit} */
  static shadowRootOptions = { mode: "open", delegatesFocus: true };

  /** @type {Record<string, string>} */
  static strings = {
    pause: "Pause",
    play: "Play",
    reset: "Reset",
    blocked: "This figure needs 'wasm-unsafe-eval' in the page's Content Security Policy.",
    failed: "This figure cannot run: {cause}",
  };

  started = false;
  #failed = false;
  /** @type {(() => void) | undefined} */
  #refreshText;
  #status = h("span", { role: "status", class: "spoken" });
  /** @type {(outcome?: Promise<void>) => void} */
  #settle = () => {};
  /** @type {Promise<void>} Resolves once the element runs, and rejects if it cannot. */
  ready = this.#promiseOutcome();

  constructor() {
    super();
    this.paused = false;
    /** @type {Record<string, string> | undefined} Replacements for any of the default strings. */
    this.strings = undefined;
  }

  #promiseOutcome() {
    /** @type {Promise<void>} */
    const outcome = new Promise((resolve) => (this.#settle = resolve));
    // The failure is shown in the element, so nobody has to be listening.
    outcome.catch(() => {});
    return outcome;
  }

  /** Takes what running needs. The first start comes before `view`. */
  start() {}

  /** Gives back all that `start` took. */
  stop() {}

  /** @returns {Node[]} Built once. Live values in it keep it current. */
  view() {
    return [];
  }

  /** The state in words, for those who cannot see the picture. */
  summary() {
    return "";
  }

  /** Brings the screen up to date. */
  refresh() {
    this.#refreshText?.();
  }

  /**
   * A visible string, in the host's words if it gave any, with each `{name}` filled in.
   * @param {string} key
   * @param {Record<string, unknown>} values
   */
  text(key, values = {}) {
    const { strings } = /** @type {typeof Widget} */ (this.constructor);
    const template = `${this.strings?.[key] ?? strings[key]}`;
    return template.replace(/{(\w+)}/g, (slot, name) => `${values[name] ?? slot}`);
  }

  /**
   * Applies something that the reader did, then tells the host and the screen reader.
   * @template Value
   * @param {string} name
   * @param {Value} value
   * @param {(value: Value) => unknown} apply
   */
  act(name, value, apply) {
    apply(value);
    this.requestUpdate();
    this.performUpdate();
    this.#status.textContent = this.summary();
    this.tellHost(name, value);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  tellHost(name, value) {
    const options = { detail: { name, value }, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent("timestep-change", options));
  }

  /** @param {unknown} error */
  fail(error) {
    this.#failed = true;
    this.#stop();
    const key = /Content.Security.Policy|CSP/i.test(`${error}`) ? "blocked" : "failed";
    const message = this.text(key, { cause: error });
    this.renderRoot.replaceChildren(h("slot"), h("p", { part: "error" }, message));
    // If `ready` has already resolved, nothing handles this, and it shows in the console.
    this.#settle(Promise.reject(Error(message, { cause: error })));
  }

  /** After a failure, lets the next update start afresh, with a new `ready`. */
  forgetFailure() {
    if (!this.#failed) return;
    this.#failed = false;
    this.#refreshText = undefined;
    this.ready = this.#promiseOutcome();
  }

  createRenderRoot() {
    const root = super.createRenderRoot();
    root.append(h("slot"));
    root.addEventListener("keydown", (event) => {
      const { key } = /** @type {KeyboardEvent} */ (event);
      if (this.started && CONTROL_KEYS.test(key)) event.stopPropagation();
    });
    return root;
  }

  connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    // The update comes a microtask later, so an element that is only moved never stops.
    this.requestUpdate();
  }

  async scheduleUpdate() {
    if (!this.hasUpdated) {
      // The first update builds the element, and a second one draws it. Each has a turn.
      const building = takeTurn();
      takeTurn().then(() => this.requestUpdate());
      await building;
    }
    super.scheduleUpdate();
  }

  /** @param {import("@lit/reactive-element").PropertyValues} changed */
  update(changed) {
    super.update(changed);
    if (!this.isConnected || this.#failed) return this.#stop();
    try {
      if (!this.started) this.start();
      this.started = true;
      this.#refreshText ??= live(() =>
        this.renderRoot.replaceChildren(...this.view(), this.#status),
      );
      this.refresh();
      if (this.hasUpdated) this.#settle();
    } catch (error) {
      this.fail(error);
    }
  }

  #stop() {
    if (!this.started) return;
    this.started = false;
    this.stop();
  }
}

/**
 * Registers a tag, unless another copy of this script already has.
 * @param {string} tag
 * @param {CustomElementConstructor} element
 */
export function define(tag, element) {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
