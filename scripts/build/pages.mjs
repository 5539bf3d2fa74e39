// The three pages: the demo, the frame, and the frame as one file. Also the element as one classic script.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { escapeHtml } from "../../www/escape-html.mjs";
import { DIST, ROOT } from "../shell.mjs";
import { bundle, importTypeScript, lazyChunks, minifyCss, writeClassicScript } from "./bundle.mjs";
import { LANGUAGES } from "./generate.mjs";

/** @typedef {import("./generate.mjs").WasmFile} WasmFile */

/**
 * What a page says, in every language, when no script of ours can choose one.
 * @returns {Promise<Record<string, string>>}
 */
async function lastResorts() {
  let noScripts = "";
  let blocked = "";
  for (const language of LANGUAGES) {
    const { page } = await importTypeScript(`www/strings/${language}.ts`);
    const link = `<a href="kawanami-offline.html">kawanami-offline.html</a>`;
    noScripts += `<p lang="${language}">${escapeHtml(page.noScripts)}</p>`;
    blocked += `<p lang="${language}">${escapeHtml(page.blocked)} ${link}</p>`;
  }
  return { noScripts, blocked };
}

/**
 * Copies a page into dist/, with each `<!-- slot -->` filled and other comments dropped.
 * @param {string} source
 * @param {string} name
 * @param {Record<string, string>} slots
 */
function writePage(source, name, slots) {
  const html = readFileSync(join(ROOT, source), "utf8")
    .replace(/\n\s+/g, "\n")
    .replace(/<!-- ([\s\S]*?) -->/g, (_, slot) => slots[slot] ?? "");
  writeFileSync(join(DIST, name), html);
}

/**
 * @param {string} path The module that takes the place of www/engine/files.ts.
 * @returns {import("esbuild").Plugin}
 */
const filesFrom = (path) => ({
  name: "files-from",
  setup(bundler) {
    bundler.onResolve({ filter: /\/files\.ts$/ }, () => ({ path: join(ROOT, path) }));
  },
});

/**
 * The two files that carry the wasm inside them, and so work from a disk.
 * @param {WasmFile[]} wasmFiles
 * @param {Record<string, string>} slots
 */
async function writeSelfContained(wasmFiles, slots) {
  const packed = wasmFiles.map(({ backend, bytes }) => [
    backend,
    gzipSync(bytes, { level: 9 }).toString("base64"),
  ]);
  const script = await bundle("www/index.ts", { plugins: [filesFrom("www/engine/files-offline.ts")] });
  writePage("www/pages/offline.html", "kawanami-offline.html", {
    ...slots,
    wasm: packed
      .map(([backend, base64]) => `<script type="application/gzip" id="wasm-${backend}">${base64}</script>`)
      .join("\n"),
    script: `<script type="module">${script}</script>`,
  });

  const classic = await bundle("www/index.ts", {
    format: "iife",
    plugins: [filesFrom("www/pages/files-classic.ts")],
    define: { PACKED_WASM: JSON.stringify(Object.fromEntries(packed)) },
  });
  writeClassicScript("kawanami-classic.js", classic);
}

/** @param {WasmFile[]} wasmFiles */
export async function writePages(wasmFiles) {
  const slots = await lastResorts();
  writePage("index.html", "index.html", slots);
  writePage("www/pages/embed.html", "embed.html", slots);
  cpSync(join(ROOT, "www", "pages", "icon.svg"), join(DIST, "icon.svg"));
  writeFileSync(join(DIST, "demo.css"), minifyCss("www/pages/demo.css"));
  writeFileSync(join(DIST, "demo.js"), await bundle("www/pages/demo.ts", { plugins: [lazyChunks] }));
  writeFileSync(join(DIST, "blocked.js"), await bundle("www/pages/blocked.ts", { format: "iife" }));
  await writeSelfContained(wasmFiles, slots);
}
