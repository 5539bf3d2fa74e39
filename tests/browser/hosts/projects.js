// An author's project in the test's own folder, and a server for what it builds.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesOf, listen } from "../../../scripts/serve.mjs";
import { ROOT } from "../../../scripts/shell.mjs";
import { npm } from "../support/consumer.js";
import { expect, expectRiver, read, test } from "../support/index.js";

export const PACKAGES = fileURLToPath(new URL("node_modules", import.meta.url));

/** The attributes of a river that needs every part which is fetched on demand. */
export const LAZY_PARTS = `paused="on" quality="low" lang="ja" controls="depth" instruments="stopwatch"`;

export function createFolder(files) {
  const folder = test.info().outputPath("course");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** These files, with the package installed as `npm pack` makes it, and links to some of our pinned ones. */
export function createApp(files, packages = []) {
  const folder = createFolder({ "package.json": '{ "private": true, "type": "module" }', ...files });
  const [{ filename }] = JSON.parse(npm(folder, "pack", ROOT, "--ignore-scripts", "--json"));
  npm(folder, "install", `./${filename}`, "--loglevel=error");
  for (const name of packages) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(PACKAGES, name), link, "junction");
  }
  return folder;
}

export async function withServer(folder, use) {
  const { origin, close } = await listen(filesOf(folder));
  await use(origin).finally(close);
}

/** Waits until the page has a river, the element is defined, and it has drawn. */
export const whenReady = (page) =>
  page.waitForFunction(() => document.querySelector("kawanami-river")?.ready?.then(() => true));

/** The page's river, which has LAZY_PARTS, draws with this back end and has them all. */
export async function expectLazyParts(newPage, backend, address) {
  const page = await newPage(backend, { viewport: { width: 360, height: 520 } });
  const river = page.locator("kawanami-river");
  try {
    await page.goto(address);
    await whenReady(page);
    await expectRiver(river);
    expect((await read(river, "readouts")).backend).toBe(backend);
    await expect(river.getByLabel("水深", { exact: true })).toBeEnabled();
    await expect(river.getByRole("group", { name: "ストップウォッチ" })).toBeVisible();
  } finally {
    // A server may wait for its last connection before it stops.
    await page.context().close();
  }
}
