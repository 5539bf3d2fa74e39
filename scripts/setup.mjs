// Installs whatever is missing, with rustup, cargo and npm alone. It may import no npm package.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, ROOT, run, stop } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

/**
 * Installs a folder's npm packages, unless those of its lock file are there.
 * @param {string} folder
 */
export function ensurePackages(folder = ".") {
  const locked = readJson(join(folder, "package-lock.json")).packages;
  const isCurrent = Object.keys(locked[""].devDependencies).every((name) => {
    const manifest = join(folder, "node_modules", name, "package.json");
    return (
      existsSync(join(ROOT, manifest)) &&
      readJson(manifest).version === locked[`node_modules/${name}`].version
    );
  });
  if (isCurrent) return;
  // Without --ignore-scripts, `prepare` would start the build again from inside itself.
  run("npm", ["ci", "--prefix", folder, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

export function ensureWasmTarget() {
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!libraries) stop("Rust is not installed. Get it from https://rustup.rs and run this again.");
  if (!existsSync(libraries)) run("rustup", ["target", "add", WASM_TARGET]);
}

export function ensureRustLinters() {
  if (!ask("cargo", ["fmt", "--version"])) run("rustup", ["component", "add", "rustfmt"]);
  if (!ask("cargo", ["clippy", "--version"])) run("rustup", ["component", "add", "clippy"]);
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {string} The path of the installed Chrome or Chromium. */
export function findChromium() {
  const candidates = [
    process.env.CHROME_PATH,
    findOnPath(["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
  ];
  return (
    candidates.find((path) => path && existsSync(path)) ??
    stop("No browser found: install Chrome or Chromium (`sudo apt install chromium`), or set CHROME_PATH.")
  );
}
