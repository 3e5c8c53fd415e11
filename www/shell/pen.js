/** The colours of a picture. `widget.css` gives each one a class of the same name. */
export const INKS = /** @type {const} */ ([
  "background",
  "slow",
  "floor",
  "variable",
  "fixed",
  "text",
  "muted",
  "accent",
  "alert",
]);

/** @typedef {typeof INKS[number]} Ink */

/** Draws on a canvas, in CSS pixels and named inks. */
export class Pen {
  width = 0;
  height = 0;
  pixelRatio = 1;
  font = "";
  colors = /** @type {Record<Ink, string>} */ ({});

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
  }

  /**
   * Fills a rectangle, with its edges on whole device pixels.
   * @param {Ink} ink
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  rect(ink, x, y, width, height) {
    const left = this.#snap(x);
    const top = this.#snap(y);
    this.context.fillStyle = this.colors[ink];
    this.context.fillRect(left, top, this.#snap(x + width) - left, this.#snap(y + height) - top);
  }

  /**
   * @param {Ink} ink
   * @param {number} x The centre.
   * @param {number} y
   * @param {number} radius
   */
  disc(ink, x, y, radius) {
    const { context } = this;
    context.fillStyle = this.colors[ink];
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }

  /**
   * A triangle that points up, with its tip at (x, y).
   * @param {Ink} ink
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  arrow(ink, x, y, size) {
    const { context } = this;
    context.fillStyle = this.colors[ink];
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + size * 0.6, y + size);
    context.lineTo(x - size * 0.6, y + size);
    context.fill();
  }

  /**
   * @param {number} opacity
   * @param {() => void} draw
   */
  faded(opacity, draw) {
    this.context.globalAlpha = opacity;
    draw();
    this.context.globalAlpha = 1;
  }

  /** @param {number} length */
  #snap(length) {
    return Math.ceil(length * this.pixelRatio) / this.pixelRatio;
  }
}
