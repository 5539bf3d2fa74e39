// The two edits to wasm-bindgen's glue that start-up relies on. The build stops if either finds nothing to edit.
import { stop } from "../shell.mjs";

/** @type {[RegExp, string][]} */
const EDITS = [
  // wgpu gets the adapter of www/engine/head-start.ts.
  [/\w+\.requestAdapter\(/, "takeAdapter() ?? $&"],
  // wgpu tries out a half-float canvas, which we never use, and Chromium stops to compile a pipeline for it.
  [/const ret = new OffscreenCanvas\(.*\s+return ret;/, "throw null;"],
];

/** @param {string} glue WebGPU's. */
export function withHeadStart(glue) {
  const edited = EDITS.reduce(
    (text, [part, standIn]) =>
      part.test(text) ? text.replace(part, standIn) : stop(`wasm-bindgen's glue no longer holds ${part}`),
    glue,
  );
  return `import { takeAdapter } from "../engine/head-start.ts";\n${edited}`;
}
