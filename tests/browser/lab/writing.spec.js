// Lessons as a teacher writes and saves them, opened from a disk.
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { edition } from "../../../scripts/build/lessons.mjs";
import { DIST, ROOT } from "../../../scripts/shell.mjs";
import { violationsOn } from "../support/axe.js";
import { test as base, capture, expect, read, still } from "../support/index.js";
import { withoutWebgl } from "../support/spy.js";
import { card, loadFigures } from "./hands.js";

const [, EXAMPLE] = /```html\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/teaching.md"), "utf8"));
const JAPANESE = edition("example.html", "ja");
const SCRIPT = `<script src="dist/lesson.js"></script>`;
const WINDOW = { viewport: { width: 500, height: 900 }, reducedMotion: "reduce" };

const test = base.extend({
  /** `save(content, name)`: the address of a file beside dist/. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  save: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("理科 2");
    mkdirSync(folder, { recursive: true });
    symlinkSync(DIST, join(folder, "dist"), "junction");
    await use((content, name = "my lesson.html") => {
      writeFileSync(join(folder, name), content);
      return pathToFileURL(join(folder, name)).href;
    });
    rmSync(folder, { recursive: true });
  },
  /** A page that cannot draw, and so opens at once. Some tests lose a file on purpose. */
  tab: async ({ newPage }, use) => {
    const page = await newPage("webgl2", { ...WINDOW, allowErrors: /ERR_FILE_NOT_FOUND/ });
    await page.addInitScript(withoutWebgl);
    await use(page);
  },
});

const mistakesOn = (page) => page.locator(".mistakes li").allTextContents();

/** All that makes the page a lesson, as a student meets it. */
const outlineOf = (page) =>
  page.evaluate(() => ({
    parts: [...document.querySelectorAll("main > section > *")]
      .filter((part) => part.textContent.trim())
      .map((part) => part.textContent.replace(/\s/g, "")),
    fit: [...document.querySelectorAll("kawanami-river")].map(({ offsetHeight }) => offsetHeight < 500),
    boxes: document.querySelectorAll("textarea").length,
    pressed: [...document.querySelectorAll("[aria-pressed]")].map(({ ariaPressed }) => ariaPressed),
    rivers: [...document.querySelectorAll("kawanami-river")].map((river) => [
      river.query,
      river.readouts.notices,
    ]),
  }));

function shiftJis(text) {
  const decoder = new TextDecoder("shift_jis");
  const bytesOf = new Map();
  for (let code = 0x8140; code < 0xeaa5; code++) {
    const bytes = [code >> 8, code & 0xff];
    bytesOf.set(decoder.decode(Uint8Array.from(bytes)), bytes);
  }
  return Buffer.from([...text].flatMap((letter) => bytesOf.get(letter) ?? letter.charCodeAt(0)));
}

test("the example is a worksheet and a key, worked by keyboard, that keeps its prediction", async ({
  tab,
  save,
}) => {
  expect(EXAMPLE, "the index of lessons has the same example").toBe(edition("example.html", "en"));
  await tab.goto(save(EXAMPLE));
  await loadFigures(tab);
  const river = tab.locator("kawanami-river");
  await expect(tab).toHaveTitle("How long is a wave?");
  await expect(tab.getByText("did not load")).toHaveCount(0);
  await expect(tab.locator("h3")).toHaveText(["Predict", "Try", "Explain"]);
  expect(await mistakesOn(tab)).toEqual([]);
  expect(await violationsOn(tab)).toEqual([]);

  await tab.getByLabel("Your prediction").fill("<b>twice</b>");
  for (const key of ["Tab", "Tab", "Enter"]) await tab.keyboard.press(key);
  expect(await read(river, "period")).toBe(2);
  await expect(tab.getByRole("button", { pressed: true })).toHaveText("Period 2 s");
  await tab.getByRole("link", { name: "Open this figure by itself" }).click();
  await expect(tab).toHaveURL(/kawanami-offline\.html\?.*period=2/);
  await tab.goBack();
  await tab.reload();
  await expect(tab.getByLabel("Your prediction")).toHaveValue("<b>twice</b>");

  await loadFigures(tab);
  for (const isKey of [false, true]) {
    await tab.getByLabel("Show all answers").setChecked(isKey);
    await tab.emulateMedia({ media: "print" });
    await expect(tab.getByText("four times as long")).toBeVisible({ visible: isKey });
    await expect(card(river, "ruler").locator(".reading")).toBeVisible({ visible: isKey });
    await tab.emulateMedia({ media: "screen" });
  }
});

for (const backend of ["webgpu", "webgl2"]) {
  test(`a figure draws from a disk on ${backend}`, async ({ newPage, save }) => {
    const page = await newPage(backend);
    await page.goto(save(`${SCRIPT}<section>${still()}</section>`));
    const river = page.locator("kawanami-river");
    expect(new Set((await capture(river)).data).size).toBeGreaterThan(20);
    expect((await read(river, "readouts")).backend).toBe(backend);
  });
}

test("our own lessons open from a disk, with instruments, in Japanese", async ({ tab }) => {
  await tab.goto(pathToFileURL(join(DIST, "lessons/index.ja.html")).href);
  await tab.getByRole("link", { name: "長い波ほど速く進む" }).click();
  await expect(card(tab.locator("#measure kawanami-river"), "ruler")).toContainText("ものさし");
});

test("a sandbox that refuses modules runs a lesson all the same", async ({ newPage, serve }) => {
  const page = await newPage("webgl2", { ...WINDOW, allowErrors: /CORS|ERR_FAILED/ });
  await page.addInitScript(withoutWebgl);
  await page.goto(
    await serve({ "/": EXAMPLE }, { headers: { "Content-Security-Policy": "sandbox allow-scripts" } }),
  );
  await expect(card(page.locator("kawanami-river"), "ruler")).toBeVisible();
});

test("two lessons on one disk do not share predictions, nor do two steps of one name", async ({
  tab,
  save,
}) => {
  const [step] = /<section>.*<\/section>/s.exec(EXAMPLE);
  const values = () => tab.locator("textarea").evaluateAll((all) => all.map(({ value }) => value));
  await tab.goto(save(EXAMPLE + step, "waves.html"));
  await tab.locator("textarea").first().fill("twice");
  await tab.reload();
  expect(await values()).toEqual(["twice", ""]);
  for (const name of ["waves.v2.html", "waves.en.html"]) {
    await tab.goto(save(EXAMPLE, name));
    expect(await values(), name).toEqual([""]);
  }
});

test("tick boxes turn a flag or one word of a list, and follow Reset", async ({ tab, save }) => {
  await tab.goto(
    save(`${SCRIPT}<html lang="ja"><section>
      <label><input type="checkbox" floats> Floats</label>
      <label><input type="checkbox" mist-off="jitter"> Jitter</label>
      <label><input type="checkbox" instruments="stopwatch"> Stopwatch</label>
      <kawanami-river mist-off="jitter,taa" instruments="ruler" controls="depth"></kawanami-river>`),
  );
  const river = tab.locator("kawanami-river");
  await expect(river.getByRole("slider", { name: "水深" }), "the panel's own control").toBeEnabled();
  const boxes = tab.locator(".variants input");
  const ticks = () => boxes.evaluateAll((all) => all.map(({ checked }) => checked));
  expect(await ticks()).toEqual([true, false, false]);
  for (const box of await boxes.all()) await box.press("Space");
  const settings = await river.evaluate(({ floats, mistOff, instruments }) => [floats, mistOff, instruments]);
  expect(settings).toEqual([false, ["taa"], ["ruler", "stopwatch"]]);
  await river.locator(".bar .reset").click();
  expect(await ticks()).toEqual([true, false, false]);
});

test("TeX is typeset, and TeX that cannot be read is named and kept", async ({ tab, save }) => {
  await tab.goto(save(String.raw`${SCRIPT}<p>$5 or $6: <math>\frac{L}{T}</math>, <math>\frak{L</math></p>`));
  await expect(tab.locator("mfrac")).toBeVisible();
  await expect(tab.locator("main > p")).toHaveText(String.raw`$5 or $6: LT, \frak{L`);
  expect(await mistakesOn(tab)).toEqual([expect.stringContaining(String.raw`“\frak{L”`)]);
});

test("however the file was typed and saved, it is the same lesson", async ({ tab, save }) => {
  const [step] = /<section>.*<\/section>/s.exec(JAPANESE);
  const listed = step.replace(/<p class="try">(.*)<\/p>/, '<ol class="try"><li>$1</li></ol>');
  const lesson = JAPANESE + listed.replace('span="15"', 'span="15 m"');
  const bare = lesson.replace(/^.*?<meta.*?>/s, "");
  const curly = lesson.replace(/(?<!src|id|charset)="(.*?)"/g, "=“$1”");
  const without = (tag) => [lesson.replace(`</${tag}>`, ""), `</${tag}>`];
  /** Each file, and what the page is to say of it. */
  const files = {
    "no doctype, language or charset": [bare],
    "a byte-order mark and CRLF": [`\ufeff${bare.replaceAll("\n", "\r\n")}`],
    Shift_JIS: [shiftJis(bare)],
    "curly quotes": [curly],
    "UTF-8 taken for Western letters": [curly.replace("utf-8", "windows-1252")],
    "upper case": [lesson.replace(/<\/?[\w-]+|[\w-]+=|predict/g, (name) => name.toUpperCase())],
    "a self-closed river": [lesson.replaceAll("></kawanami-river>", "/>")],
    "no </p> or </li>": [lesson.replace(/(?<=class=.*)<\/(p|li)>/g, "")],
    "the script twice": [lesson + SCRIPT],
    ...Object.fromEntries(["section", "h1", "h2", "ol"].map((tag) => [`no </${tag}>`, without(tag)])),
    "no </button>": [lesson.replaceAll("</button>", ""), "</button>"],
  };
  const open = async (file) => {
    await tab.goto(save(file));
    await loadFigures(tab);
    return outlineOf(tab);
  };
  const expected = await open(lesson);
  expect(expected.parts[0]).toMatch(/^1周期を2倍にする予想/);
  for (const [what, [file, named]] of Object.entries(files)) {
    expect.soft(await open(file), what).toEqual(expected);
    expect
      .soft(await mistakesOn(tab), what)
      .toEqual(named ? [expect.stringContaining(`${named} を書いて`)] : []);
  }
});

test("an unclosed summary gives no answer away, and a button's bad value is named unpressed", async ({
  tab,
  save,
}) => {
  const buttons =
    '<button period="2 s">Good</button><button period="slow">Bad</button><button depth="9999">Bad</button>';
  await tab.goto(save(EXAMPLE.replace("<details>", `${buttons}<details><summary>Why `)));
  expect(await tab.locator("section").innerText()).not.toContain("four times as long");
  await expect(tab.locator(".mistakes li")).toHaveText([
    /<summary> is not closed/,
    /^In “Double the period”: period: “slow” could not be read/,
    /depth: “9999” is out of range/,
  ]);
});

test("a mistake is named on the page, with its step", async ({ tab, save }) => {
  const slips = [
    ["<kawanami-river", "<kawanami-rivr", /^In “Double the period”: <kawanami-rivr> .* <kawanami-river>\?$/],
    ["<details>", "<detail>", /<detail> .* <details>\?/],
    ['"predict"', '"perdict"', /class="perdict" .* class="predict"\?/],
    ['"explain"', '"answer"', /class="answer" .* <details>\?/],
    ['class="try"', 'clas="try"', /“clas” .* class="try"\?/],
    ['period="2"', 'perod="2"', /“perod” .* period\?/],
    ['depth="10"', 'depth="10', /depth lacks its closing "/],
    ["Which waves", "Is a<c ? Which waves", /<c> is not a tag.*&lt;/],
    ["<details>", "<kawanami-solld></kawanami-solld><details>", /<kawanami-solld> .* <kawanami-solid>\?/],
    ["<details>", '<kawanami-solid shap="cube"/><details>', /“shap” .* shape\?/],
    [
      "<details>",
      '<kawanami-solid shape="cube" face="G"/><details>',
      /^In “Double the period”: face: “G” .* E, F\.$/,
    ],
    ["<section>", "", /class="predict" belongs between <section>/],
    ["<details>", '<label><input type="checkbox" depth="3">Deep</label><details>', /cannot set depth=3/],
  ];
  for (const [right, wrong, message] of slips) {
    await tab.goto(save(EXAMPLE.replace(right, wrong)));
    expect.soft((await mistakesOn(tab))[0], wrong).toMatch(message);
  }
  await tab.goto(save(shiftJis(JAPANESE)));
  expect(await mistakesOn(tab)).toEqual([expect.stringMatching(/^文字化け.*UTF-8/)]);
  await tab.goto(save(EXAMPLE.replace('src="dist', 'src="elsewhere')));
  await expect(tab.getByText("Keep this file beside the folder dist")).toBeVisible();

  save(readFileSync(join(DIST, "lesson.js")), "lesson.js");
  await tab.goto(save(EXAMPLE.replace('src="dist/', 'src="')));
  await expect(tab.locator(".mistakes")).toContainText("kawanami-classic.js did not load");
});
