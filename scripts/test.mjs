// Every check, the quickest first.
import { FEATURES } from "./build/rust.mjs";
import { ensurePackages, ensureRustLinters, ensureWasmTarget, findChromium, WASM_TARGET } from "./setup.mjs";
import { run, runPackage } from "./shell.mjs";

/** @param {string[]} args */
const clippy = (args) => run("cargo", ["clippy", ...args, "--", "--deny", "warnings"]);

/** @type {Record<string, () => void>} */
const steps = {
  "Set-up"() {
    findChromium();
    ensureWasmTarget();
    ensureRustLinters();
    ensurePackages();
  },
  rustfmt: () => run("cargo", ["fmt", "--all", "--check"]),
  Clippy() {
    clippy(["--workspace", "--all-targets"]);
    for (const features of Object.values(FEATURES)) clippy(["--lib", "--target", WASM_TARGET, ...features]);
  },
  "Rust tests": () => run("cargo", ["test"]),
  Build: () => run(process.execPath, ["scripts/build.mjs"]),
  // These two follow imports through www/generated, which the build writes.
  Biome: () => runPackage("@biomejs/biome/bin/biome", ["check", "--error-on-warnings"]),
  TypeScript: () => runPackage("typescript/bin/tsc", []),
  "Browser tests": () => runPackage("@playwright/test/cli.js", ["test"]),
};

for (const [name, step] of Object.entries(steps)) {
  console.log(`\n== ${name}`);
  step();
}
console.log("\nAll checks passed.");
