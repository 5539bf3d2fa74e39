// wasm-bindgen ends some 300 names with a hash, which gzip cannot shrink and which stands in both the
// wasm and its glue. This numbers them instead. Binaryen's pass for the job would rename every export,
// `memory` among them, which profilers look for.

const IMPORT_SECTION = 2;
const EXPORT_SECTION = 7;
const HEADER_BYTES = 8;
const HASHED_NAME = /\b(?:__wbg_|__wbindgen_|wasm_bindgen_)\w*[0-9a-f]{16}\w*/g;

/** @param {number} value */
function leb128(value) {
  const bytes = [];
  for (let rest = value; ; rest >>>= 7) {
    if (rest < 128) return Buffer.from([...bytes, rest]);
    bytes.push((rest & 127) | 128);
  }
}

/** @param {Buffer} bytes */
const withLength = (bytes) => Buffer.concat([leb128(bytes.length), bytes]);

/** @param {Buffer} bytes */
function readerOf(bytes) {
  const reader = {
    at: 0,
    number() {
      let value = 0;
      for (let shift = 0; ; shift += 7) {
        const byte = bytes.readUInt8(reader.at++);
        value |= (byte & 127) << shift;
        if (byte < 128) return value;
      }
    },
    /** Bytes that their count precedes. */
    block() {
      const length = reader.number();
      reader.at += length;
      return bytes.subarray(reader.at - length, reader.at);
    },
  };
  return reader;
}

/**
 * @param {Buffer} wasm
 * @param {number} id The section of imports, which must all be functions, or that of exports.
 * @param {(name: string) => string} rename
 */
function renameInSection(wasm, id, rename) {
  const sections = readerOf(wasm);
  sections.at = HEADER_BYTES;
  while (sections.number() !== id) sections.block();
  const before = wasm.subarray(0, sections.at);

  const section = readerOf(sections.block());
  const count = section.number();
  const entries = Array.from({ length: count }, () => {
    const module = id === IMPORT_SECTION ? [withLength(section.block())] : [];
    const [name, kind, index] = [String(section.block()), section.number(), section.number()];
    if (id === IMPORT_SECTION && kind !== 0) throw new Error(`The import ${name} is not a function`);
    return [...module, withLength(Buffer.from(rename(name))), leb128(kind), leb128(index)];
  });
  const renamed = withLength(Buffer.concat([leb128(count), ...entries.flat()]));
  return Buffer.concat([before, renamed, wasm.subarray(sections.at)]);
}

/**
 * @param {Buffer} wasm
 * @param {string} glue
 * @returns {{ wasm: Buffer, glue: string }}
 */
export function shortenHashedNames(wasm, glue) {
  const names = [...new Set(glue.match(HASHED_NAME))];
  /** @param {string} text */
  const rename = (text) => text.replace(HASHED_NAME, (name) => `$${names.indexOf(name)}`);
  return {
    wasm: renameInSection(renameInSection(wasm, IMPORT_SECTION, rename), EXPORT_SECTION, rename),
    glue: rename(glue),
  };
}
