// Writes dist/lessons/: every page, in every language.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, importTypeScript, minifyCss } from "../../scripts/build/bundle.mjs";
import { LANGUAGES } from "../../scripts/build/generate.mjs";
import { DIST } from "../../scripts/shell.mjs";
import { fileName, indexPage, lessonPage } from "./pages.mjs";

const FOLDER = join(DIST, "lessons");

/** @type {(name: string, text: string) => void} */
const write = (name, text) => writeFileSync(join(FOLDER, name), text);

export async function writeLessons() {
  /** @type {typeof import("./index.ts")} */
  const { LESSONS } = await importTypeScript("www/lessons/index.ts");
  const editions = await Promise.all(
    LANGUAGES.map(async (language) => ({
      language,
      say: (await importTypeScript(`www/lessons/words/${language}.ts`)).lessons,
    })),
  );

  mkdirSync(FOLDER);
  write("lesson.css", minifyCss("www/lessons/lesson.css"));
  write("lesson.js", await bundle("www/lessons/page-script.ts"));
  for (const edition of editions) {
    write(fileName("index", edition.language), indexPage(edition, editions, Object.keys(LESSONS)));
    for (const [name, lesson] of Object.entries(LESSONS)) {
      write(fileName(name, edition.language), lessonPage(edition, editions, name, lesson));
    }
  }
}
