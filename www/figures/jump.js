import { Jump, minRate, Rate } from "#wasm";
import { slider } from "../shell/controls.js";
import { Diagram } from "../shell/diagram.js";
import { cells, clear, inset, Plot, write } from "../shell/plot.js";
import { RATE_STRINGS } from "../shell/rates.js";

const JUMPER_SIZE = 12;
const WORLD_WIDTH = 170;

/** @extends {Diagram<Jump>} */
export class JumpFigure extends Diagram {
  static strings = {
    ...Diagram.strings,
    slowFrameRate: "Slow computer",
    slowFrameRateValue: RATE_STRINGS.frameRateValue,
    lands: "✓ lands",
    misses: "✗ misses",
    top: "{value} high",
    summary:
      "By the frame, the fast computer {0} and the slow one {1}. " +
      "By fixed steps, the fast one {2} and the slow one {3}.",
  };

  pictureHeight = 420;

  createModel() {
    return new Jump();
  }

  summary() {
    return this.text(
      "summary",
      Object.fromEntries([0, 1, 2, 3].map((run) => [run, this.#outcome(run)])),
    );
  }

  /** @param {number} run */
  #outcome(run) {
    return this.text(this.model.lands(run) ? "lands" : "misses");
  }

  controlsView() {
    const range = { min: minRate(Rate.Frame), max: 25 };
    return [slider(this, "slowFrameRate", { ...range, ...this.setting("slowFrameRate") })];
  }

  /** @param {import("../shell/pen.js").Pen} pen */
  draw(pen) {
    const { model } = this;
    const [edge, height] = Jump.platform();
    cells(clear(pen), { rows: 2, columns: 2, gap: 16 }).forEach((box, run) => {
      const ink = run < 2 ? "variable" : "fixed";
      const maxWidth = box.width;
      write(pen, this.text(ink), box.x, box.y + 6, { ink, bold: true, maxWidth });
      const rate = this.text("slowFrameRateValue", { value: model.frameRate(run) });
      write(pen, rate, box.x, box.y + 24, { maxWidth });

      const area = inset(box, { top: 40, left: JUMPER_SIZE });
      const plot = new Plot(pen, area, { across: [0, WORLD_WIDTH], down: [140, -3] });
      pen.rect("floor", box.x, plot.y(0), box.width, 3);
      plot.block("floor", edge, WORLD_WIDTH, height, 0);
      plot.line("muted", [0, height, edge, height], { width: 1, dashed: true });

      pen.faded(0.7, () => plot.dots(ink, model.path(run), run % 2 ? 2.5 : 1));
      const [x, y] = model.jumper(run);
      pen.rect(ink, plot.x(x) - JUMPER_SIZE, plot.y(y) - JUMPER_SIZE, JUMPER_SIZE, JUMPER_SIZE);

      // Clear of the dots that slide down the wall.
      const [left, right] = [plot.x(edge) + 8, plot.right - 4];
      const middle = (left + right) / 2;
      /** @type {Parameters<typeof write>[4]} */
      const style = { ink: "text", align: "center", maxWidth: right - left };
      write(pen, this.#outcome(run), middle, plot.y(height / 2) - 9, { ...style, bold: true });
      const top = this.text("top", { value: model.top(run).toFixed() });
      write(pen, top, middle, plot.y(height / 2) + 9, style);
    });
  }
}
