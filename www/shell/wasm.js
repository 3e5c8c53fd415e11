import { initSync } from "#wasm";
import hex from "#wasm/hex";
import { fromHex } from "./hex.js";

/** @type {{ failure?: unknown } | undefined} */
let outcome;

/**
 * Starts the wasm that is inside this script, once. Being synchronous, it leaves no race to lose.
 * @returns {unknown} Why it could not start, if it could not.
 */
export function startWasm() {
  if (outcome) return outcome.failure;
  outcome = {};
  try {
    initSync({ module: fromHex(hex) });
  } catch (error) {
    outcome.failure = error;
  }
  return outcome.failure;
}
