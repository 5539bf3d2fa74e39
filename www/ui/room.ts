// Holds the instruments' place until they have loaded, so that the page around the river stays put.
import { cardsWanted } from "../settings/cards.ts";
import type { Settings } from "../settings/store.ts";
import { create } from "./dom.ts";

/** Each card's rough size in em: least width, height, and height on a phone. */
const SIZES: Record<string, [number, number, number]> = {
  zones: [38, 8, 11],
  faces: [999, 5, 7],
  amplitude: [999, 3, 5],
  lamp: [999, 3, 5],
  section: [999, 14, 14],
  stopwatch: [23, 5, 7],
  ruler: [23, 3, 4],
  protractor: [23, 5, 6],
  gauge: [38, 12, 16],
  compass: [20, 9, 8],
  readouts: [22, 11, 15],
  stats: [38, 14, 20],
};

export function blankCards(settings: Settings): HTMLElement[] {
  const names = cardsWanted(settings);
  // On a phone the readouts stand in one column: up to nine lines, under a heading as tall as two.
  const readoutsShare = (((settings.get("readout-list") as string[]).length || 9) + 2) / 10;
  return Object.entries(SIZES)
    .filter(([name]) => names.includes(name))
    .map(([name, [width, height, phoneHeight]]) => {
      const share = name === "readouts" ? readoutsShare : 1;
      const card = create("div", { class: "blank" });
      card.style.cssText = `flex-basis:${width}em;--tall:${height}em;--taller:${share * phoneHeight}em`;
      return card;
    });
}
