import type { Settings } from "./store.ts";

const LEGENDS: Record<string, string> = {
  zones: "zones",
  wireframe: "faces",
  "hidden-line": "faces",
  amplitude: "amplitude",
  lamp: "lamp",
};

/** Whether this value of `controls` asks for no bar. Instruments bring it back. */
export const hidesBar = (controls: string): boolean => /^(none|play)$/.test(controls);

/** Whether nothing stands under the picture. */
export const isBare = (settings: Settings): boolean =>
  hidesBar(String(settings.get("controls"))) && String(settings.get("instruments")) === "";

const instrumentsOf = (settings: Settings): string[] => settings.get("instruments") as string[];

/** The editor is asked for as an instrument is, but has a script and a place of its own. */
const cardsNamed = (settings: Settings): string[] =>
  instrumentsOf(settings).filter((name) => name !== "editor");

export const wantsEditor = (settings: Settings): boolean => instrumentsOf(settings).includes("editor");

export function toggleEditor(settings: Settings): void {
  const names = [...cardsNamed(settings), ...(wantsEditor(settings) ? [] : ["editor"])];
  settings.set("reader", { instruments: String(names) || null });
}

/** The instruments and legends that the settings ask for. */
export function cardsWanted(settings: Settings): string[] {
  const names = cardsNamed(settings);
  if (isBare(settings)) return [];
  // Frozen zones keep their legend in any view, since it holds the way back.
  const legends = [LEGENDS[String(settings.get("view"))], settings.get("frozen-eye") && "zones"];
  return [...names, ...legends.filter((name) => typeof name === "string")];
}
