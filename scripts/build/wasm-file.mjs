// Reads and replaces the sections of a wasm file.

export const SECTION = { imports: 2, exports: 7 };
const HEADER_BYTES = 8;

/** @param {number} value */
export function leb128(value) {
  const bytes = [];
  for (let rest = value; ; rest >>>= 7) {
    if (rest < 128) return Buffer.from([...bytes, rest]);
    bytes.push((rest & 127) | 128);
  }
}

/** @param {Buffer} bytes */
export const withLength = (bytes) => Buffer.concat([leb128(bytes.length), bytes]);

/** @param {Buffer[]} entries */
export const withCount = (entries) => Buffer.concat([leb128(entries.length), ...entries]);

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
 * @param {number} id
 * @param {(section: ReturnType<typeof readerOf>) => Buffer} rewrite
 */
export function withSection(wasm, id, rewrite) {
  const file = readerOf(wasm);
  file.at = HEADER_BYTES;
  while (file.number() !== id) file.block();
  const before = wasm.subarray(0, file.at);
  const section = withLength(rewrite(readerOf(file.block())));
  return Buffer.concat([before, section, wasm.subarray(file.at)]);
}
