// All that needs npm, cargo or a network. Afterwards dist/ and bench/built/ are enough to run.

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSettingsTable } from "../../scripts/build/rust.mjs";
import { ensurePackages } from "../../scripts/setup.mjs";
import { run } from "../../scripts/shell.mjs";
import { BENCH, BUILT } from "./paths.mjs";

async function bundle() {
  const { build } = await import("esbuild");
  const shared = { absWorkingDir: BENCH, bundle: true, minify: true, target: "es2023" };
  await build({ ...shared, entryPoints: ["probe/index.ts"], outfile: join(BUILT, "probe.js") });
  // One build each: a peer downloads only what it uses.
  for (const peer of ["three-water", "three-water2", "babylon-water", "one-triangle"]) {
    const outdir = join(BUILT, "peers");
    await build({ ...shared, entryPoints: [`peers/${peer}.ts`], format: "esm", splitting: true, outdir });
  }
}

/** @param {{ buildDist: boolean }} choices */
export async function prepare({ buildDist }) {
  ensurePackages("bench");
  rmSync(join(BUILT, "peers"), { recursive: true, force: true });
  await bundle();
  cpSync(join(BENCH, "node_modules/playwright-core"), join(BUILT, "playwright-core"), { recursive: true });
  if (buildDist) run("npm", ["run", "build"]);
  writeFileSync(join(BUILT, "settings.json"), JSON.stringify(readSettingsTable()));
}
