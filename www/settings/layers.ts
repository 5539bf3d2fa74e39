// Who has given which text for each setting. From the bottom up: the table's defaults, a preset, what the
// browser prefers, the author's, the reader's. A Scene is only ever a copy, which can be made again.
import type { Scene, Value } from "../engine/api.ts";
import { PRESETS, SETTINGS, TEXT_LIMIT_BYTES } from "../generated/settings.ts";
import { readPlain } from "./plain.ts";
import { byteLength, type Entry } from "./query.ts";
import { settingNamed } from "./table.ts";

/** Null takes away what the layers below have given. */
export type Given = string | null;
export type Giver = "browser" | "author" | "reader";

const GIVERS: Giver[] = ["browser", "author", "reader"];

/** Returns whether the setting took it. */
export function write(scene: Scene, name: string, text: Given): boolean {
  if (text === null) scene.unset(name);
  // The limit is on the text as typed, and NFKC can shorten it.
  return (
    text === null || scene.set(name, byteLength(text) > TEXT_LIMIT_BYTES ? text : text.normalize("NFKC"))
  );
}

function plainValue(name: string, text: Given): Value | null {
  const setting = settingNamed(name);
  return setting && text !== null ? readPlain(setting, text) : null;
}

function isPlain(name: string, text: Given): boolean {
  const value = plainValue(name, text);
  return value !== undefined && ![value].flat().some(Number.isNaN);
}

export class Layers {
  #scene: Scene | undefined;
  /** Text that cannot be read leaves a setting as it was, so it is kept after the last that could. */
  readonly #texts: Record<Giver, Map<string, Given[]>> = {
    browser: new Map(),
    author: new Map(),
    reader: new Map(),
  };

  /** Writes every layer into a new Scene, and keeps that up to date from now on. */
  copyTo(scene: Scene | undefined): void {
    this.#scene = scene;
    for (const giver of scene ? GIVERS : []) {
      const layer = [...this.#texts[giver]];
      this.#texts[giver].clear();
      for (const [name, texts] of layer) for (const text of texts) this.give(giver, name, text);
    }
  }

  /** Returns false if the text is known to be unreadable. */
  give(giver: Giver, name: string, text: Given): boolean {
    const earlier = this.#texts[giver].get(name) ?? [];
    const isRead = this.#scene ? write(this.#scene, name, text) : isPlain(name, text);
    this.#texts[giver].set(name, isRead ? [text] : [...(this.#scene ? earlier.slice(0, 1) : earlier), text]);
    return isRead || (!this.#scene && plainValue(name, text) !== undefined);
  }

  /** Takes back what one giver gave, which uncovers the layers below. Returns whether there was anything. */
  withdraw(giver: Giver, name: string): boolean {
    if (!this.#texts[giver].delete(name)) return false;
    if (this.#scene) for (const text of [null, ...this.#stack(name)]) write(this.#scene, name, text);
    return true;
  }

  /** Makes a note of what the Scene already has. */
  record(giver: Giver, name: string, text: string): void {
    this.#texts[giver].set(name, [text]);
  }

  /** Undefined if it has given nothing. */
  textOf(giver: Giver, name: string): Given | undefined {
    return this.#texts[giver].get(name)?.[0];
  }

  namesOf(giver: Giver): string[] {
    return [...this.#texts[giver].keys()];
  }

  /** What the author and the reader have given, as they typed it. */
  entries(): Entry[] {
    return SETTINGS.flatMap(({ name }) => {
      const texts = this.#stack(name, ["author", "reader"]);
      const start = Math.max(
        0,
        texts.findLastIndex((text) => isPlain(name, text)),
      );
      return texts
        .slice(start)
        .flatMap((text): Entry[] => (text === null || plainValue(name, text) === null ? [] : [[name, text]]));
    });
  }

  /** A setting's value, as far as it can be told with no Scene. */
  plainValue(name: string): Value {
    const given = this.#stack(name).map((text) => plainValue(name, text));
    const preset = name === "preset" ? undefined : PRESETS[String(this.plainValue("preset"))];
    const implied = preset?.[name] ?? settingNamed(name)?.default ?? null;
    return given.findLast((value) => value !== undefined) ?? plainValue(name, implied) ?? undefined;
  }

  #stack(name: string, givers = GIVERS): Given[] {
    return givers.flatMap((giver) => this.#texts[giver].get(name) ?? []);
  }
}
