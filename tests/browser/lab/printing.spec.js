// A lesson on paper and by its links, and what it keeps of the student's work.
import { LANGUAGES } from "../../../scripts/build/generate.mjs";
import { fileName, LESSON_NAMES } from "../../../scripts/build/lessons.mjs";
import { expect, ready, still, test } from "../support/index.js";
import { withoutWebgl } from "../support/spy.js";
import { loadFigures, numberIn } from "./hands.js";
import { stepsOf } from "./lessons.js";

const QUANTITY = /(\d[\d,]*(?:\.\d+)?)\s?(m\/s|mm|m|s|°|%)(?![a-z/])/g;
/** Lessons whose figures show none of their answers until someone has measured. */
const FOUND_ONLY_BY_WORK = ["mist", "moving-source"];

const canGiveAway = ({ figures, key }) => figures.length > 0 && Object.values(key).join(" ").match(QUANTITY);

/** Runs in the page: the text that can be seen in an element, through shadow roots, and its pictures' descriptions. */
function visibleText(root) {
  if (root instanceof Text) return root.data;
  if (!root.checkVisibility?.({ visibilityProperty: true })) return "";
  const children = [...(root.shadowRoot ?? root).childNodes].map(visibleText);
  return [
    root.matches(".view") ? root.ariaLabel.replace(/(Wave height|波高) \S+ m|(period|周期) \S+ s/g, "") : "",
    ...children,
  ].join(" ");
}

/** The quantities in a text that are among a step's answers, to the digits that the key prints. */
function answersIn(text, key) {
  return [...text.matchAll(QUANTITY)].flatMap(([shown, number, unit]) => {
    const isAnswer = (answer) =>
      answer.replace(/^[\d.,]+\s?/, "") === unit &&
      Math.abs(numberIn(number) - numberIn(answer)) <= 0.005 * numberIn(answer);
    return Object.values(key).some(isAnswer) ? shown : [];
  });
}

async function openLesson({ newPage, site }, file) {
  const page = await newPage("webgl2", { viewport: { width: 800, height: 600 }, reducedMotion: "reduce" });
  await page.addInitScript(withoutWebgl);
  await page.goto(`${site}/lessons/${file}`);
  return page;
}

// A lesson's figures are written once for all its languages, so the lessons take turns at those.
for (const [index, name] of LESSON_NAMES.entries()) {
  const language = LANGUAGES[index % LANGUAGES.length];
  test(`${name} in ${language} gives no answer away in print or by a link, until the answers are open`, async ({
    newPage,
    site,
  }) => {
    const steps = Object.fromEntries(Object.entries(stepsOf(name)).filter(([, step]) => canGiveAway(step)));
    const page = await openLesson({ newPage, site }, fileName(name, language));
    await loadFigures(page);
    // Where nothing can draw, this stands in for the picture.
    await page.locator(".failure").evaluateAll((all) => all.map((box) => box.remove()));
    await page
      .getByRole("checkbox", { name: /orbits|軌道/ })
      .evaluateAll((all) => all.map((box) => box.click()));
    const alone = await page.context().newPage();
    await alone.addInitScript(withoutWebgl);

    async function printedAnswers() {
      const found = [];
      await page.emulateMedia({ media: "print" });
      for (const [id, { buttonCount, key }] of Object.entries(steps)) {
        for (let variant = 0; variant < (buttonCount || 1); variant++) {
          if (buttonCount) await page.locator(`#${id} .variants button`).nth(variant).dispatchEvent("click");
          const text = await page.locator(`#${id} kawanami-river`).evaluate(visibleText);
          found.push(...answersIn(text, key).map((answer) => `${id}: ${answer}`));
        }
      }
      await page.emulateMedia({ media: "screen" });
      return found;
    }
    expect(await printedAnswers()).toEqual([]);

    await page.locator("#answers").check();
    const printedWhenOpen = await printedAnswers();
    // So the search above can find something.
    if (!FOUND_ONLY_BY_WORK.includes(name)) expect(printedWhenOpen.length).toBeGreaterThan(0);
    for (const [id, { key }] of Object.entries(steps)) {
      // A link can give away only what its figure shows now that the answers are open.
      const onScreen = await page.locator(`#${id} kawanami-river`).evaluate(visibleText);
      const wasPrinted = printedWhenOpen.some((answer) => answer.startsWith(`${id}:`));
      if (!wasPrinted && answersIn(onScreen, key).length === 0) continue;
      const link = page.locator(`#${id} figcaption a`);
      await link.focus();
      await alone.goto(await link.evaluate(({ href }) => href));
      const river = alone.locator("kawanami-river");
      await ready(river).catch(() => {});
      await river.locator(".failure").evaluate((box) => box.remove());
      // On the screen the instruments are how she finds it.
      const stated = await river
        .locator(".bar, .view")
        .evaluateAll((all, code) => all.map(new Function(`return ${code}`)()), String(visibleText));
      await alone.emulateMedia({ media: "print" });
      const printed = await river.locator(".dock").evaluate(visibleText);
      await alone.emulateMedia({ media: "screen" });
      expect(answersIn([...stated, printed].join(" "), key), `the link of ${id}`).toEqual([]);
    }
  });
}

test("a prediction survives a reload and a change of language, and stays in its own lesson", async ({
  newPage,
  site,
}) => {
  const page = await openLesson({ newPage, site }, "wave-speed.html");
  const prediction = page.locator("#period textarea");
  await prediction.fill("<b>twice</b> as long");
  // Released lessons have stored them under this name.
  expect(await page.evaluate(() => ({ ...sessionStorage }))).toEqual({
    "kawanami /lessons/wave-speed period": "<b>twice</b> as long",
  });
  await page.reload();
  await expect(prediction).toHaveValue("<b>twice</b> as long");
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page).toHaveURL(/\.ja\.html$/);
  await expect(prediction).toHaveValue("<b>twice</b> as long");
  await page.goto(`${site}/lessons/reflection.html`);
  expect(await page.locator("textarea").evaluateAll((all) => all.map(({ value }) => value).join(""))).toBe(
    "",
  );
});

test("“Show all answers” agrees with the answers, after Back and after one is closed", async ({
  newPage,
  site,
}) => {
  const page = await openLesson({ newPage, site }, "reflection.html");
  const all = page.getByLabel("Show all answers");
  await all.check();
  await page.locator("#wall .answer > summary").click();
  await expect(all).not.toBeChecked();
  await all.check();
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.goBack();
  expect(await all.isChecked()).toBe((await page.locator(".answer:not([open])").count()) === 0);
});

test("a lesson left alone draws every figure, so that the browser's own Print has pictures", async ({
  newPage,
  site,
}) => {
  const page = await newPage("webgpu", { viewport: { width: 360, height: 400 }, reducedMotion: "reduce" });
  await page.goto(`${site}/lessons/reflection.html`);
  await page
    .locator("kawanami-river")
    .evaluateAll((all) => all.map((river) => Object.assign(river, { quality: "low" })));
  await expect(page.locator("kawanami-river[style*=printed-shape]")).toHaveCount(5, { timeout: 150_000 });
  const pdf = (await page.pdf()).toString("latin1");
  expect(pdf.match(/\/Subtype \/Image\s+\/Width 360\s/g).length).toBeGreaterThanOrEqual(5);
});

test("elsewhere, a river that was never in sight prints its values and says why it has no picture", async ({
  visit,
}) => {
  const { page, river } = await visit("webgpu", `<div style="height: 3000px"></div>${still('period="2"')}`);
  await expect(river.getByText(/Scroll to it/)).toBeHidden();
  await page.emulateMedia({ media: "print" });
  expect(await river.evaluate(visibleText)).toMatch(/Scroll to it.*Period 2 s/);
});
