import { Change } from "#wasm";
import { button, pauseButton } from "./controls.js";
import { h } from "./dom.js";
import { setRunning } from "./scheduler.js";
import { Surface } from "./surface.js";
import { wasmFailure } from "./wasm.js";
import { Widget } from "./widget.js";

// Numbers in text are refreshed this often, even when the model reports only motion.
const TEXT_REFRESH_MS = 1000;
// A figure that has played for less may not have made its point yet.
const WARM_UP_MS = 4000;

/**
 * A figure's Rust half.
 * @typedef {object} Model
 * @property {(frameMs: number) => Change} [step] A still figure has none.
 * @property {() => void} [preview]
 * @property {() => void} reset
 * @property {() => void} free
 */

/**
 * A picture of a Rust model, with controls. It runs only while it can be seen.
 * A figure supplies `createModel`, `draw` and `summary`, and usually `controlsView`.
 * @template {Model} M
 */
export class Figure extends Widget {
  /** Alive between `start` and `stop`. */
  model = /** @type {M} */ (/** @type {unknown} */ (undefined));
  /** A dragged slider redraws just before each frame, so that frame need not draw again. */
  drewForDrag = false;
  /** @type {Surface | undefined} */
  #surface;
  #onScreen = false;
  #watching = false;
  #needsPreview = false;
  #owesDrawing = false;
  #playedMs = 0;
  #textDueMs = 0;
  #visibility = new IntersectionObserver((entries) => {
    this.#onScreen = Boolean(entries.at(-1)?.isIntersecting);
    this.#schedule();
  });

  constructor() {
    super();
    this.paused = this.#needsPreview = matchMedia("(prefers-reduced-motion)").matches;
  }

  /** Made on first use, so that defining the tags stays cheap. */
  get surface() {
    this.#surface ??= new Surface(() => this.#draw());
    return this.#surface;
  }

  /** @returns {M} */
  createModel() {
    throw TypeError("A figure must make its model");
  }

  /** Follows the element's properties and settings. It runs before each refresh, not each frame. */
  configure() {}

  /** @param {import("./pen.js").Pen} _pen */
  draw(_pen) {}

  /**
   * Draws a frame in which things have only moved. A figure may do less here than in `draw`.
   * @param {import("./pen.js").Pen} pen
   */
  drawMotion(pen) {
    this.draw(pen);
  }

  /** @returns {HTMLElement} */
  stageView() {
    const label = () => this.summary();
    return h("div", { part: "stage", role: "img", "aria-label": label }, ...this.surface.nodes);
  }

  /** @returns {Node[]} */
  controlsView() {
    return [];
  }

  /** Skips to a moment that makes the point without motion. */
  preview() {
    this.model.preview?.();
  }

  /** Starts again, with the same settings. */
  reset() {
    if (!this.started) return;
    this.model.reset();
    this.refresh();
  }

  view() {
    const playback = this.model.step
      ? [pauseButton(this), button(this, "reset", () => this.reset())]
      : [];
    const controls = h("div", { part: "controls" }, ...playback, ...this.controlsView());
    return [h("div", { part: "frame" }, this.stageView(), controls)];
  }

  start() {
    const failure = wasmFailure();
    if (failure) throw failure;
    this.model = this.createModel();
    this.#playedMs = this.#textDueMs = 0;
    this.configure();
    if (this.#needsPreview && this.paused) this.preview();
    addEventListener("beforeprint", this.#beforePrint);
    this.#visibility.observe(this);
  }

  stop() {
    this.#onScreen = this.#watching = false;
    this.#schedule();
    removeEventListener("beforeprint", this.#beforePrint);
    this.#visibility.disconnect();
    this.surface.unwatch();
    this.model.free();
  }

  /** The picture comes first, here and in frames: after a change of text it would force a layout. */
  refresh() {
    this.configure();
    this.#schedule();
    if (this.#watching) this.#draw();
    super.refresh();
    if (this.#watching || !this.hasUpdated) return;
    this.#watching = true;
    this.surface.watch();
  }

  #schedule() {
    const moves = this.started && this.#onScreen && !this.paused && Boolean(this.model.step);
    setRunning(this.#onFrame, moves);
  }

  #draw() {
    this.#owesDrawing = false;
    if (this.started && this.surface.pen.width) this.draw(this.surface.pen);
  }

  /** @param {Change | undefined} change */
  #drawFrame(change) {
    const { pen } = this.surface;
    if (this.drewForDrag) this.#owesDrawing = change !== Change.Nothing;
    else if (change === Change.Everything || this.#owesDrawing) this.#draw();
    else if (change === Change.Motion && pen.width) this.drawMotion(pen);
    this.drewForDrag = false;
  }

  #beforePrint = () => {
    if (this.#playedMs > WARM_UP_MS) return;
    this.preview();
    this.refresh();
  };

  /** @param {number} frameMs */
  #onFrame = (frameMs) => {
    try {
      const change = this.model.step?.(frameMs);
      this.#playedMs += frameMs;
      this.#drawFrame(change);
      if (change === Change.Everything || this.#playedMs > this.#textDueMs) {
        this.#textDueMs = this.#playedMs + TEXT_REFRESH_MS;
        super.refresh();
      }
    } catch (error) {
      this.fail(error);
    }
  };
}
