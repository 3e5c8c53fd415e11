import * as bindings from "#wasm/core";
import hex from "#wasm/hex";
import { fromHex } from "../shell/hex.js";

const bytes = fromHex(hex);

// Starts the wasm that is inside this module. Later calls do nothing.
const start = () => bindings.initSync({ module: bytes });

export async function init() {
  start();
}

// The constructors start it too, so that a forgotten `init()` is no puzzling error.

export class FixedClock extends bindings.FixedClock {
  /** @param {number} stepRate */
  constructor(stepRate) {
    start();
    super(stepRate);
  }
}

export class Demo extends bindings.Demo {
  constructor() {
    start();
    super();
  }
}
