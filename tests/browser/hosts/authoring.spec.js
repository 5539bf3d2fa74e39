// The recipes of docs/embedding.md, in the real tools.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findOnPath } from "../../../scripts/setup.mjs";
import { DIST } from "../../../scripts/shell.mjs";
import { expect, expectRiver, read, test } from "../support/index.js";
import { createFolder, PACKAGES, withServer } from "./projects.js";

/** A folder with these files, and dist/ as `kawanami/` beside them. */
function createCourse(files) {
  const folder = createFolder(files);
  cpSync(DIST, join(folder, "kawanami"), { recursive: true });
  return folder;
}

test("a reveal.js deck", async ({ newPage }) => {
  const folder = createCourse({
    "index.html": `<!doctype html><link rel="icon" href="data:,">
      <link rel="stylesheet" href="reveal/reveal.css"><link rel="stylesheet" href="reveal/theme/dracula.css">
      <script type="module" src="kawanami/kawanami.js"></script>
      <div class="reveal"><div class="slides">
        <section><h2>Waves</h2></section>
        <section><h2>Period</h2><kawanami-river height="520" paused quality="low"></kawanami-river></section>
        <section><h2>End</h2></section>
      </div></div>
      <script src="reveal/reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`,
  });
  cpSync(join(PACKAGES, "reveal.js/dist"), join(folder, "reveal"), { recursive: true });
  await withServer(folder, async (origin) => {
    const page = await newPage("webgpu", { viewport: { width: 640, height: 460 }, hasTouch: true });
    const slide = () => page.evaluate(() => Reveal.getIndices().h);
    const river = page.locator("kawanami-river");
    await page.goto(origin);
    await page.waitForFunction(() => Reveal.isReady());
    await page.keyboard.press("ArrowRight");
    await expectRiver(river);
    const canvas = river.locator("canvas");
    const box = await canvas.boundingBox();
    await expect.poll(() => read(canvas, "width")).toBe(Math.round(box.width));
    await page.screenshot({ path: test.info().outputPath("slide.png") });

    await page.getByRole("slider", { name: "Period" }).press("ArrowRight");
    const session = await page.context().newCDPSession(page);
    const swipe = {
      x: box.x + 400,
      y: box.y + 100,
      xDistance: -150,
      gestureSourceType: "touch",
      speed: 3000,
    };
    await session.send("Input.synthesizeScrollGesture", swipe);
    expect([await read(river, "period"), await slide()]).toEqual([1.45, 1]);
    expect(await read(river, "query")).toMatch(/eye|target/);

    await page.getByRole("img").press("Space");
    expect(await slide()).toBe(2);
  });
});

test("a Markdown site, made by Eleventy", async ({ newPage }) => {
  const folder = createCourse({
    "waves.md": `<!doctype html><link rel="icon" href="data:,">

# Waves

<script type="module" src="/kawanami/kawanami.js"></script>

<kawanami-river period="2" paused quality="low" style="display: block; height: 240px"></kawanami-river>

And *in a frame*:

<iframe src="/kawanami/embed.html?period=3&paused&quality=low" width="300" height="240"></iframe>
`,
  });
  const eleventy = join(PACKAGES, "@11ty/eleventy/cmd.cjs");
  execFileSync(process.execPath, [eleventy, "--formats=md", "--output=."], { cwd: folder });
  await withServer(folder, async (origin) => {
    const page = await newPage("webgpu", { viewport: { width: 340, height: 680 } });
    await page.goto(`${origin}/waves/`);
    for (const [owner, period] of [
      [page, 2],
      [page.frameLocator("iframe"), 3],
    ]) {
      await expectRiver(owner.locator("kawanami-river"));
      expect(await read(owner.locator("kawanami-river"), "period")).toBe(period);
    }
  });
});

test("a Jupyter notebook, run and exported as HTML, opened from a disk", async ({ newPage }) => {
  const jupyter = findOnPath(["jupyter"]);
  test.skip(!jupyter, "It needs `pip install nbconvert ipykernel`.");
  const source = `from IPython.display import IFrame
IFrame("kawanami/kawanami-offline.html", 320, 240, period=2, paused="on", quality="low")`;
  const cells = [
    { id: "river", cell_type: "code", source, metadata: {}, outputs: [], execution_count: null },
  ];
  const folder = createCourse({
    "waves.ipynb": JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }),
  });
  execFileSync(jupyter, ["nbconvert", "--execute", "--to=html", "waves.ipynb"], { cwd: folder });

  // The export asks other hosts for MathJax and the like, which the river does not need.
  const page = await newPage("webgpu", {
    viewport: { width: 700, height: 500 },
    offline: true,
    allowErrors: /ERR_FAILED/,
  });
  await page.route(/^https?:/, (route) => route.abort());
  await page.goto(pathToFileURL(join(folder, "waves.html")).href);
  const river = page.frameLocator("iframe").locator("kawanami-river");
  await expectRiver(river);
  expect(await read(river, "period")).toBe(2);
});
