import { Integrator, maxRate, minRate, Peaks, Rate } from "#wasm";
import { choice, property, slider } from "../shell/controls.js";
import { Diagram, dragging } from "../shell/diagram.js";
import { h } from "../shell/dom.js";
import { clear, inset, Plot, write } from "../shell/plot.js";
import { RATE_STRINGS } from "../shell/rates.js";

const CURSOR_STEP = 0.5;

/** @extends {Diagram<Peaks>} */
export class PeaksFigure extends Diagram {
  static strings = {
    ...Diagram.strings,
    ...RATE_STRINGS,
    table: "The ball’s y at the top of its first bounce",
    frames: "Frames a second",
    axis: "Top of the bounce (smaller y is higher)",
    truth: "A real ball: {value}",
    reading: "{name}: {value}",
    integrator: "How a step moves the ball",
    integratorExplicit: "Explicit Euler",
    integratorSemiImplicit: "Semi-implicit Euler",
    integratorExact: "Exact",
    summary: "At {rate} frames a second, orange peaks at {variable} and green at {fixed}.",
  };

  pictureHeight = 340;
  /** @type {{ integrator: Integrator, variable: Float32Array, fixed: Float32Array } | undefined} */
  #curves;
  /** @type {Plot | undefined} */
  #plot;

  createModel() {
    return new Peaks();
  }

  configure() {
    const { model } = this;
    const { integrator } = model;
    if (this.#curves?.integrator === integrator) return;
    this.#curves = { integrator, variable: model.curve(false), fixed: model.curve(true) };
  }

  summary() {
    const rate = this.model.frameRate;
    const [variable, fixed] = [this.#peak(false, rate), this.#peak(true, rate)];
    return this.text("summary", { rate, variable, fixed });
  }

  /**
   * @param {boolean} fixed
   * @param {number} frameRate
   */
  #peak(fixed, frameRate) {
    return this.model.roundedPeak(fixed, frameRate).toFixed(1);
  }

  stageView() {
    const pad = h("div", { class: "pad", ...dragging((x) => this.#moveCursor(x)) });
    pad.style.height = "100%";
    const chart = super.stageView();
    chart.append(pad);
    return h("div", {}, this.#tableView(), chart);
  }

  #tableView() {
    const headings = ["frames", "variable", "fixed"].map((key) =>
      h("th", { scope: "col", class: key }, () => this.text(key)),
    );
    const rows = [...Peaks.tableFrameRates()].map((rate) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, `${rate}`),
        h("td", { class: "variable" }, () => this.#peak(false, rate)),
        h("td", { class: "fixed" }, () => this.#peak(true, rate)),
      ),
    );
    const caption = h("caption", {}, () => this.text("table"));
    const head = h("thead", {}, h("tr", {}, ...headings));
    return h("table", { part: "table" }, caption, head, h("tbody", {}, ...rows));
  }

  controlsView() {
    const range = { min: minRate(Rate.Frame), max: maxRate(Rate.Frame), step: CURSOR_STEP };
    return [
      slider(this, "frameRate", { ...range, ...property(() => this.model, "frameRate") }),
      choice(this, "integrator", Integrator, this.setting("integrator")),
    ];
  }

  /** @param {number} x */
  #moveCursor(x) {
    if (!this.#plot) return;
    const wanted = Math.round(this.#plot.valueAt(x) / CURSOR_STEP) * CURSOR_STEP;
    const rate = Math.min(Math.max(wanted, minRate(Rate.Frame)), maxRate(Rate.Frame));
    this.act("frameRate", rate, () => (this.model.frameRate = rate));
  }

  /** @param {import("../shell/pen.js").Pen} pen */
  draw(pen) {
    const { integrator, frameRate } = this.model;
    const gainsHeight = integrator === Integrator.Explicit;
    const across = [minRate(Rate.Frame), maxRate(Rate.Frame)];
    const down = gainsHeight ? [-400, 130] : [40, 200];
    const box = clear(pen);
    const area = inset(box, { left: 32, top: 22, bottom: 36 });
    const plot = new Plot(pen, area, { across, down, logarithmic: true });
    this.#plot = plot;

    write(pen, this.text("axis"), box.x, box.y + 4);
    plot.rowLines(gainsHeight ? [-400, -300, -200, -100, 0] : [80, 120, 160, 200]);
    plot.columnLabels([5, 10, 20, 30, 60, 120, 240]);
    write(pen, this.text("frames"), area.x + area.width / 2, plot.bottom + 32, { align: "center" });

    const truth = Peaks.truePeak();
    plot.line("text", [across[0], truth, across[1], truth], { width: 1, dashed: true });
    const truthY = plot.y(truth) + (gainsHeight ? 12 : -10);
    write(pen, this.text("truth", { value: truth }), plot.right, truthY, { align: "right" });
    pen.rect("accent", plot.x(frameRate), area.y, 1, area.height);

    const readingsY = gainsHeight ? area.y + 18 : plot.bottom - 40;
    /** @type {const} */ (["variable", "fixed"]).forEach((ink, row) => {
      const peak = this.#peak(ink === "fixed", frameRate);
      // A hairline keeps the teeth apart, and is many times quicker to paint.
      plot.line(ink, this.#curves?.[ink] ?? [], { width: ink === "fixed" ? 2.5 : 1 });
      plot.dots(ink, [frameRate, Number(peak)], 5);
      const reading = this.text("reading", { name: this.text(ink), value: peak });
      write(pen, reading, plot.right - 6, readingsY + 20 * row, {
        ink,
        align: "right",
        bold: true,
      });
    });
  }
}
