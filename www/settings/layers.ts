// Who has given which text for each setting. From the bottom up: the table's defaults, a preset, what the
// browser prefers, the author's, the reader's. A Scene is only ever a copy, which can be made again.
import type { Scene, Value } from "../engine/api.ts";
import { PRESETS, SETTINGS, TEXT_LIMIT_BYTES } from "../generated/settings.ts";
import { keeperOf, readFrom, toWritten } from "./notation.ts";
import { readPlain } from "./plain.ts";
import { byteLength, type Entry } from "./query.ts";
import { settingNamed } from "./table.ts";

/** Null takes away what the layers below have given. */
export type Given = string | null;
/** A text, with the name that it was given under: the setting's own, or a notation's. */
type Typed = [name: string, text: Given];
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

/** In the terms of the setting that keeps it. */
function plainValue([name, text]: Typed): Value | null {
  const setting = settingNamed(name);
  const value = setting && text !== null ? readPlain(setting, text) : null;
  return typeof value === "number" ? toWritten(name, value) : value;
}

function isPlain(typed: Typed): boolean {
  const value = plainValue(typed);
  return value !== undefined && ![value].flat(2).some(Number.isNaN);
}

/** Only `give` and `plainValue` take the name of a notation. It is filed under the setting that it writes. */
export class Layers {
  #scene: Scene | undefined;
  /** Text that cannot be read leaves a setting as it was, so it is kept after the last that could. */
  readonly #texts: Record<Giver, Map<string, Typed[]>> = {
    browser: new Map(),
    author: new Map(),
    reader: new Map(),
  };

  /** Writes every layer into a new Scene, and keeps that up to date from now on. */
  copyTo(scene: Scene | undefined): void {
    this.#scene = scene;
    for (const giver of scene ? GIVERS : []) {
      const layer = [...this.#texts[giver].values()].flat();
      this.#texts[giver].clear();
      for (const typed of layer) this.give(giver, ...typed);
    }
  }

  /** Returns false if the text is known to be unreadable. */
  give(giver: Giver, ...typed: Typed): boolean {
    const name = keeperOf(typed[0]);
    const earlier = this.#texts[giver].get(name) ?? [];
    const isRead = this.#scene ? write(this.#scene, ...typed) : isPlain(typed);
    this.#texts[giver].set(
      name,
      isRead ? [typed] : [...(this.#scene ? earlier.slice(0, 1) : earlier), typed],
    );
    return isRead || (!this.#scene && plainValue(typed) !== undefined);
  }

  /** Takes back what one giver gave, which uncovers the layers below. Returns whether there was anything. */
  withdraw(giver: Giver, name: string): boolean {
    if (!this.#texts[giver].delete(name)) return false;
    this.#scene?.unset(name);
    if (this.#scene) for (const typed of this.#stack(name)) write(this.#scene, ...typed);
    return true;
  }

  /** Makes a note of what the Scene already has. */
  record(giver: Giver, name: string, text: string): void {
    this.#texts[giver].set(name, [[name, text]]);
  }

  /** Undefined if it has given nothing. */
  textOf(giver: Giver, name: string): Given | undefined {
    return this.typedBy(giver, name)[1];
  }

  typedBy(giver: Giver, name: string): [name: string, text?: Given] {
    return this.#texts[giver].get(name)?.[0] ?? [name];
  }

  namesOf(giver: Giver): string[] {
    return [...this.#texts[giver].keys()];
  }

  /** What the author and the reader have given, as they typed it. A notation stays only if it takes Rust to read. */
  entries(): Entry[] {
    return SETTINGS.flatMap(({ name }) => {
      const texts = this.#stack(name, ["author", "reader"]);
      return texts.slice(Math.max(0, texts.findLastIndex(isPlain))).flatMap((typed): Entry[] => {
        const value = plainValue(typed);
        if (value === null) return [];
        return [typed[0] !== name && isPlain(typed) ? [name, String(value)] : (typed as Entry)];
      });
    });
  }

  /** A setting's value, as far as it can be told with no Scene. */
  plainValue(name: string): Value {
    if (keeperOf(name) !== name) return readFrom(name, Number(this.plainValue(keeperOf(name))));
    const given = this.#stack(name).map(plainValue);
    const preset = name === "preset" ? undefined : PRESETS[String(this.plainValue("preset"))];
    const implied = preset?.[name] ?? settingNamed(name)?.default ?? null;
    return given.findLast((value) => value !== undefined) ?? plainValue([name, implied]) ?? undefined;
  }

  #stack(name: string, givers = GIVERS): Typed[] {
    return givers.flatMap((giver) => this.#texts[giver].get(name) ?? []);
  }
}
