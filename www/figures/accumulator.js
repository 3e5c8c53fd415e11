import code from "#snippet/accumulator";
import { Accumulator, Line } from "#wasm";
import { button, slider } from "../shell/controls.js";
import { Diagram, dragging } from "../shell/diagram.js";
import { h } from "../shell/dom.js";
import { clear, inset, Plot, stroke, write } from "../shell/plot.js";

/** @typedef {import("../shell/pen.js").Pen} Pen */

const FRAME_MS = { min: 2, max: 45 };
const MAX_CODE_LINES = 12;
/** Finds each part of the loop in the listing, in any of the lesson's languages. */
const LINE_PATTERNS = { [Line.Add]: /\+=/, [Line.Step]: /while|step\(|-=/, [Line.Draw]: /draw\(/ };
// The tops and bottoms of the three rows.
const FRAMES = [20, 54];
const WAITING = [74, 98];
const STEPS = [118, 152];

/** @extends {Diagram<Accumulator>} */
export class AccumulatorFigure extends Diagram {
  static strings = {
    ...Diagram.strings,
    code,
    real: "Real time, cut into frames (ms)",
    simulated: "Simulated time, cut into steps",
    waiting: "accumulator",
    sum: "{given} ms given = {steps} × {step} ms + {left} ms waiting",
    lineAdd: "Frame {frame} adds its {length} ms.",
    lineStep: "A step takes {step} ms out.",
    lineDraw: "{left} ms is less than a step. Draw.",
    back: "Back",
    next: "Next",
    moment: "Time",
    momentValue: "moment {value} of {last}",
    length: "Length of frame {frame}",
    lengthValue: "{value} ms",
  };

  pictureHeight = 250;
  /** @type {Plot | undefined} */
  #plot;
  /** @type {{ frame: number, startMs: number, plot: Plot } | undefined} */
  #drag;
  /** @type {string[]} The listing from its `frame` function on. */
  #loopLines = [];

  createModel() {
    return new Accumulator();
  }

  configure() {
    const lines = this.text("code").split("\n");
    // The constants above that function are not this picture's.
    const first = lines.findIndex((line) => /\bframe\b/.test(line));
    this.#loopLines = lines.slice(Math.max(first, 0));
  }

  /** @type {Diagram<Accumulator>["text"]} Every string may quote the loop's state. */
  text(key, values) {
    if (!this.started) return super.text(key, values);
    const { givenMs: given, steps, stepMs: step, leftMs: left, frame, framesMs } = this.model;
    const state = { given, steps, step, left, frame: frame + 1, length: framesMs[frame] };
    return super.text(key, { ...state, ...values });
  }

  summary() {
    return `${this.text(`line${Line[this.model.line]}`)} ${this.text("sum")}.`;
  }

  stageView() {
    const pad = h("div", {
      class: "pad",
      ...dragging((x, _, isFirst) => this.#dragTo(x, isFirst)),
    });
    pad.style.height = "80px";
    const listing = Array.from({ length: MAX_CODE_LINES }, (_, row) => {
      const line = () => this.#loopLines[row] ?? "";
      const isRunning = () => LINE_PATTERNS[this.model.line].test(line());
      return h("span", { "aria-current": isRunning }, line);
    });
    return h("div", {}, super.stageView(), pad, h("pre", { part: "code" }, ...listing));
  }

  controlsView() {
    /** @param {number} moment */
    const goTo = (moment) => {
      this.paused = true;
      this.model.moment = Math.max(moment, 0);
    };
    return [
      button(this, "back", () => goTo(this.model.moment - 1)),
      button(this, "next", () => goTo(this.model.moment + 1)),
      h("hr"),
      slider(this, "moment", {
        min: 0,
        max: () => this.model.lastMoment,
        get: () => this.model.moment,
        set: goTo,
        describe: () =>
          this.text("momentValue", {
            value: this.model.moment + 1,
            last: this.model.lastMoment + 1,
          }),
      }),
      slider(this, "length", {
        ...FRAME_MS,
        get: () => this.model.framesMs[this.model.frame],
        set: (lengthMs) => this.#resize(this.model.frame, lengthMs),
      }),
    ];
  }

  /**
   * @param {number} frame
   * @param {number} lengthMs
   */
  #resize(frame, lengthMs) {
    this.paused = true;
    this.model.resizeFrame(frame, lengthMs);
  }

  /** When each frame ends. */
  get #endsMs() {
    let endMs = 0;
    return [...this.model.framesMs].map((lengthMs) => (endMs += lengthMs));
  }

  /**
   * @param {number} x
   * @param {boolean} isFirst
   */
  #dragTo(x, isFirst) {
    const plot = this.#plot;
    if (isFirst && plot) {
      const distances = this.#endsMs.map((endMs) => Math.abs(plot.x(endMs) - x));
      const frame = distances.indexOf(Math.min(...distances));
      // Keep this scale for the whole drag, or a growing axis would move under the pointer.
      this.#drag = { frame, startMs: this.#endsMs[frame - 1] ?? 0, plot };
    } else if (this.#drag) {
      const { frame, startMs, plot } = this.#drag;
      const wantedMs = Math.round(plot.valueAt(x) - startMs);
      const lengthMs = Math.min(Math.max(wantedMs, FRAME_MS.min), FRAME_MS.max);
      this.act("length", lengthMs, () => this.#resize(frame, lengthMs));
    }
  }

  /** @param {Pen} pen */
  draw(pen) {
    const box = clear(pen);
    const endsMs = this.#endsMs;
    const area = inset(box, { right: 4 });
    const plot = new Plot(pen, area, {
      across: [0, Math.max(90, ...endsMs)],
      down: [0, area.height],
    });
    this.#plot = plot;

    write(pen, this.text("real"), box.x, plot.y(6), { ink: "variable", bold: true });
    write(pen, this.text("simulated"), box.x, plot.y(166), { ink: "fixed", bold: true });
    this.#drawSteps(plot, endsMs);
    this.#drawFrames(plot, endsMs);
    this.#drawAccumulator(plot);
    const line = this.text(`line${Line[this.model.line]}`);
    write(pen, line, box.x, plot.y(198), { ink: "text", bold: true });
    write(pen, this.text("sum"), box.x, plot.y(218), { ink: "text" });
  }

  /**
   * @param {Plot} plot
   * @param {number[]} endsMs
   */
  #drawFrames(plot, endsMs) {
    this.model.framesMs.forEach((lengthMs, frame) => {
      const endMs = endsMs[frame];
      drawSpan(plot, "variable", [endMs - lengthMs, endMs], FRAMES, frame <= this.model.frame);
      // A handle, to show that the end can be dragged.
      plot.pen.rect("text", plot.x(endMs) - 2, plot.y(FRAMES[0] + 9), 3, 16);
    });
  }

  /**
   * Each step hangs by a thread from the frame that ran it.
   * @param {Plot} plot
   * @param {number[]} endsMs
   */
  #drawSteps(plot, endsMs) {
    const { stepMs, steps, stepFrames } = this.model;
    stepFrames.forEach((frame, step) => {
      drawSpan(plot, "fixed", [step * stepMs, (step + 1) * stepMs], STEPS, step < steps);
      const thread = [endsMs[frame], FRAMES[1], (step + 0.5) * stepMs, STEPS[0]];
      if (step < steps) plot.pen.faded(0.6, () => plot.line("fixed", thread, { width: 1 }));
    });
  }

  /**
   * The accumulator is the gap between where the steps end and where the frames end.
   * @param {Plot} plot
   */
  #drawAccumulator(plot) {
    const { pen } = plot;
    const { givenMs, leftMs } = this.model;
    const [left, right] = [plot.x(givenMs - leftMs), plot.x(givenMs)];
    /** @param {CanvasRenderingContext2D} context */
    const guides = (context) => {
      context.moveTo(right, plot.y(FRAMES[1]));
      context.lineTo(right, plot.y(WAITING[1]));
      context.moveTo(left, plot.y(WAITING[0]));
      context.lineTo(left, plot.y(STEPS[1]));
    };
    stroke(pen, "accent", guides, { width: 1 });
    drawSpan(plot, "accent", [givenMs - leftMs, givenMs], WAITING, true);
    const fitsRight = right < pen.width - 110;
    const y = plot.y((WAITING[0] + WAITING[1]) / 2);
    const align = fitsRight ? "left" : "right";
    write(pen, this.text("waiting"), fitsRight ? right + 6 : left - 6, y, {
      ink: "accent",
      bold: true,
      align,
    });
  }
}

/**
 * A stretch of time, with its length written on it. What has not happened yet is faint.
 * @param {Plot} plot
 * @param {import("../shell/pen.js").Ink} ink
 * @param {number[]} times
 * @param {number[]} row
 * @param {boolean} hasHappened
 */
function drawSpan(plot, ink, [startMs, endMs], [top, bottom], hasHappened) {
  const { pen } = plot;
  pen.faded(hasHappened ? 1 : 0.16, () => plot.block(ink, startMs, endMs, top, bottom));
  const label = `${endMs - startMs}`;
  if (plot.x(endMs) - plot.x(startMs) < 9 * label.length) return;
  const [x, y] = [plot.x((startMs + endMs) / 2) - 1, plot.y((top + bottom) / 2)];
  write(pen, label, x, y, {
    ink: hasHappened ? "background" : "muted",
    align: "center",
    bold: hasHappened,
  });
}
