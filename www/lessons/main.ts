// dist/lesson.js: makes a lesson of the plain HTML around it. It is a classic script, since a page on a
// disk cannot load modules, and it uses the element only as any author can.
import strings from "../generated/strings/lesson.ts";
import { connectAnswers, keepPredictions } from "./answers.ts";
import { rereadPage } from "./encoding.ts";
import { layOutFigures } from "./figures.ts";
import { followLanguageInAddress, pageLanguage, settleLanguage } from "./language.ts";
import css from "./lesson.css";
import { loadElement, loadFormulas, loadSolids } from "./loading.ts";
import { Mistakes } from "./mistakes.ts";
import { addTools, framePage } from "./page.ts";
import { connectPrinting } from "./printing.ts";
import { proofread } from "./proofread.ts";
import { closeOpenTags, straightenQuotes } from "./repair.ts";
import { layOutSteps } from "./steps.ts";

/** The style sheet hides the page while this is "waiting", so that no bare HTML flashes by. */
const state = document.documentElement.dataset;

async function layOut(element: Promise<void>): Promise<void> {
  rereadPage();
  straightenQuotes();
  followLanguageInAddress();
  settleLanguage();
  const say = await strings.load(pageLanguage());
  const main = framePage();
  const mistakes = new Mistakes(main, say);
  element.catch(({ message }) => mistakes.note(say.mistakes.missingFile(message)));
  closeOpenTags(main, mistakes);
  proofread(main, mistakes);
  loadFormulas(main, mistakes);
  loadSolids(main, mistakes);
  layOutFigures(main, say, mistakes);
  layOutSteps(main, say);
  addTools(main, say);
  connectAnswers();
  keepPredictions();
  connectPrinting(element);
}

function start(): void {
  state.lesson = "waiting";
  // Unlike a <style>, this needs no leave from a Content Security Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

  const element = loadElement();
  const run = (): Promise<void> =>
    layOut(element).finally(() => {
      state.lesson = "ready";
    });
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", run);
  else run();
}

// Two lessons pasted into one file bring two script tags.
if (!state.lesson) start();
