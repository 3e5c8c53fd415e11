/**
 * The bytes of a wasm module that the build has written into a script.
 * @param {string} hex
 */
export function fromHex(hex) {
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    // "a" comes 49 after "0", so the remainder by 39 is the digit.
    bytes[i] = ((hex.charCodeAt(2 * i) - 48) % 39) * 16 + ((hex.charCodeAt(2 * i + 1) - 48) % 39);
  }
  return bytes;
}
