// Someone else's project that depends on the package, and what must work in it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { filesOf, listen } from "../../../scripts/serve.mjs";
import { ROOT } from "../../../scripts/shell.mjs";
import { expect, expectRiver, still, test } from "./index.js";

const pageWith = (script) =>
  `<!doctype html><link rel="icon" href="data:,">${script}${still('width="160" lang="ja" controls="depth"')}`;

const FILES = {
  "package.json": '{ "name": "course", "private": true, "type": "module" }',
  "index.html": pageWith('<script type="module" src="/main.js"></script>'),
  "main.js": 'import "kawanami";',
  "plain.html":
    pageWith(`<script type="importmap">{ "imports": { "kawanami": "./node_modules/kawanami/dist/kawanami.js" } }</script>
    <script type="module" src="main.js"></script>`),
  "tsconfig.json":
    '{ "compilerOptions": { "strict": true, "module": "nodenext", "noEmit": true }, "files": ["typed.ts"] }',
  "typed.ts": `import "kawanami";
    import type { KawanamiRiver, Readouts } from "kawanami";
    const river: KawanamiRiver = document.createElement("kawanami-river");
    river.waveHeight = "8 cm";
    const metres: number = river.waveHeight + (river.sample(0, 0)?.elevation ?? 0);
    const readouts: Readouts = river.readouts;
    river.addEventListener("change", (event) => console.log(event.detail.name, metres, readouts));
    document.body.append(river);
    // @ts-expect-error
    river.period = true;
    // @ts-expect-error
    river.camera === "submarine";`,
};

export function createProject() {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "kawanami-course-")));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
  return project;
}

export const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--no-audit", "--no-fund"], {
    cwd,
    encoding: "utf8",
    shell: process.platform === "win32",
  });

async function expectPageToDraw(newPage, address) {
  const page = await newPage("webgpu");
  await page.goto(address);
  await expectRiver(page.locator("kawanami-river"));
  await expect(page.getByLabel("水深", { exact: true })).toBeEnabled();
}

async function expectFolderToDraw(newPage, folder, path) {
  const { origin, close } = await listen(filesOf(folder));
  await expectPageToDraw(newPage, origin + path).finally(close);
}

export function testProject(getProject, vite) {
  const node = (...args) => spawnSync(process.execPath, args, { cwd: getProject(), encoding: "utf8" });

  test("importing it in Node does no harm, and its types compile in a strict project", () => {
    expect(node("main.js")).toMatchObject({ status: 0, stdout: "", stderr: "" });
    expect(node(join(ROOT, "node_modules/typescript/bin/tsc"))).toMatchObject({ status: 0, stdout: "" });
  });

  test("it draws with no bundler", ({ newPage }) => expectFolderToDraw(newPage, getProject(), "/plain.html"));

  test(`it draws under Vite ${vite.version}, in development and built`, async ({ newPage }) => {
    const options = { root: getProject(), logLevel: "error" };
    const server = await vite.createServer({ ...options, server: { host: "127.0.0.1" } });
    await server.listen();
    await expectPageToDraw(newPage, server.resolvedUrls.local[0]).finally(() => server.close());

    await vite.build(options);
    await expectFolderToDraw(newPage, join(getProject(), "dist"), "/");
  });
}
