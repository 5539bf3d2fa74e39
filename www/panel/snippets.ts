// The present river, written out for each door. The DOM does the escaping, so text stays text.
import type { Figure } from "../figure.ts";
import { type Entry, toQuery } from "../settings/query.ts";
import { create } from "../ui/dom.ts";

interface Snippets {
  link?: string;
  iframe?: string;
  element?: string;
}

function addressOf(page: URL, entries: Entry[]): string {
  page.search = toQuery(entries);
  page.hash = "";
  return page.href;
}

/** Made in a document of its own, the element is not upgraded and loads nothing. */
function riverTag(entries: Entry[]): string {
  const river = document.implementation.createHTMLDocument().createElement("kawanami-river");
  for (const [name, text] of entries) river.setAttribute(name, text);
  // This holds its place in the page until the script has come.
  river.setAttribute("style", "display: block; height: 480px");
  return river.outerHTML;
}

export function snippetsOf({ element, distFolder }: Figure, entries: Entry[], title: string): Snippets {
  const folder = distFolder();
  const frame = folder && addressOf(new URL("embed.html", folder), entries);
  const hasOwnAddress = element.hasAttribute("from-address");
  const script = folder && create("script", { type: "module", src: new URL("kawanami.js", folder).href });
  const attributes = { title, width: "800", height: "540", allow: "fullscreen", loading: "lazy" };
  return {
    link: hasOwnAddress ? addressOf(new URL(location.href), entries) : frame,
    iframe: frame && create("iframe", { src: frame, ...attributes }).outerHTML,
    element: [script?.outerHTML ?? [], riverTag(entries)].flat().join("\n"),
  };
}

export const isOfflinePage = (): boolean => document.getElementById("wasm-webgpu") !== null;

async function offlinePage(folder: URL | undefined): Promise<Document> {
  const source = folder
    ? await (await fetch(new URL("kawanami-offline.html", folder))).text()
    : document.documentElement.outerHTML;
  return new DOMParser().parseFromString(source, "text/html");
}

/** The single offline file, with the settings as its river's attributes. */
export async function offlineFile({ distFolder }: Figure, entries: Entry[]): Promise<Blob> {
  const page = await offlinePage(distFolder());
  const river = page.querySelector("kawanami-river");
  if (!river) throw new Error("kawanami-offline.html did not arrive");
  // A file saved from a saved file starts with that one's settings.
  for (const name of river.getAttributeNames()) river.removeAttribute(name);
  for (const [name, text] of [["fill", ""], ["from-address", ""], ...entries] as const) {
    river.setAttribute(name, text);
  }
  return new Blob(["<!doctype html>\n", page.documentElement.outerHTML], { type: "text/html" });
}
