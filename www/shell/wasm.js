import { initSync } from "#wasm";
import hex from "#wasm/hex";
import { fromHex } from "./hex.js";

let hasTried = false;
/** @type {unknown} */
let failure;

/** Starts the wasm that is inside this script, once. Being synchronous, it leaves no race to lose. */
export function startWasm() {
  if (hasTried) return;
  hasTried = true;
  try {
    initSync({ module: fromHex(hex) });
  } catch (error) {
    failure = error;
  }
}

/** Why the wasm cannot start, if it cannot. Otherwise it is running by the time this returns. */
export function wasmFailure() {
  startWasm();
  return failure;
}
