// The lessons and their index as plain HTML. A figure is nothing but the public element, so that an
// author can copy it from the page's source.
import { escapeHtml } from "../escape-html.mjs";
import { inline, paragraphs } from "./prose.mjs";

/** @typedef {import("./lesson.ts").Lesson} Lesson */
/** @typedef {import("./lesson.ts").Step} Step */
/** @typedef {import("./lesson.ts").StepWords} StepWords */
/** @typedef {import("./lesson.ts").LessonWords} LessonWords */
/** @typedef {typeof import("./words/en.ts").lessons} Words */
/** @typedef {{ language: string, say: Words }} Edition */

/**
 * @param {string} name
 * @param {string} language
 */
export const fileName = (name, language) => (language === "en" ? `${name}.html` : `${name}.${language}.html`);

/**
 * @param {Edition} edition
 * @param {Edition[]} editions
 * @param {{ name: string, title: string, summary: string, main: string }} content
 */
function page({ language, say }, editions, { name, title, summary, main }) {
  const others = editions
    .filter((other) => other.language !== language)
    .map(
      ({ language: code, say }) =>
        `<a href="${fileName(name, code)}" hreflang="${code}" lang="${code}">${inline(say.languageName)}</a>`,
    );
  const index = name === "index" ? "" : `<a href="${fileName("index", language)}">${inline(say.title)}</a>`;
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${escapeHtml(summary)}">
<title>${escapeHtml(title)} – Kawanami</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="lesson.css">
<script type="module" blocking="render" src="../kawanami.js"></script>
<script type="module" src="lesson.js"></script>
</head>
<body>
<header>
<nav><a class="home" href="../index.html?lang=${language}">Kawanami</a>${index}<span></span>${others.join("")}</nav>
</header>
<main>
<h1>${inline(title)}</h1>
${main}
</main>
</body>
</html>
`;
}

/**
 * @param {Edition} edition
 * @param {Step} step
 * @param {StepWords} words
 */
function figure({ language, say }, { settings, variants = [], shape }, words) {
  if (variants.length !== (words.variants?.length ?? 0))
    throw new Error(`${words.title}: a button has no label`);
  const query = [settings, ...variants.slice(0, 1), "hide-answers=on"].join("&");
  const attributes = [...new URLSearchParams(query)].map(([name, value]) => `${name}="${value}"`);
  const element = `<kawanami-river ${attributes.join(" ")}></kawanami-river>`;
  const buttons = variants.map(
    (variant, index) =>
      `<button type="button" data-settings="${escapeHtml(variant)}" aria-pressed="${index === 0}">${inline(words.variants?.[index] ?? "")}</button>`,
  );
  const snippet = `<script type="module" src="kawanami.js"></script>\n${element}`;
  return `<figure class="${shape}">
${buttons.length ? `<div class="variants" role="group" aria-label="${escapeHtml(say.variants)}">${buttons.join("")}</div>` : ""}
${element}
<figcaption>
<a href="../embed.html?${escapeHtml(query)}&amp;lang=${language}">${inline(say.openAlone)}</a>
<details><summary>${inline(say.markup)}</summary><pre><code>${escapeHtml(snippet)}</code></pre></details>
</figcaption>
</figure>`;
}

/**
 * @param {Edition} edition
 * @param {Lesson} lesson
 * @param {LessonWords} lessonWords
 */
function steps(edition, { steps, formulas }, lessonWords) {
  const { say } = edition;
  return Object.entries(steps).map(([id, step], index) => {
    const words = lessonWords.steps[id];
    if (!words) throw new Error(`${lessonWords.title}: the step ${id} has no words`);
    const names = { numbers: { ...step.given, ...step.key }, formulas };
    return `<section id="${id}">
<div class="opening">
<h2><span class="number">${index + 1}</span> ${inline(words.title)}</h2>
<div class="stage"><h3>${inline(say.predict)}</h3><div>
${paragraphs(words.predict, names)}
<textarea rows="1" name="${id}" aria-label="${escapeHtml(say.yourPrediction)} (${index + 1})" placeholder="${escapeHtml(say.yourPrediction)}"></textarea>
</div></div>
</div>
<div class="stage try"><h3>${inline(say.try)}</h3>
<ol>${words.try.map((item) => `<li>${inline(item, names)}</li>`).join("\n")}</ol>
</div>
${figure(edition, step, words)}
<div class="stage explain"><h3>${inline(say.explain)}</h3><div>
${paragraphs(words.explain, names)}
<details class="answer"><summary>${inline(say.answer)}</summary>
${paragraphs(words.answer, names)}
</details>
</div></div>
</section>`;
  });
}

/**
 * The help that this lesson's figures call for.
 * @param {Words} say
 * @param {Lesson} lesson
 */
function helpFor({ help }, { steps }) {
  const uses = (/** @type {RegExp} */ word) =>
    Object.values(steps).some(({ settings }) => word.test(settings));
  return [
    ...(uses(/ruler|gauge/) ? [help.buttons, help.handles] : []),
    ...(uses(/stopwatch/) ? [help.stopwatch] : []),
    help.view,
    help.keys,
  ];
}

/**
 * @param {Edition} edition
 * @param {Edition[]} editions
 * @param {string} name
 * @param {Lesson} lesson
 */
export function lessonPage(edition, editions, name, lesson) {
  const { say } = edition;
  const words = say.pages[name];
  if (!words) throw new Error(`The lesson ${name} has no words in ${edition.language}`);
  const main = `<p class="audience">${inline(words.audience)}</p>
${paragraphs(words.opening, lesson)}
<details class="help"><summary>${inline(say.helpTitle)}</summary>
<ul>${helpFor(say, lesson)
    .map((item) => `<li>${inline(item)}</li>`)
    .join("\n")}</ul>
</details>
<p class="tools">
<button type="button" id="print" data-busy="${escapeHtml(say.drawing)}">${inline(say.print)}</button>
<label><input type="checkbox" id="answers" autocomplete="off"> ${inline(say.allAnswers)}</label>
<span id="progress" role="status"></span>
</p>
${steps(edition, lesson, words).join("\n")}
<section class="closing">
<h2>${inline(say.closing)}</h2>
<details class="answer"><summary>${inline(say.showClosing)}</summary>
${paragraphs(words.closing, lesson)}
</details>
</section>`;
  return page(edition, editions, { name, title: words.title, summary: words.summary, main });
}

/**
 * @param {Edition} edition
 * @param {Edition[]} editions
 * @param {string[]} names
 */
export function indexPage(edition, editions, names) {
  const { language, say } = edition;
  const entries = names.map((name) => {
    const words = /** @type {LessonWords} */ (say.pages[name]);
    return `<li>
<h2><a href="${fileName(name, language)}">${inline(words.title)}</a></h2>
<p class="audience">${inline(words.audience)}</p>
<p>${inline(words.summary)}</p>
<details><summary>${inline(say.forTeachers)}</summary>${paragraphs(words.misconceptions)}</details>
</li>`;
  });
  const main = `${paragraphs(say.opening)}
<figure class="banner"><kawanami-river controls="paused"></kawanami-river></figure>
<ul class="lessons">
${entries.join("\n")}
</ul>`;
  return page(edition, editions, { name: "index", title: say.title, summary: say.opening, main });
}
