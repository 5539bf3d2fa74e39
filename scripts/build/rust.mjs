// What the build takes from Rust: two wasm files with their glue, and the table of settings.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ensureWasmTarget, WASM_TARGET } from "../setup.mjs";
import { ROOT, run, runPackage, stop } from "../shell.mjs";

/** @type {Record<string, string[]>} Cargo's arguments for each back end. */
export const FEATURES = { webgpu: [], webgl2: ["--no-default-features", "--features", "webgl"] };

const TARGET_DIR = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
/** The basin's solver works on four cells at once. Every browser that we support has this. */
const SIMD = "-Ctarget-feature=+simd128";
const TOOLS = ["Cargo.lock", "tools"];
const CRATE = [...TOOLS, "Cargo.toml", "src", "solver", "shaders", "scripts/build/rust.mjs"];

/** @type {Record<string, string[]>} The WebGL2 file is four times as large, and gains too little for the wait. */
const WASM_OPT = {
  // More inlining, and the skipped passes, make a smaller file that compresses worse.
  webgpu: [
    "--one-caller-inline-max-function-size=20",
    "--skip-pass=local-cse",
    "--skip-pass=memory-packing",
    "--always-inline-max-function-size=6",
    ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
    "--reorder-functions-by-name",
  ],
  webgl2: ["-O1"],
};

/** @param {string[]} args */
const runTool = (args) =>
  run("cargo", ["run", "--package", "kawanami-tools", "--profile", "tools", "--", ...args], {
    capture: true,
  });

/** @param {string[]} paths Files and folders. */
function hashOf(paths) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    const absolute = join(ROOT, path);
    if (statSync(absolute).isFile()) hash.update(path).update(readFileSync(absolute));
    else for (const name of readdirSync(absolute).sort()) add(join(path, name));
  };
  paths.forEach(add);
  return hash.digest("hex");
}

/**
 * Fills a folder, unless it was filled from the same sources. Cargo cannot tell us: both back ends
 * share one output file, so it links each again whenever the other was built last.
 * @param {string} folder
 * @param {string[]} sources
 * @param {() => void} fill
 */
function fillIfStale(folder, sources, fill) {
  const stamp = join(folder, "sources.sha256");
  const hash = hashOf(sources);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  fill();
  writeFileSync(stamp, hash);
}

/**
 * @param {string} backend
 * @param {string} profile
 * @param {string} folder
 */
function compile(backend, profile, folder) {
  ensureWasmTarget();
  const features = FEATURES[backend] ?? stop(`No back end is called ${backend}: try webgpu or webgl2.`);
  const isRelease = profile === "release";
  // Panic messages would otherwise carry the builder's home folder to every reader.
  const remap = isRelease ? [`--remap-path-prefix=${homedir()}=`] : [];
  const flags = ["--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify([SIMD, ...remap])}`];
  // Cargo leaves out link-time optimisation when it also builds an rlib.
  run("cargo", [
    "rustc",
    "--lib",
    "--crate-type",
    "cdylib",
    "--target",
    WASM_TARGET,
    "--profile",
    profile,
    ...features,
    ...flags,
  ]);

  const linked = join(TARGET_DIR, WASM_TARGET, profile, "kawanami.wasm");
  runTool(["bindgen", linked, folder]);
  const bound = join(folder, "kawanami_bg.wasm");
  if (isRelease)
    runPackage("binaryen/bin/wasm-opt", [bound, ...(WASM_OPT[backend] ?? []), "--output", bound]);
}

/**
 * @param {{ quick?: boolean, backend?: string }} options
 * @returns {Record<string, string>} For each back end, the folder that holds its wasm and glue.
 */
export function buildWasm({ quick, backend: only }) {
  const profile = quick ? "quick" : "release";
  /** @param {string} backend */
  const folderOf = (backend) => join(TARGET_DIR, "web", `${backend}-${profile}`);
  for (const backend of only ? [only] : Object.keys(FEATURES)) {
    fillIfStale(folderOf(backend), CRATE, () => compile(backend, profile, folderOf(backend)));
  }
  return Object.fromEntries(
    Object.keys(FEATURES).map((backend) => {
      const wasBuilt = existsSync(join(folderOf(backend), "sources.sha256"));
      return [backend, folderOf(only && !wasBuilt ? only : backend)];
    }),
  );
}

/** @returns {import("../../www/settings/table.ts").Table} */
export function readSettingsTable() {
  const folder = join(TARGET_DIR, "web", "settings");
  const file = join(folder, "table.json");
  fillIfStale(folder, [...TOOLS, "src/settings"], () => writeFileSync(file, runTool(["settings"])));
  return JSON.parse(readFileSync(file, "utf8"));
}
