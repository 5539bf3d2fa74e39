// Which language a lesson is in, and the way to its translations.
import { LANGUAGES } from "../generated/settings.ts";

const primaryTag = (tag: string): string =>
  tag
    .trim()
    .toLowerCase()
    .replace(/[-_].*/, "");

export const translations = (): HTMLAnchorElement[] => [
  ...document.querySelectorAll<HTMLAnchorElement>("nav a[hreflang]"),
];

/** `?lang=ja` leads to that language's page, as it does at the other doors. */
export function followLanguageInAddress(): void {
  const wish = primaryTag(new URLSearchParams(location.search).get("lang") ?? "");
  const link = translations().find(({ hreflang }) => hreflang === wish);
  if (link) location.replace(link.href + location.hash);
}

/** A page that names no language is given one, by its letters, so that its figures agree with it. */
export function settleLanguage(): void {
  const page = document.documentElement;
  const text = document.body.textContent;
  // Where the letters are garbled, they tell nothing.
  page.lang ||= text.includes("\ufffd") ? navigator.language : /[ぁ-ヿ]/.test(text) ? "ja" : "en";
}

/** The page's language if we have words in it, else English. */
export const pageLanguage = (): string =>
  LANGUAGES.find((code) => code === primaryTag(document.documentElement.lang)) ?? "en";
