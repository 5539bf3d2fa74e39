// Names, and values in their plain form. That is enough to lay out the controls and to choose what to
// download before the wasm arrives. Units, ranges and all other forms are for the reader in Rust.
import type { Value } from "../engine/api.ts";
import { SETTINGS } from "../generated/settings.ts";
import type { Setting } from "./setting.ts";

const letters = (spelling: string): string =>
  spelling
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^\s*(amp;)+|[\s_-]/g, "");

const NAMES = new Map(SETTINGS.map(({ name }) => [letters(name), name]));

/** The setting that a parameter, attribute or property names, in any spelling. */
export const nameSpelt = (spelling: string): string | undefined => NAMES.get(letters(spelling));

/** NaN unless it is plain digits, and in range. */
function readNumber(text: string, min = 0, max = 0): number {
  const number = /^\s*-?[\d.]+(e-?\d+)?\s*$/.test(text) ? Number(text) : NaN;
  return number >= min && number <= max ? number : NaN;
}

function readFlag(word: string, name: string): boolean | undefined {
  if (["off", "false", "0", "no"].includes(word)) return false;
  return ["", "on", "true", "1", "yes", letters(name)].includes(word) || undefined;
}

/**
 * A number that is not plain is NaN. Words that are not known give undefined, since they leave a
 * setting as it was. Null is no value at all.
 */
export function readPlain(setting: Setting, text: string): Value | null {
  const { name, kind, words = [], low = [], high = [] } = setting;
  const wordIn = (part: string): string | undefined => words.find((word) => letters(word) === letters(part));
  if (!setting.default && /^(none)?$/.test(letters(text)))
    return kind === "list" || kind === "items" ? [] : null;
  switch (kind) {
    case "number":
      return readNumber(text, setting.min, setting.max);
    case "point": {
      const parts = text.split(",");
      return low.map((min, axis) =>
        readNumber(parts.length === low.length ? `${parts[axis]}` : "", min, high[axis]),
      );
    }
    case "items": {
      const items = text.split(";").filter((item) => item.trim());
      return items.map((item) => item.split(",").map((part) => readNumber(part, -Infinity, Infinity)));
    }
    case "flag":
      return readFlag(letters(text), name);
    case "choice":
      return wordIn(name === "lang" ? text.replace(/[-_].*/, "") : text);
    case "list": {
      const flag = name === "controls" ? readFlag(letters(text), name) : undefined;
      if (flag !== undefined) return [flag ? "basic" : "none"];
      const items = text.normalize("NFKC").split(/[,;+|、]/);
      const known = items.flatMap(
        (item) => wordIn(item) ?? item.split(/\s/).flatMap((part) => wordIn(part) ?? []),
      );
      return known.length > 0 ? [...new Set(known)] : undefined;
    }
  }
}
