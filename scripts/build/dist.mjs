// The steps of the build, in order.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minify } from "terser";
import { DIST, ROOT } from "../shell.mjs";
import { bundle, lazyChunks } from "./bundle.mjs";
import { generate } from "./generate.mjs";
import { writeLessons } from "./lessons.mjs";
import { writePages } from "./pages.mjs";
import { buildWasm, readSettingsTable } from "./rust.mjs";

/** The package's types are www/public.ts, with its one import written out. */
function declarations() {
  /** @param {string} path */
  const read = (path) => readFileSync(join(ROOT, "www", path), "utf8");
  return read("public.ts").replace(/^import .*$/m, () => read("generated/properties.ts"));
}

/** Every first frame waits for this script, so Terser takes a further 3% off it. */
async function elementScript() {
  const script = await bundle("www/index.ts", { plugins: [lazyChunks] });
  const compress = { passes: 3, hoist_funs: true, unsafe_arrows: true, unsafe_methods: true };
  return (await minify(script, { module: true, ecma: 2020, compress })).code ?? script;
}

/** @param {{ quick?: boolean, backend?: string }} options */
export async function writeDist(options) {
  const wasmFolders = buildWasm(options);
  const wasmFiles = await generate(readSettingsTable(), wasmFolders);

  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  for (const { name, bytes } of wasmFiles) writeFileSync(join(DIST, name), bytes);
  writeFileSync(join(DIST, "kawanami.js"), await elementScript());
  writeFileSync(join(DIST, "kawanami.d.ts"), declarations());
  await writePages(wasmFiles);
  await writeLessons();
}
