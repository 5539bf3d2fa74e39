// Stones and bursts: lists of `x,y,time`, which mean something only beside the clock that they were made on.
import { settingNamed } from "./table.ts";

export const EVENTS = ["stones", "bursts"];

export const toCentimetres = (metres: number): number => Number(metres.toFixed(2));

/**
 * The text of such a list, with more that happen at `timeS`. What has died away goes; then, for room, the
 * oldest; and last those that are furthest in the future.
 */
export function withEvents(
  name: string,
  list: number[][],
  places: number[][],
  timeS: number,
  lifeS: number,
): string {
  const timeOf = (event: number[]): number => event[2] ?? 0;
  // Rounded down, so that it has happened in a paused river too.
  const startS = Math.min(timeS, Math.floor(timeS * 1000) / 1000);
  const added = places.map((place) => [...place.map(toCentimetres), startS]);
  const kept = list.filter((event) => timeOf(event) >= timeS - lifeS).sort((a, b) => timeOf(a) - timeOf(b));
  const room = Math.max(0, (settingNamed(name)?.most ?? 0) - added.length);
  while (kept.length > room) kept.splice(timeOf(kept[0] ?? []) > timeS ? -1 : 0, 1);
  return [...kept, ...added].join(";");
}
