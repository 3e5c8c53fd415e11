// Builds dist. Run it through build.sh, which puts the toolchain on PATH.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle.js";
import { buildExercises } from "./exercises.js";
import { assembleLesson } from "./lesson.js";
import { describePackage } from "./package.js";
import { buildWasm } from "./wasm.js";

mkdirSync("dist", { recursive: true });
await bundle("core", { wasm: buildWasm("core", "core-js,bare", 3), module: true });
await bundle("timestep-balls", { wasm: buildWasm("balls", "balls,bare", "z") });
const lessonWasm = buildWasm("lesson", "lesson,bare", "s");
await bundle("timestep", { wasm: lessonWasm });
await buildExercises();
describePackage();

const lesson = await assembleLesson(lessonWasm);
if (process.argv.includes("--check") && lesson !== readFileSync("index.html", "utf8")) {
  console.error("error: index.html is out of date. Run ./build.sh, and commit the result.");
  process.exit(1);
}
writeFileSync("index.html", lesson);
writeFileSync("dist/index.html", lesson.replace('src="dist/', 'src="'));
