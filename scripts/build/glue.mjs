// Fits wasm-bindgen's glue to the page: the first frame waits for every byte of it.

/**
 * What the glue holds for cases that cannot arise here, and what stands in its place.
 * @type {[RegExp, string][]}
 */
const SPARE_PARTS = [
  // Every browser that we support has these.
  [/\(typeof FinalizationRegistry === 'undefined'\)/g, "false"],
  [/!\('encodeInto' in cachedTextEncoder\)/, "false"],
  // The page calls `free` itself.
  [/^if \(Symbol\.dispose\).*/gm, ""],
  // Compressed formats end the list of WebGPU's. No texture is downloaded, so none is compressed.
  [/, "bc1-rgba-unorm".*\]/, "]"],
  // Rust prints no JavaScript value but errors, which can print themselves.
  [/= debugString\(/, "= String("],
  // wgpu tries out a half-float canvas, which we never use, and Chromium stops to compile a pipeline for it.
  [/const ret = new OffscreenCanvas\(.*\s+return ret;/, "throw null;"],
];

/**
 * The page fetches and compiles the wasm itself, so this adds `instantiate` in place of wasm-bindgen's loaders.
 * wgpu gets the adapter that `takeAdapter` gives, if it gives one.
 * @param {string} glue
 */
export function fitGlue(glue) {
  const lean = SPARE_PARTS.reduce((text, [part, standIn]) => text.replace(part, standIn), glue);
  return `${lean.replace(/\w+\.requestAdapter\(/, "takeAdapter() ?? $&")}
let takeAdapter;
export async function instantiate(module, adapterSource) {
  takeAdapter = adapterSource;
  __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
}`;
}
