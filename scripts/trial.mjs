// The trials that take too long for `npm test`: `soak`; `long`, the tests with that tag; and `hosts`, which embeds
// the river in other tools.
import { ensurePackages, findChromium } from "./setup.mjs";
import { run, runPackage } from "./shell.mjs";

const [trial = "", ...options] = process.argv.slice(2);

findChromium();
if (trial === "hosts") ensurePackages("tests/browser/hosts");
run(process.execPath, ["scripts/build.mjs"]);
process.env[`KAWANAMI_${trial.toUpperCase()}`] = "on";
runPackage("@playwright/test/cli.js", ["test", trial === "long" ? "--grep=@long" : trial, ...options]);
