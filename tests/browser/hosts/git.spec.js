// The package installed from a git URL, which builds the committed source, under an older Vite.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as vite from "vite";
import { ROOT } from "../../../scripts/shell.mjs";
import { createProject, npm, testProject } from "../support/consumer.js";
import { test } from "../support/index.js";

let project;

test.beforeAll(() => {
  test.setTimeout(30 * 60_000);
  // npm builds in a clone of its own. It may as well use what is compiled already.
  process.env.CARGO_TARGET_DIR ??= join(ROOT, "target");
  project = createProject();
  const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: ROOT, encoding: "utf8" }).trim();
  npm(project, "install", `git+${pathToFileURL(ROOT)}#${commit}`);
});
test.afterAll(() => rmSync(project, { recursive: true }));

testProject(() => project, vite);
