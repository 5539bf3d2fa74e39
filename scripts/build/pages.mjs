// The three pages: the demo, the frame, and the frame as one file.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { escapeHtml } from "../../www/escape-html.mjs";
import { DIST, ROOT } from "../shell.mjs";
import { bundle, importTypeScript, lazyChunks, minifyCss } from "./bundle.mjs";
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

/** @type {import("esbuild").Plugin} */
const filesInsidePage = {
  name: "files-inside-page",
  setup(bundler) {
    const path = join(ROOT, "www", "engine", "files-offline.ts");
    bundler.onResolve({ filter: /\/files\.ts$/ }, () => ({ path }));
  },
};

/** @param {WasmFile} file */
function wasmBlock({ backend, bytes }) {
  const base64 = gzipSync(bytes, { level: 9 }).toString("base64");
  return `<script type="application/gzip" id="wasm-${backend}">${base64}</script>`;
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

  const script = await bundle("www/index.ts", { plugins: [filesInsidePage] });
  writePage("www/pages/offline.html", "kawanami-offline.html", {
    ...slots,
    wasm: wasmFiles.map(wasmBlock).join("\n"),
    script: `<script type="module">${script}</script>`,
  });
}
