// The package as `npm pack` makes it, installed in a project outside the checkout.
import { rmSync } from "node:fs";
import * as vite from "vite";
import { ROOT } from "../../../scripts/shell.mjs";
import { createProject, npm, testProject } from "../support/consumer.js";
import { test } from "../support/index.js";

let project;

test.beforeAll(() => {
  project = createProject();
  const [{ filename }] = JSON.parse(npm(project, "pack", ROOT, "--ignore-scripts", "--json"));
  npm(project, "install", `./${filename}`);
});
test.afterAll(() => rmSync(project, { recursive: true }));

testProject(() => project, vite);
