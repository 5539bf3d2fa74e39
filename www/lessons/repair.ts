// Puts right what a text editor, or a forgotten end tag, does to a lesson.
import { reread } from "./encoding.ts";
import { FIGURE, RIVER, STAGE } from "./markup.ts";
import type { Mistakes } from "./mistakes.ts";

const OPENS_CURLY = /^[“”„‘’＂]/;
const CLOSES_CURLY = /[“”‘’＂"]\/?$/;

/** HTML takes curly quotes for part of the value, and ends the value at its first space. */
function straighten(element: Element): void {
  const attributes = [...element.attributes];
  for (const [index, attribute] of attributes.entries()) {
    if (!OPENS_CURLY.test(attribute.value)) continue;
    let text = attribute.value.slice(1);
    for (const word of attributes.slice(index + 1)) {
      if (CLOSES_CURLY.test(text) || word.value) break;
      text += ` ${reread(word.name)}`;
      element.removeAttributeNode(word);
    }
    attribute.value = text.replace(CLOSES_CURLY, "");
  }
}

export function straightenQuotes(): void {
  for (const element of document.querySelectorAll("*")) {
    if (![...element.attributes].some(({ value }) => OPENS_CURLY.test(value))) continue;
    straighten(element);
    // A river that has started has already complained of the values that it was given.
    if (element.matches(`${RIVER}:defined`)) {
      const fresh = element.cloneNode() as Element;
      fresh.append(...element.childNodes);
      element.replaceWith(fresh);
    }
  }
}

const PHRASE = "h1, h2, h3, summary, button, label, a, b, i, u, em, strong, sub, sup, code";
const PART = `section, h2, ${STAGE}`;
const BLOCK = `${PART}, details, button, ${FIGURE}`;

/** An `outer` that holds a `sign` has lost its end tag, which belongs before the first `next` in it. */
const OVERRUNS = [
  { outer: PHRASE, sign: `${BLOCK}, p, ol, ul` },
  { outer: "p", sign: FIGURE },
  { outer: "ol, ul", sign: `section, ${STAGE}, :scope > :is(${BLOCK})`, next: BLOCK },
  { outer: "details", sign: PART },
  { outer: "section", sign: "section" },
];

/** Ends `outer`, and all that is open inside it, just before `inner`. */
function closeBefore(outer: Element, inner: Element): void {
  while (outer.contains(inner) && inner.parentElement) {
    const siblings = [...inner.parentElement.childNodes];
    inner.parentElement.after(...siblings.slice(siblings.indexOf(inner)));
  }
}

/** A summary with nothing after it has swallowed its answer. Nothing tells where it was to end, so all is folded away. */
function foldSwallowedAnswers(main: HTMLElement, mistakes: Mistakes): void {
  for (const summary of main.querySelectorAll("section details > summary:only-child")) {
    if (summary.parentElement?.textContent.trim() !== summary.textContent.trim()) continue;
    mistakes.note(mistakes.say.noEndTag("summary"), summary);
    summary.replaceWith(...summary.childNodes);
  }
}

export function closeOpenTags(main: HTMLElement, mistakes: Mistakes): void {
  // `<kawanami-river/>` is no end tag to HTML. Only Share's snippet holds anything: a link to stand in for it.
  for (const figure of main.querySelectorAll(FIGURE)) {
    if (!figure.querySelector(":scope > a[href*='embed.html']:only-child"))
      figure.after(...figure.childNodes);
  }
  for (const { outer, sign, next = sign } of OVERRUNS) {
    for (const element of main.querySelectorAll(outer)) {
      const inner = element.querySelector(sign) && element.querySelector(next);
      if (!inner) continue;
      closeBefore(element, inner);
      // HTML lets a paragraph go without an end tag.
      if (outer !== "p") mistakes.note(mistakes.say.noEndTag(element.localName), element);
    }
  }
  foldSwallowedAnswers(main, mistakes);
}
