// What our lessons' files say, for the tests that check them.
import { edition } from "../../../scripts/build/lessons.mjs";
import { expect } from "../support/index.js";

const all = (html, pattern) => [...html.matchAll(pattern)].map((match) => match.slice(1));

/** The attributes of each element of a kind. */
const attributesOf = (html, tag) =>
  all(html, new RegExp(`<${tag}\\b([^>]*)>`, "g")).map(([text]) =>
    Object.fromEntries(all(text, /([\w-]+)(?:="([^"]*)")?/g).map(([name, value = ""]) => [name, value])),
  );

function readStep(html) {
  const [given, key] = [{}, {}];
  for (const [attributes, text] of all(html, /<data\b([^>]*)>(.*?)<\/data>/gs)) {
    const [, name] = /value="(\w+)"/.exec(attributes);
    const numbers = attributes.includes('class="given"') ? given : key;
    numbers[name] ??= text;
    expect(text, `${name} is the same wherever it is quoted`).toBe(numbers[name]);
  }
  const buttons = attributesOf(html, "button");
  const figures = attributesOf(html, "kawanami-river").flatMap((river) =>
    (buttons.length ? buttons : [{}]).map((button) => ({ ...buttons[0], ...river, ...button })),
  );
  const answers = all(html, /<details>(.*?)<\/details>/gs).join(" ");
  return {
    figures,
    solids: attributesOf(html, "kawanami-solid"),
    buttonCount: buttons.length,
    parts: all(html, /<(h2|details|\w+ class="(?:predict|try|explain)")/g).flat(),
    given,
    key,
    prose: answers.replace(/<(data|math)\b.*?<\/\1>|<[^>]*>/gs, "_"),
  };
}

/**
 * A lesson's steps by their ids. `figures` has the settings that each button leads to; `given` and `key` have
 * the text of each `<data>` by its name; `prose` is the answer without its numbers and formulas.
 */
export function stepsOf(name, language = "en") {
  const sections = all(edition(`pages/${name}.html`, language), /<section([^>]*)>(.*?)<\/section>/gs);
  const steps = sections.filter(([, html]) => /<kawanami-|<data|class="predict"/.test(html));
  return Object.fromEntries(
    steps.map(([attributes, html]) => [/id="(.*?)"/.exec(attributes)[1], readStep(html)]),
  );
}
