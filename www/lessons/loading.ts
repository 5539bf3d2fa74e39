// The other files of dist/ that a lesson may need.
import type temml from "temml";
import { type KawanamiSolid, SOLID } from "../solid/names.ts";
import { create } from "../ui/dom.ts";
import type { Mistakes } from "./mistakes.ts";

const DIST = new URL(".", (document.currentScript as HTMLScriptElement).src);
const IS_ON_DISK = DIST.protocol === "file:";

/** The page that shows one river by itself. */
export const RIVER_PAGE = new URL(IS_ON_DISK ? "kawanami-offline.html" : "embed.html", DIST);

/** Rejects with the file's name. */
function loadScript(name: string, attributes: Record<string, string> = {}): Promise<void> {
  const script = create("script", { src: new URL(name, DIST).href, ...attributes });
  document.head.append(script);
  return new Promise((resolve, reject) => {
    script.addEventListener("load", () => resolve());
    script.addEventListener("error", () => reject(new Error(name)));
  });
}

/** The classic script carries both wasm files, so it is only for where modules are refused: a disk, or a sandbox. */
export function loadElement(): Promise<void> {
  // Figures then have their size when the page is first painted.
  const early = { blocking: "render" };
  const classic = (): Promise<void> => loadScript("kawanami-classic.js", early);
  return IS_ON_DISK ? classic() : loadScript("kawanami.js", { type: "module", ...early }).catch(classic);
}

export async function loadSolids(main: HTMLElement, mistakes: Mistakes): Promise<void> {
  const solids = main.querySelectorAll<KawanamiSolid>(SOLID);
  if (solids.length === 0) return;
  try {
    await loadScript("solid.js");
  } catch {
    return mistakes.note(mistakes.say.missingFile("solid.js"));
  }
  for (const solid of solids) {
    for (const { name, text, allowed } of solid.badValues)
      mistakes.note(mistakes.say.badValue(name, text, allowed), solid);
  }
}

/** A `<math>` that holds only text is TeX. The typesetter is large, so only a page that has some fetches it. */
export async function loadFormulas(main: HTMLElement, mistakes: Mistakes): Promise<void> {
  const formulas = [...main.querySelectorAll("math")].filter((math) => !math.firstElementChild);
  if (formulas.length === 0) return;
  try {
    await loadScript("temml.js");
  } catch {
    return mistakes.note(mistakes.say.missingFile("temml.js"));
  }
  // Its `render` refuses a page with no doctype.
  const { renderToString } = Reflect.get(window, "temml") as typeof temml;
  for (const math of formulas) {
    const [tex, displayMode] = [math.textContent, math.getAttribute("display") === "block"];
    try {
      math.outerHTML = renderToString(tex, { displayMode, throwOnError: true });
    } catch {
      mistakes.note(mistakes.say.formula(tex), math);
      math.replaceWith(create("code", {}, tex));
    }
  }
}
