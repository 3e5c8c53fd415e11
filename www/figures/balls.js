import { unsafeCSS } from "@lit/reactive-element";
import { Balls, ballSize, defaultStepRate, floorY, isRate, maxRate, minRate, Rate } from "#wasm";
import { checkbox, property } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { Figure } from "../shell/figure.js";
import { frameRateSlider, RATE_STRINGS, stepRateSlider } from "../shell/rates.js";
import { wasmFailure } from "../shell/wasm.js";
import styles from "./balls.css";

/** @typedef {import("../shell/pen.js").Pen} Pen */

const SCENE_WIDTH = 640;
const VARIABLE_LEFT = 180;
const FIXED_LEFT = 420;
const MARK_SPACING = 23;

const FLAG = { type: Boolean, reflect: true };

/** @extends {Figure<Balls>} */
export class BallsFigure extends Figure {
  static properties = {
    slow: FLAG,
    interpolate: FLAG,
    controls: FLAG,
    stepRate: { attribute: "step-rate", reflect: true, useDefault: true },
    frameRate: { attribute: "frame-rate", reflect: true },
  };
  static styles = [Figure.styles, unsafeCSS(styles)];
  static strings = {
    ...Figure.strings,
    ...RATE_STRINGS,
    variable: "By the frame",
    fixed: "By fixed steps",
    hint: "Click to slow down",
    slowHint: "Click to speed up",
    putBack: "Orange lost its height, so it was put back ({count}×)",
    bothPutBack: "Green lost its height, so both were put back ({count}×)",
    peak: "peak {value}",
    interpolate: "Interpolate",
    summary: "Two bouncing balls, at full speed.",
    slowSummary: "Two bouncing balls, on a slow computer.",
    peaks: "The last bounces ended this far from the top: orange {variable}, green {fixed}.",
  };

  /** @type {Partial<Record<Rate, number>>} The rates that have been set. */
  #rates = {};
  /** @type {ReturnType<BallsFigure["snapshot"]> | undefined} */
  #finalState;
  // In scene units, from Rust.
  #size = 0;
  #floorY = 0;

  constructor() {
    super();
    this.slow = this.interpolate = this.controls = false;
  }

  /** @returns {number} */
  get stepRate() {
    return this.#rates[Rate.Step] ?? (wasmFailure() ? Number.NaN : defaultStepRate());
  }

  set stepRate(value) {
    this.#setRate(Rate.Step, "step-rate", value);
  }

  get frameRate() {
    return this.#rates[Rate.Frame];
  }

  set frameRate(value) {
    this.#setRate(Rate.Frame, "frame-rate", value);
  }

  get state() {
    return this.started ? this.snapshot() : this.#finalState;
  }

  snapshot() {
    const { variableY, fixedY, steps } = this.model;
    return { variableY, fixedY, steps, slow: this.slow };
  }

  /**
   * @param {Rate} rate
   * @param {string} attribute
   * @param {unknown} value A number, an attribute's text, or nothing for the default.
   */
  #setRate(rate, attribute, value) {
    if (value == null || wasmFailure()) this.#rates[rate] = undefined;
    else if (isRate(rate, Number(value))) this.#rates[rate] = Number(value);
    else {
      const range = `${rate === Rate.Step ? "whole " : ""}number from ${minRate(rate)} to ${maxRate(rate)}`;
      console.warn(`<timestep-balls> ignored ${attribute}="${value}": it must be a ${range}.`);
    }
  }

  createModel() {
    this.#size = ballSize();
    this.#floorY = floorY();
    return new Balls();
  }

  configure() {
    this.model.configure(this.slow, this.interpolate, this.stepRate, this.frameRate);
  }

  stop() {
    this.#finalState = this.snapshot();
    super.stop();
  }

  summary() {
    const [variable, fixed] = [this.#lastPeak(false), this.#lastPeak(true)];
    const peaks = variable && fixed ? this.text("peaks", { variable, fixed }) : "";
    return `${this.text(this.slow ? "slowSummary" : "summary")} ${peaks}`;
  }

  /** @param {boolean} fixed */
  #lastPeak(fixed) {
    return this.model.peak(fixed, 0)?.toFixed(1);
  }

  stageView() {
    /** @type {(part: string, text: () => string) => Node} */
    const label = (part, text) => h("span", { part: `label ${part}` }, text);
    return h(
      "button",
      {
        part: "stage",
        "aria-pressed": () => Boolean(this.slow),
        "aria-description": () => this.summary(),
        onclick: () => this.act("slow", !this.slow, (slow) => (this.slow = slow)),
      },
      ...this.surface.nodes,
      label("hint", () => this.text(this.slow ? "slowHint" : "hint")),
      label("rate", () => {
        const value = this.model.framesPerSecond;
        return value ? this.text("frameRateValue", { value }) : "";
      }),
      label("name variable", () => this.text("variable")),
      label("name fixed", () => this.text("fixed")),
      ...["variable", "fixed"].map((ball) =>
        label(`peak ${ball}`, () => {
          const value = this.controls && this.#lastPeak(ball === "fixed");
          return value ? this.text("peak", { value }) : "";
        }),
      ),
      label("notice", () => {
        const { justPutBack, putBacks: count } = this.model;
        return justPutBack ? this.text(justPutBack > 1 ? "bothPutBack" : "putBack", { count }) : "";
      }),
    );
  }

  controlsView() {
    return [
      checkbox(
        this,
        "interpolate",
        property(() => this, "interpolate"),
      ),
      h("hr"),
      frameRateSlider(this, {
        get: () => this.frameRate,
        // Slow mode would override the reader's choice.
        set: (frameRate) => Object.assign(this, { frameRate, slow: false }),
      }),
      stepRateSlider(
        this,
        property(() => this, "stepRate"),
      ),
    ];
  }

  /** @param {Pen} pen */
  draw(pen) {
    const scale = pen.width / SCENE_WIDTH;
    pen.rect(this.#background, 0, 0, pen.width, pen.height);
    pen.rect("floor", 0, this.#floorY * scale, pen.width, pen.height);
    this.#drawPeaks(pen, "variable", VARIABLE_LEFT);
    this.#drawPeaks(pen, "fixed", FIXED_LEFT);
    this.drawMotion(pen);
  }

  /** @param {Pen} pen */
  drawMotion(pen) {
    this.#drawBall(pen, "variable", VARIABLE_LEFT, this.model.variableY);
    this.#drawBall(pen, "fixed", FIXED_LEFT, this.model.drawnFixedY);
  }

  get #background() {
    return this.slow ? "slow" : "background";
  }

  /**
   * Repaints only the ball's own lane, which nothing else enters.
   * @param {Pen} pen
   * @param {"variable" | "fixed"} ink
   * @param {number} left
   * @param {number} y
   */
  #drawBall(pen, ink, left, y) {
    const scale = pen.width / SCENE_WIDTH;
    const radius = (this.#size / 2) * scale;
    const x = left * scale + radius;
    pen.rect(this.#background, x - radius - 2, 0, 2 * radius + 4, this.#floorY * scale);
    // One long frame can throw the ball out of the scene.
    if (y * scale < -radius) pen.arrow(ink, x, 2, radius);
    else pen.disc(ink, x, y * scale + radius, radius);
  }

  /**
   * The newest peak is beside the ball, and older ones fade away to the left.
   * @param {Pen} pen
   * @param {"variable" | "fixed"} ink
   * @param {number} left
   */
  #drawPeaks(pen, ink, left) {
    const scale = pen.width / SCENE_WIDTH;
    for (let age = 0; ; age++) {
      const peakY = this.model.peak(ink === "fixed", age);
      if (peakY === undefined) return;
      const x = (left - 5 - (age + 1) * MARK_SPACING) * scale;
      const y = Math.max(peakY, 0) * scale;
      pen.faded(1 - age / 10, () => pen.rect(ink, x, y - 1, (MARK_SPACING - 5) * scale, 3));
    }
  }
}
