// A first guess at settings, for the moment before the wasm arrives: enough to lay the controls out
// and choose what to download. The reader in Rust then has the last word.
import type { Value } from "../engine/api.ts";
import { SETTINGS } from "../generated/settings.ts";
import { type Setting, settingNamed } from "./table.ts";

const letters = (spelling: string): string => spelling.toLowerCase().replace(/^(amp;)+|[\s_-]/g, "");

export const guessName = (spelling: string): string | undefined =>
  SETTINGS.find(({ name }) => letters(name) === letters(spelling))?.name;

function read({ kind, words = [] }: Setting, text: string): Value {
  const parts = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const known = parts.flatMap((part) => words.filter((word) => letters(word) === letters(part)));
  const numbers = parts.map(Number);
  const areNumbers = parts.length > 0 && numbers.every(Number.isFinite);
  switch (kind) {
    case "flag":
      return !/^(off|false|0|no)$/.test(parts.join());
    case "choice":
      return known[0];
    case "list":
      return known.length > 0 ? known : undefined;
    case "number":
      return areNumbers && parts.length === 1 ? numbers[0] : undefined;
    case "point":
      return areNumbers ? numbers : undefined;
  }
}

export function guessValue(name: string, text: string | undefined): Value {
  const setting = settingNamed(name);
  if (!setting) return undefined;
  const given = text === undefined ? undefined : read(setting, text);
  return given ?? read(setting, setting.default) ?? (setting.kind === "list" ? [] : undefined);
}
