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

/** The instruments and legends that the settings ask for. */
export function cardsWanted(settings: Settings): string[] {
  const names = settings.get("instruments") as string[];
  if (isBare(settings)) return [];
  // Frozen zones keep their legend in any view, since it holds the way back.
  const legends = [LEGENDS[String(settings.get("view"))], settings.get("frozen-eye") && "zones"];
  return [...names, ...legends.filter((name) => typeof name === "string")];
}
