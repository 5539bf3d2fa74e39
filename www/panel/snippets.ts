// The present river, written out for each door that works from here. Markup is written as text and
// never parsed, which a page that requires Trusted Types would refuse.
import { escapeHtml } from "../escape-html.mjs";
import { hidesBar } from "../settings/cards.ts";
import { type Entry, toQuery } from "../settings/query.ts";
import type { panel } from "../strings/en.ts";

/** Where a link or a snippet can lead. */
export interface Doors {
  /** A copy of dist/, with its pages. */
  folder: URL | undefined;
  /** This page, if it reads settings from an address that others can open. */
  page: URL | undefined;
}

export type Snippets = Partial<Record<keyof typeof panel.doors, string>>;

const startTag = (name: string, attributes: Entry[]): string =>
  `<${name}${attributes.map(([key, text]) => ` ${key}="${escapeHtml(text)}"`).join("")}>`;

const tag = (name: string, attributes: Entry[], content = ""): string =>
  `${startTag(name, attributes)}${content}</${name}>`;

export const isOfflinePage = (): boolean => document.getElementById("wasm-webgpu") !== null;

/** A bundler may have put the wasm beside its own script, and left our pages behind. */
async function holdsOurPages(folder: URL): Promise<boolean> {
  try {
    return (await (await fetch(new URL("embed.html", folder))).text()).includes("<kawanami-river");
  } catch {
    return false;
  }
}

export async function findDoors(river: Element, folder: URL | undefined): Promise<Doors> {
  // The address of a blob or a srcdoc frame leads nowhere.
  const hasAddress = river.hasAttribute("from-address") && /^(https?|file):/.test(location.protocol);
  return {
    folder: folder && (await holdsOurPages(folder)) ? folder : undefined,
    page: hasAddress ? new URL(location.pathname, location.href) : undefined,
  };
}

/** `pageEntries` are those for a link to this page. */
export function snippetsOf(
  { folder, page }: Doors,
  entries: Entry[],
  pageEntries: Entry[],
  say: typeof panel,
): Snippets {
  const addressOf = (base: URL, query: Entry[]): string =>
    new URL(`?${toQuery(query)}`, base).href.replace(/\?$/, "");
  // The style holds its place in the page until the script has come.
  const river = (content = ""): string =>
    tag("kawanami-river", [...entries, ["style", "display: block; height: 480px"]], content);
  const isAlone = entries.some(([name, text]) => name === "controls" && hidesBar(text));
  const ownLink = page && addressOf(page, pageEntries);
  // With no script to point to, the element is of use only on a site that bundles the package.
  if (!folder) return { link: ownLink, element: isOfflinePage() ? undefined : river() };

  const frame = addressOf(new URL("embed.html", folder), entries);
  const frameAttributes = {
    src: frame,
    title: say.frameTitle,
    width: "800",
    height: "540",
    allow: "fullscreen",
    loading: "lazy",
  };
  const script = tag("script", Object.entries({ type: "module", src: new URL("kawanami.js", folder).href }));
  const standIn = `${escapeHtml(say.notLoaded)} ${tag("a", [["href", frame]], escapeHtml(say.openAlone))}`;
  return {
    link: (!isAlone && ownLink) || frame,
    iframe: tag("iframe", Object.entries(frameAttributes)),
    element: `${script}\n${river(standIn)}`,
  };
}

/** The single offline file, with the settings as its river's attributes. */
export async function offlineFile(folder: URL | undefined, entries: Entry[]): Promise<Blob> {
  const source = folder
    ? await (await fetch(new URL("kawanami-offline.html", folder))).text()
    : `<!doctype html>\n${document.documentElement.outerHTML}`;
  // A login page in its place has no wasm.
  if (!source.includes('id="wasm-webgpu"')) throw new Error("kawanami-offline.html did not arrive");
  const river = startTag("kawanami-river", [["fill", ""], ["from-address", ""], ...entries]);
  return new Blob([source.replace(/<kawanami-river[^>]*>/, () => river)], { type: "text/html" });
}
