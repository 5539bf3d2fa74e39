// Finds the mistakes in a lesson that cannot be put right by guessing. A figure names those in its own values.
import { SETTINGS } from "../generated/settings.ts";
import { nameSpelt } from "../settings/plain.ts";
import { SOLID, SOLID_ATTRIBUTES } from "../solid/names.ts";
import { FIGURE, RIVER, STAGE, STAGES, SWITCH } from "./markup.ts";
import type { Mistakes } from "./mistakes.ts";

const TAGS = [RIVER, "section", "details", "summary", "button", "label", "input", "math"];
const HTML_ATTRIBUTE =
  /^(id|class|style|title|width|height|hidden|dir|role|tabindex|type|name|value|checked|disabled|on.*|(data|aria)-.*)$/;

/** Levenshtein's distance. */
function editsBetween(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (const letter of one) {
    const above = row;
    row = [];
    for (const [index, edits] of above.entries()) {
      const swapped = (above[index - 1] ?? Infinity) + Number(letter !== other[index - 1]);
      row.push(Math.min(edits + 1, (row.at(-1) ?? Infinity) + 1, swapped));
    }
  }
  return row.at(-1) ?? 0;
}

function nearest(word: string, names: readonly string[]): string | undefined {
  const isNear = (name: string): boolean =>
    editsBetween(word.toLowerCase(), name) <= (name.length > 4 ? 2 : 1) || word.startsWith(name.slice(0, 6));
  return names.find(isNear);
}

/** How to write the part of a step that an author has guessed a name for. */
function partMeant(guess: string): string | undefined {
  const part = nearest(guess, [...STAGES, "answer"]);
  return part && (part === "answer" ? "<details>" : `class="${part}"`);
}

function tagMistake(element: Element, { say }: Mistakes): string | undefined {
  const { localName } = element;
  if (element.matches(FIGURE)) return undefined;
  const isLikeSolid = localName === "solid" || editsBetween(localName, SOLID) <= 2;
  const tag = isLikeSolid ? SOLID : localName === "river" ? RIVER : nearest(localName, TAGS);
  // Any other name with a hyphen may be an element of someone else's.
  if (!(element instanceof HTMLUnknownElement || tag === RIVER || tag === SOLID)) return undefined;
  const meant = tag ? `<${tag}>` : partMeant(localName);
  return say.unknownTag(localName) + (meant ? say.meant(meant) : say.lessThan);
}

function classMistake(element: Element, { say }: Mistakes): string | undefined {
  if (element.matches(STAGE))
    return element.closest("section") ? undefined : say.outsideStep(element.className);
  if (!element.matches("section > :not(details)")) return undefined;
  for (const name of element.classList) {
    const meant = partMeant(name);
    if (meant) return say.unknownClass(name) + say.meant(meant);
  }
  // The attribute's own name may be the slip.
  const stray = [...element.attributes].find(({ value }) => STAGES.some((stage) => stage === value));
  return stray && stray.name !== "id"
    ? say.unknownAttribute(stray.name) + say.meant(`class="${stray.value}"`)
    : undefined;
}

function attributeMistake(element: Element, { say }: Mistakes): string | undefined {
  // A value that lacks its closing quote runs on into the markup after it.
  const runaway = [...element.attributes].find(({ value }) => /<\/?\w.*>|\s[\w-]+=$/s.test(value));
  if (runaway) return say.noEndQuote(runaway.name);
  if (!element.matches(`${FIGURE}, ${SWITCH}`)) return undefined;
  const isSolid = element.matches(SOLID);
  const names = isSolid ? [...SOLID_ATTRIBUTES, "lang"] : SETTINGS.map(({ name }) => name);
  const isKnown = (name: string): unknown => (isSolid ? names.includes(name) : nameSpelt(name));
  const unknown = element.getAttributeNames().find((name) => !isKnown(name) && !HTML_ATTRIBUTE.test(name));
  if (!unknown) return undefined;
  const meant = nearest(unknown, names);
  return say.unknownSetting(unknown) + (meant ? say.meant(meant) : "");
}

export function proofread(main: HTMLElement, mistakes: Mistakes): void {
  if (main.textContent.includes("\ufffd")) mistakes.note(mistakes.say.encoding);
  for (const element of main.querySelectorAll("*")) {
    for (const check of [tagMistake, classMistake, attributeMistake]) {
      const message = check(element, mistakes);
      if (message) mistakes.note(message, element);
    }
  }
}
