// Look-ups in the table of settings, which Rust defines and the build copies.
import { SETTINGS } from "../generated/settings.ts";
import type { Setting } from "./setting.ts";

/** The table as the build reads it. Pages get it without these further fields. */
export interface Table {
  textLimitBytes: number;
  presets: Record<string, Record<string, string>>;
  settings: (Setting & { property: string; meaning: string; wraps?: boolean })[];
}

export const settingNamed = (name: string): Setting | undefined =>
  SETTINGS.find((setting) => setting.name === name);

export const namesInGroup = (...groups: string[]): string[] =>
  SETTINGS.filter(({ group }) => groups.includes(group)).map(({ name }) => name);

export const propertyOf = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** The settings that the reader's own camera moves write. */
export const VIEWPOINT = ["eye", "target", "span"];
