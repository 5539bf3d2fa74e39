// wasm-bindgen ends some 300 names with a hash, which gzip cannot shrink and which stands in both the
// wasm and its glue. This numbers them instead. Binaryen's pass for the job would rename every export,
// `memory` among them, which profilers look for.
import { leb128, SECTION, withCount, withLength, withSection } from "./wasm-file.mjs";

const HASHED_NAME = /\b(?:__wbg_|__wbindgen_|wasm_bindgen_)\w*[0-9a-f]{16}\w*/g;
/** The glue's object of imports, from its first function to the name of its module. */
const IMPORT_OBJECT = /const import0 = \{\s+__proto__: null,\n(.*?)\n {4}\};.*?"[^"]+": import0/s;
const IMPORT_ENTRY = /^ {8}(\w+): (function.*?^ {8}\}[^\n]*),$/gms;

/** @typedef {{ wasm: Buffer, glue: string }} Engine */

/** @param {string} text */
const nameOf = (text) => withLength(Buffer.from(text));

/**
 * @param {Buffer} wasm
 * @param {number} id The section of imports, which must all be functions, or that of exports.
 * @param {(name: string) => string | undefined} rename An entry that gets no name is dropped.
 */
function renameInSection(wasm, id, rename) {
  const isImport = id === SECTION.imports;
  return withSection(wasm, id, (section) => {
    const entries = Array.from({ length: section.number() }, () => {
      if (isImport) section.block();
      const [name, kind, index] = [String(section.block()), section.number(), section.number()];
      if (isImport && kind !== 0) throw new Error(`The import ${name} is not a function`);
      const [module, renamed] = [isImport ? [nameOf("")] : [], rename(name)];
      return renamed === undefined
        ? []
        : [Buffer.concat([...module, nameOf(renamed), leb128(kind), leb128(index)])];
    });
    return withCount(entries.flat());
  });
}

/**
 * The linker exports more than the glue uses, such as the functions of `host_math.rs`.
 * @param {Engine} engine
 */
export function withoutSpareExports({ wasm, glue }) {
  const used = new Set(glue.match(/(?<=\bwasm\.)\w+/g));
  return renameInSection(wasm, SECTION.exports, (name) => (used.has(name) ? name : undefined));
}

/**
 * The imports become an array, which holds each function once, and only if the wasm calls it.
 * @param {Engine} engine
 * @returns {Engine}
 */
function numberImports({ wasm, glue }) {
  const entries = IMPORT_OBJECT.exec(glue)?.[1]?.matchAll(IMPORT_ENTRY) ?? [];
  const functions = new Map([...entries].map(([, name, code]) => [name, code]));
  /** @type {string[]} */
  const used = [];
  const renamed = renameInSection(wasm, SECTION.imports, (name) => {
    const code = functions.get(name);
    if (!code) throw new Error(`The glue has no function for the import ${name}`);
    if (!used.includes(code)) used.push(code);
    return String(used.indexOf(code));
  });
  return { wasm: renamed, glue: glue.replace(IMPORT_OBJECT, () => `return { "": [${used.join()}]`) };
}

/**
 * @param {Engine} engine
 * @returns {Engine}
 */
export function shortenHashedNames(engine) {
  const { wasm, glue } = numberImports(engine);
  const names = [...new Set(glue.match(HASHED_NAME))];
  /** @param {string} text */
  const rename = (text) => text.replace(HASHED_NAME, (name) => `$${names.indexOf(name)}`);
  return { wasm: renameInSection(wasm, SECTION.exports, rename), glue: rename(glue) };
}
