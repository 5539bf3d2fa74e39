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

/** One function of `__wbg_get_imports`, with its name. */
const IMPORT = /^ {8}(\S+): (function.*?^ {8}\}[^\n]*),$/gms;

/**
 * The glue's functions in the order of the wasm's imports, so that their names need not be sent twice.
 * @param {string} glue
 * @param {Buffer<ArrayBuffer>} wasm
 */
function importsInOrder(glue, wasm) {
  const functions = new Map([...glue.matchAll(IMPORT)].map(([, name, code]) => [name, code]));
  return WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => {
    if (!functions.has(name)) throw new Error(`The import ${name} was not found in wasm-bindgen's glue`);
    return functions.get(name);
  });
}

/**
 * The page fetches and compiles the wasm itself, so this adds `instantiate` in place of wasm-bindgen's loaders.
 * @param {string} glue
 * @param {Buffer<ArrayBuffer>} wasm
 */
export function fitGlue(glue, wasm) {
  const lean = SPARE_PARTS.reduce((text, [part, standIn]) => text.replace(part, standIn), glue);
  return `${lean}
export async function instantiate(module) {
  const functions = [${importsInOrder(lean, wasm).join(",\n")}];
  const imports = WebAssembly.Module.imports(module).map(({ name }, index) => [name, functions[index]]);
  const instance = await WebAssembly.instantiate(module, { "./kawanami_bg.js": Object.fromEntries(imports) });
  __wbg_finalize_init(instance, module);
}`;
}
