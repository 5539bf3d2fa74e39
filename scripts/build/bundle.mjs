// TypeScript and CSS in, small scripts out.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { build, buildSync } from "esbuild";
import { DIST, ROOT } from "../shell.mjs";

const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/**
 * A name that changes with the content, so that a cached script never meets another release's file.
 * @param {string} stem
 * @param {string | Buffer} content
 * @param {string} extension
 */
export function hashedName(stem, content, extension) {
  return `${stem}-${createHash("sha256").update(content).digest("hex").slice(0, 8)}.${extension}`;
}

/** @param {string} path */
export function minifyCss(path) {
  const entryPoints = [resolve(ROOT, path)];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join("");
}

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: minifyCss(path), loader: "text" }));
  },
};

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>} The entry and all that it imports, as one script.
 */
export async function bundle(entry, { plugins = [], ...options } = {}) {
  const { outputFiles } = await build({
    entryPoints: [resolve(ROOT, entry)],
    bundle: true,
    format: "esm",
    target: BROWSERS,
    minify: true,
    charset: "utf8",
    plugins: [cssAsText, ...plugins],
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/**
 * A browser reads a classic script in its page's encoding, unless it starts with a byte-order mark.
 * @param {string} name
 * @param {string} code
 */
export function writeClassicScript(name, code) {
  writeFileSync(join(DIST, name), `\ufeff${code}`);
}

/** @type {Map<string, Promise<string>>} */
const chunkNames = new Map();

/** @param {string} path */
async function writeChunk(path) {
  const code = await bundle(path, { plugins: [lazyChunks] });
  const stem = parse(path).name === "index" ? basename(dirname(path)) : parse(path).name;
  const name = hashedName(stem, code, "js");
  writeFileSync(join(DIST, name), code);
  return name;
}

/**
 * Makes each `import()` a bundle of its own in dist/. esbuild's own splitting would move shared
 * modules, whole, into further files that the first frame must wait for. The price: a module that
 * two bundles import is in both, so they can share no state through it.
 * @type {import("esbuild").Plugin}
 */
export const lazyChunks = {
  name: "lazy-chunks",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const file = resolve(resolveDir, path);
      if (!chunkNames.has(file)) chunkNames.set(file, writeChunk(file));
      return { path: `./${await chunkNames.get(file)}`, external: true };
    });
  },
};

/**
 * Runs a TypeScript module here in Node.
 * @param {string} entry
 */
export async function importTypeScript(entry) {
  return import(`data:text/javascript,${encodeURIComponent(await bundle(entry))}`);
}
