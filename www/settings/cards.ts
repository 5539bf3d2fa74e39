import type { Settings } from "./store.ts";

const LEGENDS: Record<string, string> = { zones: "zones", wireframe: "faces", "hidden-line": "faces" };

/** The instruments and legends that the settings ask for. */
export function cardsWanted(settings: Settings): string[] {
  const names = settings.get("instruments") as string[];
  if (names.length === 0 && String(settings.get("controls")) === "none") return [];
  // Frozen zones keep their legend in any view, since it holds the way back.
  const legends = [LEGENDS[String(settings.get("view"))], settings.get("frozen-eye") && "zones"];
  return [...names, ...legends.filter((name) => typeof name === "string")];
}
