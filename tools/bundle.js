// Bundles one entry of www/entries into dist, with its wasm inside.

import { readFileSync, writeFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { readSnippet } from "./snippets.js";

/** @type {esbuild.Plugin} */
const inlineAssets = {
  name: "inline-assets",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: minifyCss(readFileSync(path, "utf8")),
      loader: "text",
    }));
    build.onResolve({ filter: /^#snippet\// }, ({ path }) => ({ path, namespace: "snippet" }));
    build.onLoad({ filter: /./, namespace: "snippet" }, ({ path }) => ({
      contents: readSnippet("js", path.replace("#snippet/", "")),
      loader: "text",
    }));
    // Hex keeps each byte apart, so gzip finds the repeats that base64 would hide: 900 bytes less
    // for the demo than esbuild's own binary loader.
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: readFileSync(path, "hex"),
      loader: "text",
    }));
  },
};

/** @param {string} css */
export function minifyCss(css) {
  return esbuild.transformSync(css, { loader: "css", minify: true }).code.trim();
}

// A classic script that does nothing where there is no DOM, as in server rendering. Its first
// line has V8 compile it all in the background as it arrives, not function by function on the page.
const CLASSIC = {
  banner: { js: '//# allFunctionsCalledOnLoad\nglobalThis.customElements&&(()=>{"use strict";' },
  footer: { js: "})();" },
};

/**
 * @param {string} name
 * @param {{ wasm?: { bindings: string, bytes: string }, module?: boolean }} options
 */
export async function bundle(name, { wasm, module } = {}) {
  const { metafile } = await esbuild.build({
    entryPoints: [`www/entries/${name}.js`],
    outdir: "dist",
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: "es2022",
    legalComments: "none",
    logLevel: "warning",
    // Without the paths that are there for the type checker.
    tsconfigRaw: {},
    // CodeMirror makes one as it loads, which is slow, for commands that the editor does not have.
    define: { "Intl.Segmenter": "undefined" },
    alias: wasm && {
      "#wasm": wasm.bindings,
      "#wasm/core": wasm.bindings,
      "#wasm/check": wasm.bindings,
      "#wasm/hex": wasm.bytes,
    },
    plugins: [inlineAssets],
    ...(module ? {} : CLASSIC),
  });
  writeFileSync(`target/${name}.meta.json`, JSON.stringify(metafile));
}
