// The page's end of the sandbox: a hidden frame with no origin and no network, which runs workers.
// All timers are here, because browsers slow down the timers of a hidden frame.

import { h } from "../../shell/dom.js";
import { takeTurn } from "../../shell/turns.js";

/** @typedef {import("./harness.js").Report} Report */

/** All the time that the reader's code gets in one check. A right answer needs a few percent. */
export const TIME_LIMIT_MS = 2000;
const LOAD_LIMIT_MS = 20_000;
/** For a frame that has loaded to answer. It only needs a turn on a busy processor. */
const ANSWER_LIMIT_MS = 3000;

export class Sandbox {
  #frame = h("iframe", { sandbox: "allow-scripts", hidden: true });
  #channel = new MessageChannel();
  #closed = new AbortController();
  #timeLeftMs = TIME_LIMIT_MS;
  /** @type {(value?: unknown) => void} Ends the wait in `#next`. */
  #wake = () => {};
  /** @type {any[]} */
  #inbox = [];

  /**
   * @param {string} url
   * @returns {Promise<string | undefined>} The name of what went wrong, if anything did.
   */
  async open(url) {
    const { signal } = this.#closed;
    // Making a frame is slow.
    await takeTurn();
    if (signal.aborted) return "NoSandbox";
    const { port1, port2 } = this.#channel;
    port1.onmessage = ({ data }) => this.#receive(data);
    this.#frame.addEventListener("load", () => this.#receive({ type: "loaded" }), { once: true });
    // A frame that is blocked looks like one that is missing, except for this event.
    document.addEventListener(
      "securitypolicyviolation",
      ({ effectiveDirective, blockedURI, disposition }) => {
        const isOurs = effectiveDirective === "frame-src" && url.startsWith(blockedURI);
        if (isOurs && disposition === "enforce") this.#receive({ type: "blocked" });
      },
      { signal },
    );
    this.#frame.src = url;
    // Not inside the element, where moving the element would reload it.
    document.documentElement.append(this.#frame);

    let message = await this.#next(LOAD_LIMIT_MS);
    if (message?.type === "loaded") {
      // A frame with no origin has no name but "*".
      this.#frame.contentWindow?.postMessage("", "*", [port2]);
      message = await this.#next(ANSWER_LIMIT_MS);
    }
    if (message?.type === "blocked") return "FrameBlocked";
    return message?.type === "ready" ? undefined : "NoSandbox";
  }

  /**
   * Runs one worker to its end.
   * @param {string} source
   * @returns {Promise<Report>}
   */
  async run(source) {
    this.#channel.port1.postMessage(source);
    const first = await this.#next(LOAD_LIMIT_MS);
    if (first?.type !== "started") {
      // A browser need not say why a worker failed. If a plain one starts, the code is at fault.
      const isSyntax = first && (first.line || (await this.#startsWorkers()));
      return { crash: { ...first, mistake: isSyntax ? "Syntax" : "NoSandbox" } };
    }

    const startedMs = performance.now();
    const report = await this.#next(this.#timeLeftMs);
    this.#timeLeftMs -= performance.now() - startedMs;
    return report ?? { crash: { mistake: "Endless" } };
  }

  /** Ends any worker, and any wait for one. */
  close() {
    this.#closed.abort();
    this.#channel.port1.postMessage("");
    this.#channel.port1.close();
    this.#frame.remove();
    this.#wake();
  }

  async #startsWorkers() {
    this.#channel.port1.postMessage('postMessage({ type: "started" })');
    return (await this.#next(ANSWER_LIMIT_MS))?.type === "started";
  }

  /** @param {unknown} message */
  #receive(message) {
    this.#inbox.push(message);
    this.#wake();
  }

  /**
   * The next message, or nothing if it is late or the sandbox has closed.
   * @param {number} limitMs
   */
  async #next(limitMs) {
    if (this.#inbox.length === 0 && !this.#closed.signal.aborted) {
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      await new Promise((wake) => {
        this.#wake = wake;
        timer = setTimeout(wake, limitMs);
      });
      clearTimeout(timer);
    }
    return this.#closed.signal.aborted ? undefined : this.#inbox.shift();
  }
}
