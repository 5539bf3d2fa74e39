// Holds the instruments' place until they have loaded, so that the page around the river stays put.
import { create } from "./dom.ts";

/** Each card's rough size in em: least width, height, and height on a phone. */
const SIZES: Record<string, number[]> = {
  zones: [38, 8, 11],
  faces: [999, 5, 7],
  section: [999, 14, 17],
  stopwatch: [23, 5, 7],
  ruler: [23, 3, 4],
  gauge: [38, 12, 16],
  compass: [20, 9, 8],
  readouts: [22, 10, 15],
  stats: [38, 14, 20],
};
/** The least that is left of the picture's height when the cards need more than was held. */
const LEAST_SHARE = 0.5;

export function blankCards(names: string[]): HTMLElement[] {
  return Object.entries(SIZES)
    .filter(([name]) => names.includes(name))
    .map(([, [width, height, phoneHeight]]) => {
      const card = create("div", { class: "blank" });
      card.style.cssText = `flex-basis:${width}em;--tall:${height}em;--taller:${phoneHeight}em`;
      return card;
    });
}

/** Runs `fill`, and lets the picture make up for the error in the blank cards' size. */
export function keepHeight(frame: HTMLElement, picture: HTMLElement, fill: () => void): void {
  const heightOf = (box: HTMLElement): number => Number.parseFloat(getComputedStyle(box).height);
  const before = heightOf(frame);
  fill();
  const spare = before - heightOf(frame);
  if (!spare) return;
  const height = Math.max(heightOf(picture) + spare, LEAST_SHARE * heightOf(picture));
  picture.style.setProperty("--held-shape", `${picture.clientWidth} / ${height}`);
}
