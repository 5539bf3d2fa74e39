// Gives each <section> its number, the headings of its stages, a box for each prediction, and folded answers.
import type { lesson } from "../strings/en.ts";
import { create } from "../ui/dom.ts";
import { FIGURE, STAGE, STAGES } from "./markup.ts";

/** A stage runs on from the element that names it, up to the next thing that is not plain text. */
function gatherStage(first: Element, name: (typeof STAGES)[number], say: typeof lesson): HTMLElement {
  const end = `${STAGE}, .stage, h2, h3, figure${name === "explain" ? "" : ", details"}`;
  const body = create("div");
  const stage = create("div", { class: `stage ${name}-stage` }, create("h3", {}, say[name]), body);
  first.before(stage);
  do body.append(stage.nextSibling ?? "");
  while (stage.nextSibling && !(stage.nextSibling instanceof Element && stage.nextSibling.matches(end)));
  return body;
}

/** A number stays on the line of its unit. */
function joinUnits(main: HTMLElement): void {
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (text.parentElement?.closest("code, pre, script, style, textarea")) continue;
    text.data = text.data.replace(/(\d)\s+(?=(m|cm|mm|s|Hz)\b)/g, "$1\u00a0");
  }
}

function foldAnswers(section: HTMLElement, say: typeof lesson): void {
  for (const details of section.querySelectorAll("details:not(figcaption *)")) {
    details.classList.add("answer");
    if (!details.querySelector("summary")) details.prepend(create("summary", {}, say.answer));
  }
}

/** `names` holds those that the lesson's predictions have taken so far. */
function layOutStep(section: HTMLElement, number: number, names: Set<string>, say: typeof lesson): void {
  const heading = section.querySelector("h2");
  for (const stage of STAGES) {
    for (const first of section.querySelectorAll(`[class~=${stage} i]`)) {
      const body = gatherStage(first, stage, say);
      if (stage !== "predict") continue;
      // Not the step's number, which changes when a step is put in before it.
      let name = section.id || heading?.textContent.trim() || "step";
      while (names.has(name)) name += "+";
      names.add(name);
      const label = { "aria-label": `${say.yourPrediction} (${number})`, placeholder: say.yourPrediction };
      body.append(create("textarea", { rows: "1", name, ...label }));
    }
  }
  if (!heading) return;
  heading.prepend(create("span", { class: "number" }, String(number)), " ");
  const firstStage = heading.nextElementSibling;
  if (!firstStage?.matches(".stage")) return;
  const opening = create("div", { class: "opening" });
  firstStage.before(opening);
  opening.append(heading, firstStage);
}

export function layOutSteps(main: HTMLElement, say: typeof lesson): void {
  const names = new Set<string>();
  let count = 0;
  joinUnits(main);
  for (const section of main.querySelectorAll("section")) {
    foldAnswers(section, say);
    if (section.querySelector(`${STAGE}, ${FIGURE}`)) layOutStep(section, ++count, names, say);
    else if (section.querySelector(".answer") && !section.querySelector(":scope > :not(h2, .answer)"))
      section.classList.add("closing");
  }
}
