// Has the browser lay the lesson out piece by piece as it reads it. Left to the end, that is one
// task which holds up a slow phone for a fifth of a second. `content-visibility` is no help:
// Chromium lays out every hidden part that has a form control as soon as parsing ends.

const PIECE_STARTS = /<(main|section|h3|footer|timestep-|\w+ class="(predict|snippet|programs)")/g;
// Reading a position forces a layout, and after a script the parser lets other work in.
const LAY_OUT = "<script>document.body.offsetTop</script>";
// The end of parsing waits for a module, so its work is not added to the last piece's.
const BREAK = '<script type="module">0</script>';

/** @param {string} page */
export function layOutInPieces(page) {
  return page.replace(PIECE_STARTS, `${LAY_OUT}$&`).replace("</footer>", `$&${BREAK}`);
}
