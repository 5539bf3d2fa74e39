// wasm-bindgen ends the name of each of some 300 imports with a hash, which gzip cannot shrink and
// which stands in both the wasm and its glue. This numbers them instead. Binaryen's pass for the job
// would rename the exports too, `memory` among them, which profilers look for.

const IMPORT_SECTION = 2;
const HEADER_BYTES = 8;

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
 * @param {string} glue
 * @returns {{ wasm: Buffer, glue: string }}
 */
export function shortenImportNames(wasm, glue) {
  const sections = readerOf(wasm);
  sections.at = HEADER_BYTES;
  while (sections.number() !== IMPORT_SECTION) sections.block();
  const before = wasm.subarray(0, sections.at);
  const imports = readerOf(sections.block());

  /** @type {Map<string, string>} */
  const shortNames = new Map();
  const count = imports.number();
  const entries = Array.from({ length: count }, (_, index) => {
    const [module, name, kind, type] = [imports.block(), imports.block(), imports.number(), imports.number()];
    if (kind !== 0) throw new Error(`The import ${name} is not a function`);
    shortNames.set(String(name), String(index));
    return Buffer.concat([
      withLength(module),
      withLength(Buffer.from(String(index))),
      leb128(kind),
      leb128(type),
    ]);
  });

  const section = withLength(Buffer.concat([leb128(count), ...entries]));
  return {
    wasm: Buffer.concat([before, section, wasm.subarray(sections.at)]),
    glue: glue.replace(/\b__wb\w+(?=:)/g, (name) => shortNames.get(name) ?? name),
  };
}
