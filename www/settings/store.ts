// One element's settings. They live in a River; this remembers who gave them, and holds them while
// there is none: before the wasm arrives, and while the element is out of the page.
import type { Engine, RawNotice, River, Value } from "../engine/api.ts";
import { SETTINGS, TEXT_LIMIT_BYTES } from "../generated/settings.ts";
import { guessName, guessValue } from "./guess.ts";
import type { Entry } from "./query.ts";
import { namesInGroup, VIEWPOINT } from "./table.ts";

type Edit = (river: River, engine: Engine) => void;

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

function entriesOf(river: River): Entry[] {
  const flat = river.entries();
  return flat.flatMap((name, index): Entry[] => (index % 2 ? [] : [[name, flat[index + 1] ?? ""]]));
}

function write(river: River, name: string, value: string | number | undefined): void {
  if (value === undefined) river.unset(name);
  else if (typeof value === "number") river.setNumber(name, value);
  // The limit is on the text as typed, and NFKC can shorten it.
  else river.set(name, byteLength(value) > TEXT_LIMIT_BYTES ? value : value.normalize("NFKC"));
}

export class Settings {
  /** What attributes, properties and the address gave: where Reset returns to. */
  readonly #authored = new Map<string, string | undefined>();
  /** The last of those that could be read, which an unreadable one leaves in force. */
  readonly #readable = new Map<string, string | undefined>();
  readonly #alteredByReader = new Set<string>();
  readonly #prefersStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  readonly #onChange: (nameAlteredByReader?: string) => void;
  #engine: Engine | undefined;
  #river: River | undefined;
  #waiting: Edit[] = [];
  #sizePx: [number, number] | undefined;
  /** About a query that was too long to read. It stands until the reader sets the river up another way. */
  #refusal: RawNotice[] = [];

  constructor(onChange: (nameAlteredByReader?: string) => void) {
    this.#onChange = (nameAlteredByReader) => {
      if (nameAlteredByReader) this.#refusal = [];
      onChange(nameAlteredByReader);
    };
    if (this.#prefersStill) this.#waiting.push((river) => river.set("paused", "on"));
  }

  /** Undefined until the wasm has loaded. */
  get river(): River | undefined {
    if (this.#engine && !this.#river) {
      this.#river = new this.#engine.River();
      if (this.#sizePx) this.#river.resize(...this.#sizePx);
      for (const edit of this.#waiting.splice(0)) edit(this.#river, this.#engine);
      this.#river.settle();
    }
    return this.#river;
  }

  get notices(): RawNotice[] {
    return [...this.#refusal, ...(this.river?.notices() ?? [])];
  }

  useEngine(engine: Engine): void {
    if (engine === this.#engine) return;
    this.putAway();
    this.#engine = engine;
    this.#onChange();
  }

  /** Frees the River. The next use makes another just like it, notices included. */
  putAway(): void {
    if (!this.#river) return;
    const entries = entriesOf(this.#river);
    for (const { cause, setting, text, numbers } of this.#river.notices()) {
      // Of a value that was too long, only the length was kept.
      if (cause === "length") entries.push([setting, " ".repeat(numbers[0] ?? 0)]);
      if (cause === "value" || cause === "ambiguous") entries.push([setting, text]);
    }
    this.#waiting.push((river) => {
      for (const [name, text] of entries) river.set(name, text);
    });
    this.#river.free();
    this.#river = undefined;
  }

  /** Another River just like this one, which the caller must free. */
  copyRiver(): River | undefined {
    if (!this.#engine || !this.river) return undefined;
    const copy = new this.#engine.River();
    if (this.#sizePx) copy.resize(...this.#sizePx);
    for (const [name, text] of entriesOf(this.river)) copy.set(name, text);
    return copy;
  }

  get(name: string): Value {
    return this.river
      ? this.river.get(name)
      : guessValue(name, this.#authored.get(name) ?? this.#usual(name));
  }

  /** Every explicit setting. One reader's wish for less motion is not passed on to others. */
  entries(): Entry[] {
    const isGiven = (name: string): boolean =>
      this.#authored.get(name) !== undefined || this.#alteredByReader.has(name);
    if (this.river) return entriesOf(this.river).filter(([name]) => name !== "paused" || isGiven(name));
    return [...this.#authored].filter((entry): entry is Entry => entry[1] !== undefined);
  }

  /** Changes the River now, or as soon as there is one. */
  edit(edit: Edit, nameAlteredByReader?: string): void {
    if (this.river && this.#engine) edit(this.river, this.#engine);
    else this.#waiting.push(edit);
    this.#onChange(nameAlteredByReader);
  }

  resize(widthPx: number, heightPx: number): void {
    this.#sizePx = [widthPx, heightPx];
    this.#river?.resize(widthPx, heightPx);
    this.#onChange();
  }

  setAsAuthor(name: string, text: string | undefined): void {
    this.#authored.set(name, text);
    this.#alteredByReader.delete(name);
    this.edit((river) => this.#writeForAuthor(river, name, text ?? this.#usual(name)));
  }

  setAsReader(name: string, value: string | number | undefined): void {
    this.#alteredByReader.add(name);
    // A camera that the reader picks must not stay hidden behind an earlier drag.
    if (name === "camera") for (const part of VIEWPOINT) this.setAsReader(part, undefined);
    this.edit((river) => write(river, name, value), name);
  }

  readQuery(query: string): void {
    if (byteLength(query) > TEXT_LIMIT_BYTES) {
      const numbers = [byteLength(query), TEXT_LIMIT_BYTES];
      this.#refusal = [{ code: "unreadable", cause: "length", setting: "", text: "", numbers }];
      this.#onChange();
      return;
    }
    for (const [typed, text] of new URLSearchParams(query)) {
      const spelling = typed.normalize("NFKC");
      this.#authored.set(guessName(spelling) ?? "", text);
      this.edit((river, engine) => {
        const name = engine.settingName(spelling);
        if (name) this.#writeForAuthor(river, name, text);
      });
    }
    this.#authored.delete("");
  }

  /** Orbits, pans or zooms for the reader. */
  moveCamera(move: (river: River) => void): void {
    if (!this.river) return;
    const before = VIEWPOINT.map((name) => String(this.get(name)));
    move(this.river);
    for (const name of VIEWPOINT.filter((part, index) => String(this.get(part)) !== before[index])) {
      this.#alteredByReader.add(name);
      this.#onChange(name);
    }
  }

  get isCameraMoved(): boolean {
    return VIEWPOINT.some((name) => this.#alteredByReader.has(name) && this.river?.isExplicit(name));
  }

  resetCamera(): void {
    // The author's viewpoint belongs to the author's camera.
    if (this.#alteredByReader.has("camera")) this.setAsReader("camera", String(this.get("camera")));
    else this.#undo(VIEWPOINT);
  }

  /** Back to the author's river and the start of its clock, playing or paused as it is now. */
  reset(): void {
    this.#undo([...this.#alteredByReader, "time"].filter((name) => name !== "paused"));
    this.edit((river) => river.settle());
  }

  showPreset(preset: string | undefined): void {
    const kept = ["quality", ...namesInGroup("page", "playback", "instrument")];
    for (const { name } of SETTINGS) {
      if (!kept.includes(name) && this.river?.isExplicit(name)) this.setAsReader(name, undefined);
    }
    this.setAsReader("preset", preset);
  }

  #writeForAuthor(river: River, name: string, text: string | undefined): void {
    write(river, name, text);
    const isUnread = river.notices().some(({ code, setting }) => code === "unreadable" && setting === name);
    if (!isUnread) this.#readable.set(name, text);
  }

  #undo(names: string[]): void {
    for (const name of names) {
      this.#alteredByReader.delete(name);
      this.edit((river) => {
        river.unset(name);
        write(river, name, this.#readable.get(name));
        write(river, name, this.#authored.get(name));
      }, name);
    }
  }

  /** A default that only the browser can know. */
  #usual(name: string): string | undefined {
    return name === "paused" && this.#prefersStill ? "on" : undefined;
  }
}
