// The points by which a thing can be taken hold of, and what a pull on each does.
import type { Point } from "../instruments/lab.ts";
import { between, distance } from "../instruments/parts.ts";
import { settingNamed } from "../settings/table.ts";
import { nameOf, placeOf } from "./describe.ts";
import type { Editor } from "./editor.ts";
import type { Ground } from "./ground.ts";
import { angleDeg, minus, moved, plus, polar, resized, spliced, turned } from "./shaping.ts";
import { keyOf, type Thing } from "./things.ts";

/** How far the knobs stand from a thing's middle, at least, and how far anything keeps inside the picture. */
const ARM_PX = 48;
const INSET_PX = 14;
/** A shorter edge has no room for the grip that adds a corner. */
const LEAST_EDGE_PX = 90;
const SNAP_PX = 7;
const TURN_STEP_DEG = 5;
const LEAST_FACTOR = 0.1;

export interface Grip {
  thing: Thing;
  /** `astray` is the body of a thing that is out of the picture, and waits at its edge. */
  role: "body" | "astray" | "end" | "corner" | "edge" | "turn" | "size";
  /** Which end, corner or edge. */
  rank: number;
  placePx: Point;
  /** Only those that the keyboard reaches have one. */
  name?: string;
  /** The thing once the pointer has gone from one point of the water to another. */
  pull(from: Point, to: Point): Thing;
  /** The same for an arrow key, which nothing may snap back. */
  nudge?(by: Point): Thing;
}

type Hold = Omit<Grip, "thing">;

/** A wall's end joins another wall's, or squares up with its own other end. */
function snapped({ things }: Editor, ground: Ground, wall: Thing, rank: number, end: Point): Point {
  const [x, y] = wall.points[1 - rank] ?? end;
  const others = things.filter((other) => other.kind === "walls" && other.index !== wall.index);
  const lures: Point[] = [...others.flatMap(({ points }) => points), [x, end[1]], [end[0], y]];
  return lures.find((lure) => distance(ground.toPixels(lure), ground.toPixels(end)) < SNAP_PX) ?? end;
}

/** A corner that is dropped on its neighbour is gone. */
function withCorner(ground: Ground, shoal: Thing, rank: number, corner: Point): Thing {
  const { points } = shoal;
  const neighbours = [points.at(rank - 1), points[(rank + 1) % points.length]] as Point[];
  const isMerged = neighbours.some(
    (other) => distance(ground.toPixels(other), ground.toPixels(corner)) < SNAP_PX,
  );
  return isMerged && points.length > 3 ? spliced(shoal, rank, 1) : spliced(shoal, rank, 1, corner);
}

function pointGrips(editor: Editor, ground: Ground, thing: Thing): Hold[] {
  const { say, host } = editor;
  const role = thing.kind === "walls" ? "end" : "corner";
  return thing.points.map((point, rank) => ({
    role,
    rank,
    placePx: ground.toPixels(point),
    name: [nameOf(thing, say), say[role](rank + 1), placeOf(point, say, host.language)].join(say.comma),
    nudge: (by) => spliced(thing, rank, 1, plus(point, by)),
    pull(from, to) {
      const pulled = plus(point, minus(to, from));
      if (role === "corner") return withCorner(ground, thing, rank, pulled);
      return spliced(thing, rank, 1, snapped(editor, ground, thing, rank, pulled));
    },
  }));
}

function edgeGrips(ground: Ground, shoal: Thing): Hold[] {
  if (shoal.points.length >= (settingNamed("shoals")?.corners ?? 0)) return [];
  return shoal.points.flatMap((start, rank): Hold[] => {
    const end = shoal.points[(rank + 1) % shoal.points.length] ?? start;
    if (distance(ground.toPixels(start), ground.toPixels(end)) < LEAST_EDGE_PX) return [];
    const middle = between(start, end, 0.5);
    const pull: Grip["pull"] = (from, to) => spliced(shoal, rank + 1, 0, plus(middle, minus(to, from)));
    return [{ role: "edge", rank, placePx: ground.toPixels(middle), pull }];
  });
}

/** Square to a wall as the picture shows it, which in perspective keeps clear of its ends; and under the horizon. */
function besideWall(ground: Ground, pivot: Point, wallDeg: number): Point {
  const middlePx = ground.toPixels(pivot);
  const alongPx = ground.toPixels(plus(pivot, polar(Math.hypot(...ground.pixelAt(pivot)), wallDeg)));
  const armPx = polar(ARM_PX, angleDeg(middlePx, alongPx) + 90);
  const isOnWater = ground.toWater(plus(middlePx, armPx)) !== undefined;
  return ground.confine((isOnWater ? plus : minus)(middlePx, armPx), INSET_PX);
}

function knobs(ground: Ground, thing: Thing, pivot: Point): Hold[] {
  const {
    kind,
    points: [first = pivot, second = pivot],
    radiusM = 0,
  } = thing;
  const middlePx = ground.toPixels(pivot);
  const pixel = ground.pixelAt(pivot);
  /** Out from the middle, the way that a direction on the water runs in the picture. */
  const outwards = (degrees: number, leastM = 0): Point => {
    const place = ground.toPixels(plus(pivot, polar(Math.max(leastM, Math.hypot(...pixel)), degrees)));
    return ground.confine(
      between(middlePx, place, Math.max(1, ARM_PX / distance(middlePx, place))),
      INSET_PX,
    );
  };
  const growthM = (from: Point, to: Point): number => distance(pivot, to) - distance(pivot, from);
  if (kind === "posts") {
    const pull: Grip["pull"] = (from, to) => ({ ...thing, radiusM: radiusM + growthM(from, to) });
    return [{ role: "size", rank: 0, placePx: outwards(angleDeg([0, 0], pixel), radiusM), pull }];
  }

  const squareDeg = angleDeg(first, second) - 90;
  const turn: Hold = {
    role: "turn",
    rank: 0,
    placePx: outwards(squareDeg + 180),
    pull: (from, to) =>
      turned(
        thing,
        pivot,
        TURN_STEP_DEG * Math.round((angleDeg(pivot, to) - angleDeg(pivot, from)) / TURN_STEP_DEG),
      ),
  };
  if (kind === "walls") return [{ ...turn, placePx: besideWall(ground, pivot, angleDeg(first, second)) }];
  const pull: Grip["pull"] = (from, to) =>
    resized(thing, pivot, Math.max(LEAST_FACTOR, distance(pivot, to) / distance(pivot, from)));
  return [turn, { role: "size", rank: 0, placePx: outwards(squareDeg + 90), pull }];
}

/** Its body comes first. */
export function gripsOf(editor: Editor, ground: Ground, thing: Thing): Grip[] {
  const pivot = editor.pivotOf(thing);
  const isAstray = ground.partInSight(thing.points).length === 0;
  const body: Hold = {
    role: isAstray ? "astray" : "body",
    rank: 0,
    placePx: ground.confine(ground.toPixels(pivot), isAstray ? INSET_PX : 0),
    name: editor.describe(thing),
    pull: (from, to) => moved(thing, minus(to, isAstray ? pivot : from)),
    nudge: (by) => moved(thing, by),
  };
  const isSelected = editor.selected !== undefined && keyOf(editor.selected) === keyOf(thing);
  const isShoal = isSelected && thing.kind === "shoals";
  const others = [
    ...(isShoal || thing.kind === "walls" ? pointGrips(editor, ground, thing) : []),
    ...(isShoal ? edgeGrips(ground, thing) : []),
    ...(isSelected && !isAstray && thing.kind !== "dippers" ? knobs(ground, thing, pivot) : []),
  ].filter(({ placePx }) => distance(placePx, ground.confine(placePx)) === 0);
  return [body, ...others].map((hold) => ({ ...hold, thing }));
}
