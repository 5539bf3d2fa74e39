// Makes each panic a bare trap, and drops the code and the text that only its message needed.
// Rust's own switch for this, `panic = "immediate-abort"`, is not stable. A `--quick` build keeps the messages.
import binaryen from "binaryen";
import { dataSegments } from "./wasm-file.mjs";

/** The standard library's functions that end in a panic or serve only one, and the hook that prints it. */
const PANICS = [
  /^(core|std)::panicking::(panic|assert_failed|begin_panic)(?!_count)/,
  /^(core|alloc)::[\w:]+::(panic_\w+|\w+_fail(ed)?|capacity_overflow|handle_(alloc_)?error)(::h\w+)?$/,
  / as core::panic::PanicPayload>::|^<core::fmt::builders::/,
  /^console_error_panic_hook::hook/,
];
/** `{:?}` prints nothing. Only panics use it, and errors of wgpu's that we put into our own words. */
const DEBUG_FORMAT = / as core::fmt::Debug>::fmt/;
/** None of these folds constants, which could move an address out of its segment. */
const SWEEP = ["dae", "simplify-locals", "vacuum", "dae", "remove-unused-module-elements"];

/** @typedef {import("./wasm-file.mjs").Segment} Segment */

// @ts-expect-error Binaryen's types put this on a module, which lacks it.
const { setBody } = binaryen.Function;

/** @param {binaryen.Module} module */
function cutShort(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const handle = module.getFunctionByIndex(index);
    const escaped = binaryen.getFunctionInfo(handle).name;
    const name = decodeURIComponent(escaped.replaceAll("\\", "%")).replace(/\[[0-9a-f]+\]/g, "");
    if (PANICS.some((pattern) => pattern.test(name))) setBody(handle, module.unreachable());
    else if (DEBUG_FORMAT.test(name)) setBody(handle, module.i32.const(0));
  }
  module.runPasses(SWEEP);
}

/**
 * Every number in the code that could be an address.
 * @param {binaryen.Module} module
 */
function numbersInCode(module) {
  const code = module.emitText().replace(/^ \(data .*$/gm, "");
  return (code.match(/(?<=i32\.const |offset=)\d+/g) ?? []).map(Number);
}

/** @param {Segment} segment */
function numbersIn({ bytes }) {
  return Array.from({ length: bytes.length >> 2 }, (_, word) => bytes.readUInt32LE(4 * word));
}

/**
 * Errs towards keeping: a segment is unused only if something held its very address before, and
 * nothing that is left points anywhere into it.
 * @param {Segment[]} segments
 * @param {number[]} before The numbers in the code, with its panics.
 * @param {number[]} after And without.
 */
function unusedAmong(segments, before, after) {
  const named = new Set([...before, ...segments.flatMap(numbersIn)]);
  const unused = new Set(segments.filter(({ start }) => named.has(start)));
  const addresses = new Set([...after, ...segments.filter((one) => !unused.has(one)).flatMap(numbersIn)]);
  for (const address of addresses) {
    const segment = segments.find(({ start, bytes }) => start <= address && address < start + bytes.length);
    if (segment && unused.delete(segment)) for (const number of numbersIn(segment)) addresses.add(number);
  }
  return unused;
}

/** @param {Buffer} wasm With its names, and linked with a data segment for each constant. */
export function withBarePanics(wasm) {
  binaryen.setDebugInfo(true);
  const module = binaryen.readBinary(wasm);
  const before = numbersInCode(module);
  cutShort(module);
  const swept = Buffer.from(module.emitBinary());
  for (const { bytes } of unusedAmong(dataSegments(swept), before, numbersInCode(module))) bytes.fill(0);
  return swept;
}
