// A thing's name, size and place, in words.
import type { Point } from "../instruments/lab.ts";
import { distance } from "../instruments/parts.ts";
import { toCentimetres } from "../settings/events.ts";
import type { editor } from "../strings/en.ts";
import { formatValue } from "../ui/format.ts";
import { angleDeg, middleOf } from "./shaping.ts";
import type { Thing } from "./things.ts";

export type Words = typeof editor;

const metres = (length: number, language: string): string =>
  formatValue(language, toCentimetres(length), "m");

export const nameOf = ({ kind, index }: Thing, say: Words): string => `${say.kinds[kind]} ${index + 1}`;

export function placeOf([x, y]: Point, say: Words, language: string): string {
  const [across, along] = [x < 0 ? say.west : say.east, y < 0 ? say.south : say.north];
  return [across(metres(Math.abs(x), language)), along(metres(Math.abs(y), language))].join(say.comma);
}

/** A dipper has none. */
export function sizeOf(
  { points: [from, to], radiusM, depthM }: Thing,
  say: Words,
  language: string,
): string | undefined {
  if (depthM) return say.deep(metres(depthM, language));
  if (radiusM) return say.radius(metres(radiusM, language));
  return (
    from && to && say.long(metres(distance(from, to), language), Math.round(angleDeg(from, to) + 360) % 180)
  );
}

export function describeThing(thing: Thing, fault: string | undefined, say: Words, language: string): string {
  const facts = [
    nameOf(thing, say),
    placeOf(middleOf(thing.points), say, language),
    sizeOf(thing, say, language),
    fault,
  ];
  return facts.filter(Boolean).join(say.comma);
}
