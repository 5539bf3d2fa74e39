// Writes dist/lessons/ from www/lessons/pages/, and the script that any lesson loads. A lesson of ours is
// written as a teacher's is, but holds every language: an element with `lang` goes to that language's page.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import temml from "temml";
import { escapeHtml } from "../../www/escape-html.mjs";
import { DIST, ROOT } from "../shell.mjs";
import { bundle, importTypeScript, writeClassicScript } from "./bundle.mjs";
import { LANGUAGES } from "./generate.mjs";

/** @typedef {typeof import("../../www/strings/en.ts").lesson} Words */

const SOURCES = join(ROOT, "www", "lessons");
const IN_ONE_LANGUAGE = /(\n *)?<(?!html)(\w+)([^<>]*) lang="(\w+)"([^<>]*)>(.*?)<\/\2>/gs;
const INDEX_ENTRY = /<template data-place-in-index="(\d+)">(.*?)<\/template>\s*/s;

export const LESSON_NAMES = readdirSync(join(SOURCES, "pages")).map((file) => basename(file, ".html"));

/** @type {(name: string, language: string) => string} */
export const fileName = (name, language) => (language === "en" ? `${name}.html` : `${name}.${language}.html`);

/**
 * A source file as it would be written in one language.
 * @param {string} path
 * @param {string} language
 */
export function edition(path, language) {
  const source = readFileSync(join(SOURCES, path), "utf8").replaceAll("\r\n", "\n");
  return source
    .replace(IN_ONE_LANGUAGE, (_, lineStart = "", tag, before, own, after, content) => {
      if (content.match(`<${tag}[ >]`)) throw new Error(`${path}: a <${tag} lang> holds another <${tag}>`);
      if (own !== language) return "";
      const isBareSpan = tag === "span" && !before && !after;
      return lineStart + (isBareSpan ? content : `<${tag}${before}${after}>${content}</${tag}>`);
    })
    .replace('<html lang="en">', `<html lang="${language}">`);
}

/**
 * Typesets formulas now, which spares our readers the typesetter's download.
 * @param {string} html
 */
const typeset = (html) =>
  html.replace(/<math( display="block")?>([^<]*)<\/math>/g, (_, block, tex) =>
    // A strict Content Security Policy refuses style attributes.
    temml
      .renderToString(tex, { displayMode: Boolean(block), throwOnError: true })
      .replace(/ style="[^"]*"/g, ""),
  );

/** @type {(html: string, pattern: RegExp) => string[]} */
function find(html, pattern) {
  const found = pattern.exec(html);
  if (!found) throw new Error(`A lesson has nothing like ${pattern}:\n${html.slice(0, 300)}`);
  return found;
}

/** @type {(html: string) => string} */
const titleOf = (html) => find(html, /<h1>(.*?)<\/h1>/s)[1] ?? "";

/** @type {(html: string) => string} */
const plainText = (html) => html.replace(/<rt>.*?<\/rt>|<[^>]*>/g, "").replace(/\s+/g, " ");

/** @param {string} language */
function indexPage(language) {
  const entries = LESSON_NAMES.map((name) => {
    const html = edition(`pages/${name}.html`, language);
    const [, place, entry] = find(html, INDEX_ENTRY);
    const [audience] = find(html, /<p class="audience">.*?<\/p>/s);
    const heading = `<h2><a href="${fileName(name, language)}">${titleOf(html)}</a></h2>`;
    return { place: Number(place), html: `<li>\n${heading}\n${audience}${entry}</li>` };
  }).sort((one, other) => one.place - other.place);
  return edition("index.html", language)
    .replace("<!-- lessons -->", () => entries.map(({ html }) => html).join("\n"))
    .replace("<!-- example -->", () => escapeHtml(edition("example.html", language)));
}

/**
 * Adds what makes a page part of this site: its title for search engines, its icon, and links to the others.
 * @param {string} html
 * @param {string} name
 * @param {string} language
 * @param {Record<string, Words>} words
 */
function placeInSite(html, name, language, words) {
  const summary = plainText(find(html, /<p>(.*?)<\/p>/s)[1] ?? "").replaceAll('"', "&quot;");
  const head = `<title>${plainText(titleOf(html))} – Kawanami</title>
<meta name="description" content="${summary}">
<link rel="icon" href="../icon.svg">\n`;
  const index =
    name === "index" ? "" : `<a href="${fileName("index", language)}">${words[language]?.index}</a>`;
  const others = LANGUAGES.filter((code) => code !== language).map(
    (code) =>
      `<a href="${fileName(name, code)}" hreflang="${code}" lang="${code}">${words[code]?.languageName}</a>`,
  );
  const home = `<a class="home" href="../index.html?lang=${language}">Kawanami</a>`;
  return html
    .replace(INDEX_ENTRY, "")
    .replace("<script", (script) => head + script)
    .replace("<h1>", `<header><nav>${home}${index}<span></span>${others.join("")}</nav></header>\n\n<h1>`);
}

export async function writeLessons() {
  writeClassicScript("lesson.js", await bundle("www/lessons/main.ts", { format: "iife" }));
  writeClassicScript("solid.js", await bundle("www/solid/index.ts", { format: "iife" }));
  const ofTemml = (/** @type {string} */ path) =>
    readFileSync(join(ROOT, "node_modules/temml", path), "utf8");
  writeClassicScript("temml.js", `/*! Temml\n${ofTemml("LICENSE")}*/\n${ofTemml("dist/temml.min.js")}`);

  /** @type {Record<string, Words>} */
  const words = {};
  for (const code of LANGUAGES) words[code] = (await importTypeScript(`www/strings/${code}.ts`)).lesson;
  mkdirSync(join(DIST, "lessons"));
  for (const language of LANGUAGES) {
    for (const name of ["index", ...LESSON_NAMES]) {
      const html = name === "index" ? indexPage(language) : edition(`pages/${name}.html`, language);
      const page = typeset(placeInSite(html, name, language, words));
      writeFileSync(join(DIST, "lessons", fileName(name, language)), page);
    }
  }
}
