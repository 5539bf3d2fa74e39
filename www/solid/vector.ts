export type Vector = readonly [x: number, y: number, z: number];
/** A place in a drawing, with y downwards. */
export type Point = readonly [x: number, y: number];

export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const length = (a: Vector): number => Math.hypot(...a);
export const unit = (a: Vector): Vector => times(a, 1 / length(a));
export const between = (a: Vector, b: Vector, part: number): Vector => plus(a, times(minus(b, a), part));
export const centreOf = (all: readonly Vector[]): Vector => times(all.reduce(plus), 1 / all.length);

/** Each item with the next, and the last with the first. */
export const pairsRound = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.map((item, index) => [item, items[(index + 1) % items.length] ?? item]);
