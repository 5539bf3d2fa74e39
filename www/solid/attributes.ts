// Reads the element's attributes.
import type { BadValue } from "./names.ts";
import { SHAPES } from "./shapes.ts";
import { length, type Vector } from "./vector.ts";

export const VIEWS = ["wireframe", "hidden-line", "shaded"] as const;
const SHAPE_NAMES = Object.keys(SHAPES) as (keyof typeof SHAPES)[];
/** Nearer than this, a normal's arrow could reach behind the eye. */
const [NEAREST_EYE, FURTHEST_EYE] = [8, 100];
const [ON, OFF] = [
  ["", "on", "true", "yes", "1", "depth-test"],
  ["off", "false", "no", "0"],
];

export interface Choices {
  shape: keyof typeof SHAPES;
  view: (typeof VIEWS)[number];
  depthTest: boolean;
  /** A face's letter. */
  face: string | undefined;
  eye: Vector;
}

function readEye(text: string): Vector | undefined {
  const parts = text.replaceAll("−", "-").split(/[,、]/);
  const [x = NaN, y = NaN, z = NaN] = parts.map((part) => (part.trim() ? Number(part) : NaN));
  const distance = length([x, y, z]);
  return parts.length === 3 && distance >= NEAREST_EYE && distance <= FURTHEST_EYE ? [x, y, z] : undefined;
}

const readFlag = (text: string): boolean | undefined =>
  OFF.includes(text) ? false : ON.includes(text) || undefined;

export function readAttributes(textOf: (name: string) => string | null): [Choices, BadValue[]] {
  const badValues: BadValue[] = [];
  function read<Value>(name: string, allowed: string, parse: (text: string) => Value): Value | undefined {
    const text = textOf(name);
    if (text === null) return undefined;
    const value = parse(text.normalize("NFKC").trim().toLowerCase());
    if (value === undefined) badValues.push({ name, text, allowed });
    return value;
  }
  const oneOf = <Word extends string>(name: string, words: readonly Word[]): Word | undefined =>
    read(name, words.join(", "), (text) => words.find((word) => word.toLowerCase() === text));

  const shape = oneOf("shape", SHAPE_NAMES) ?? "house";
  const letters = SHAPES[shape].faces.map(({ letter }) => letter);
  const choices: Choices = {
    shape,
    view: oneOf("view", VIEWS) ?? "shaded",
    depthTest: read("depth-test", "on, off", readFlag) ?? false,
    face: oneOf("face", letters),
    eye: read("eye", `x,y,z (${NEAREST_EYE} ≤ √(x² + y² + z²) ≤ ${FURTHEST_EYE})`, readEye) ?? [7, -12, 5],
  };
  return [choices, badValues];
}
