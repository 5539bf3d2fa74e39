// A lesson's text as HTML. lesson.ts describes the few marks that it may hold.
import temml from "temml";
import { escapeHtml } from "../escape-html.mjs";

/** @typedef {{ numbers?: Record<string, string>, formulas?: Record<string, string> }} Names */

const MARK = /(\$.+?\$|\{\w+\}|\*\*.+?\*\*|`.+?`)/;
const DISPLAY = "\\displaystyle";

/** @param {string} tex */
function mathml(tex) {
  const displayMode = tex.startsWith(DISPLAY);
  const markup = temml.renderToString(tex.replace(DISPLAY, ""), { displayMode, throwOnError: true });
  // A strict Content Security Policy refuses style attributes.
  return markup.replace(/ style="[^"]*"/g, "");
}

/** A number stays on the line of its unit. @param {string} text */
const unbroken = (text) => escapeHtml(text).replace(/(\d) (?=(m|mm|s)\b)/g, "$1\u00a0");

/**
 * @param {string} text
 * @param {Names} names
 * @returns {string}
 */
export function inline(text, names = {}) {
  const pieces = text.split(MARK).map((piece, index) => {
    if (index % 2 === 0) return unbroken(piece);
    const inside = piece.slice(1, -1);
    if (piece[0] === "$") return mathml(inside);
    if (piece[0] === "`") return `<code>${escapeHtml(inside)}</code>`;
    if (piece[0] === "*") return `<strong>${inline(inside.slice(1, -1), names)}</strong>`;
    const [number, formula] = [names.numbers?.[inside], names.formulas?.[inside]];
    if (number) return unbroken(number);
    if (formula) return mathml(formula);
    throw new Error(`A lesson names ${piece}, which it does not define: ${text}`);
  });
  return pieces.join("");
}

/**
 * @param {string} text
 * @param {Names} names
 */
export function paragraphs(text, names = {}) {
  return text
    .split("\n")
    .map((line) => `<p>${inline(line, names)}</p>`)
    .join("\n");
}
