// Writes dist/. `--quick` rebuilds in seconds and weighs more; add `--backend=webgpu` or
// `--backend=webgl2` to leave the other back end as it was last built.
import { parseArgs } from "node:util";
import { ensurePackages } from "./setup.mjs";

const { values } = parseArgs({ options: { quick: { type: "boolean" }, backend: { type: "string" } } });

ensurePackages();
// Imported only now, since it needs the packages.
const { writeDist } = await import("./build/dist.mjs");
await writeDist(values);
