// Makes a release's wasm and glue smaller, in place. It takes their folder and the back end.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runPackage } from "../shell.mjs";
import { withBarePanics } from "./bare-panics.mjs";
import { shortenHashedNames, withoutSpareExports } from "./short-names.mjs";

/** More inlining, and the two skipped passes, make a smaller file that compresses worse. */
const FOR_GZIP = [
  "--one-caller-inline-max-function-size=20",
  "--skip-pass=local-cse",
  "--skip-pass=memory-packing",
  // Rust puts the far end of its stack there.
  "--low-memory-unused",
];
const RELOOP = ["--flatten", "--rereloop", "-Oz", "-Oz"];
/** @type {Record<string, string[]>} The WebGL2 file is five times as large, and gains too little for the wait. */
const WASM_OPT = {
  webgpu: [
    "--always-inline-max-function-size=6",
    "-Oz",
    ...RELOOP,
    ...RELOOP,
    "--reorder-functions-by-name",
    "--strip-target-features",
  ],
  webgl2: ["-O1"],
};

const [folder = "", backend = ""] = process.argv.slice(2);
const [wasmFile, glueFile] = [join(folder, "kawanami_bg.wasm"), join(folder, "kawanami.js")];
const read = () => ({ wasm: readFileSync(wasmFile), glue: readFileSync(glueFile, "utf8") });
const lean = withoutSpareExports(read());
// The WebGL2 file keeps its messages: its shader compiler has other uses for formatting.
writeFileSync(wasmFile, backend === "webgpu" ? withBarePanics(lean) : lean);
const passes = WASM_OPT[backend] ?? [];
runPackage("binaryen/bin/wasm-opt", [wasmFile, ...FOR_GZIP, ...passes, "--output", wasmFile]);
const { wasm, glue } = shortenHashedNames(read());
writeFileSync(wasmFile, wasm);
writeFileSync(glueFile, glue);
