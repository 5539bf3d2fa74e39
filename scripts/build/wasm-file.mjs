// Reads and replaces the sections of a wasm file.

export const SECTION = { imports: 2, exports: 7, data: 11, dataCount: 12 };
const HEADER_BYTES = 8;
const I32_CONST = 0x41;
const END = 0x0b;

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

/** @typedef {ReturnType<typeof readerOf>} Reader */
/** @typedef {{ start: number, bytes: Buffer }} Segment */

/**
 * @param {Buffer} wasm
 * @param {number} id
 */
function aroundSection(wasm, id) {
  const file = readerOf(wasm);
  file.at = HEADER_BYTES;
  while (file.number() !== id) file.block();
  return {
    before: wasm.subarray(0, file.at),
    section: readerOf(file.block()),
    after: wasm.subarray(file.at),
  };
}

/**
 * @param {Buffer} wasm
 * @param {number} id
 * @param {(section: Reader) => Buffer} rewrite
 */
export function withSection(wasm, id, rewrite) {
  const { before, section, after } = aroundSection(wasm, id);
  return Buffer.concat([before, withLength(rewrite(section)), after]);
}

/**
 * @param {Buffer} wasm
 * @returns {Segment[]} Their bytes are views of the file.
 */
export function dataSegments(wasm) {
  const { section } = aroundSection(wasm, SECTION.data);
  return Array.from({ length: section.number() }, () => {
    const [flags, opcode, start] = [section.number(), section.number(), section.number(), section.number()];
    if (flags !== 0 || opcode !== I32_CONST) throw new Error("A data segment has no fixed address");
    return { start, bytes: section.block() };
  });
}

/**
 * Joins the data segments, with zeros between them, which compress better than their headers.
 * @param {Buffer} wasm
 */
export function withOneSegment(wasm) {
  const segments = dataSegments(wasm);
  const first = Math.min(...segments.map(({ start }) => start));
  const memory = Buffer.alloc(Math.max(...segments.map(({ start, bytes }) => start + bytes.length)));
  for (const { start, bytes } of segments) bytes.copy(memory, start);
  // The address is read as a signed number, so it ends with a byte of zeros.
  const header = Buffer.from([0, I32_CONST, ...leb128(first).map((byte) => byte | 128), 0, END]);
  const segment = Buffer.concat([header, withLength(memory.subarray(first))]);
  const joined = withSection(wasm, SECTION.data, () => withCount([segment]));
  return withSection(joined, SECTION.dataCount, () => leb128(1));
}
