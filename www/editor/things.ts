// Walls, posts, shoals and dippers as shapes, and as the lists of numbers that the settings keep.
import type { Point } from "../instruments/lab.ts";
import { clamp } from "../instruments/parts.ts";
import { toCentimetres } from "../settings/events.ts";
import { settingNamed } from "../settings/table.ts";

/** Each is the name of a setting. */
export const KINDS = ["walls", "posts", "shoals", "dippers"] as const;
export type Kind = (typeof KINDS)[number];

export interface Thing {
  kind: Kind;
  /** Its place in its list, from 0. */
  index: number;
  /** A wall's ends, a shoal's corners, or the centre of the others. */
  points: Point[];
  radiusM?: number;
  depthM?: number;
}

export const keyOf = ({ kind, index }: Pick<Thing, "kind" | "index">): string => `${kind} ${index}`;

export const mostOf = (kind: Kind): number => settingNamed(kind)?.most ?? 0;

export const canTurn = ({ points }: Thing): boolean => points.length > 1;

export const canResize = ({ kind }: Thing): boolean => kind !== "dippers";

const inPairs = (numbers: number[]): Point[] =>
  numbers.flatMap((y, at): Point[] => (at % 2 ? [[numbers[at - 1] ?? 0, y]] : []));

export function readThings(kind: Kind, items: number[][]): Thing[] {
  return items.map((item, index) => {
    if (kind === "shoals") return { kind, index, depthM: item[0], points: inPairs(item.slice(1)) };
    return { kind, index, points: inPairs(item), radiusM: kind === "posts" ? item[2] : undefined };
  });
}

/** To the centimetre, which keeps a link short. */
export function toItem({ kind, points, radiusM, depthM }: Thing): number[] {
  const fields = settingNamed(kind)?.fields ?? [];
  return [depthM ?? [], points, radiusM ?? []].flat(2).map((number, at) => {
    const { min = 0, max = 0 } = fields[at] ?? fields.at(-1) ?? {};
    return toCentimetres(clamp(number, min, max));
  });
}
