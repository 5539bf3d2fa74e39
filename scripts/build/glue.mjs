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
];

/**
 * The page fetches and compiles the wasm itself, so this adds `instantiate` in place of wasm-bindgen's loaders.
 * @param {string} glue
 */
export function fitGlue(glue) {
  const lean = SPARE_PARTS.reduce((text, [part, standIn]) => text.replace(part, standIn), glue);
  return `${lean}
export async function instantiate(module) {
  __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
}`;
}
