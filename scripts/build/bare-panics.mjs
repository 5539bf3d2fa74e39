// Makes each panic a bare trap, so that wasm-opt drops the code that only its message needed.
// Rust's own switch for this, `panic = "immediate-abort"`, is not stable. A `--quick` build keeps the messages.
import binaryen from "binaryen";

/** The standard library's functions that end in a panic or serve only one, and the hook that prints it. */
const PANICS = [
  /^(core|std)::panicking::(panic|assert_failed|begin_panic)(?!_count)/,
  /^(core|alloc)::[\w:]+::(panic_\w+|\w+_fail(ed)?|capacity_overflow|handle_(alloc_)?error)(::h\w+)?$/,
  / as core::panic::PanicPayload>::|^<core::fmt::builders::/,
  /^console_error_panic_hook::hook/,
];
/** `{:?}` prints nothing. Only panics use it, and errors of wgpu's that we put into our own words. */
const DEBUG_FORMAT = / as core::fmt::Debug>::fmt/;

// @ts-expect-error Binaryen's types put this on a module, which lacks it.
const { setBody } = binaryen.Function;

/** @param {Buffer} wasm With its names. */
export function withBarePanics(wasm) {
  binaryen.setDebugInfo(true);
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const handle = module.getFunctionByIndex(index);
    const escaped = binaryen.getFunctionInfo(handle).name;
    const name = decodeURIComponent(escaped.replaceAll("\\", "%")).replace(/\[[0-9a-f]+\]/g, "");
    if (PANICS.some((pattern) => pattern.test(name))) setBody(handle, module.unreachable());
    else if (DEBUG_FORMAT.test(name)) setBody(handle, module.i32.const(0));
  }
  return Buffer.from(module.emitBinary());
}
