// One element's settings and clock. Every door, Reset, Back and Share go through here, and each method
// does the same with no Scene: before the wasm arrives, and while the element is out of the page.
import type { Engine, RawNotice, Scene, Value } from "../engine/api.ts";
import { discard } from "../engine/discard.ts";
import { SETTINGS, TEXT_LIMIT_BYTES } from "../generated/settings.ts";
import { EVENTS, withEvents } from "./events.ts";
import { type Given, Layers, write } from "./layers.ts";
import { keeperOf } from "./notation.ts";
import { nameSpelt } from "./plain.ts";
import { byteLength, type Entry } from "./query.ts";
import { moveTo, type SiteShapes } from "./site.ts";
import { namesInGroup, VIEWPOINT } from "./table.ts";

export type Person = "author" | "reader";
export type Changes = Record<string, Given>;

/** How the reader likes the page to be, and no part of the river. */
export const PREFERENCES = ["lang", "controls"];
/** By then a stone's rings have died away. */
const STONE_LIFE_S = 24;
const KEPT_BY_PRESET = ["preset", "quality", ...namesInGroup("basin", "page", "playback", "instrument")];
/** What a reader's drags have written, that a new value of each of these must not stay hidden behind. */
const ENDS_DRAG: Record<string, string[]> = {
  camera: VIEWPOINT,
  eye: ["eye", "target"],
  target: ["eye", "target"],
};

const noticeAbout = (facts: Partial<RawNotice> & Pick<RawNotice, "cause">): RawNotice => ({
  ...{ code: "unreadable", setting: "", text: "", meant: "", numbers: [] },
  ...facts,
});

export class Settings {
  /** Counts the times that the clock was set, as opposed to run or stepped. */
  clockJumps = 0;
  readonly #lossListeners: (() => void)[] = [];
  readonly #layers = new Layers();
  readonly #onChange: (namesAlteredByReader: string[]) => void;
  #engine: Engine | undefined;
  #scene: Scene | undefined;
  #site: SiteShapes | undefined;
  #sizePx: [number, number] | undefined;
  /** The Scene's clock as last read, since one that has crashed cannot be asked. */
  #lastTimeS = 0;
  #jumpsAtLastPlay = 0;
  /** The steps taken while there was no Scene, which the next one takes from `time`. */
  #pendingStepsS = 0;
  /** Stones that wait for the wasm to tell water from land. */
  #pendingStones: Parameters<Settings["splash"]>[] = [];
  /** What was not used of the address and the attributes. It is noted until the reader alters a setting. */
  #unknown: Entry[] = [];
  #refusals: RawNotice[] = [];

  constructor(onChange: (namesAlteredByReader: string[]) => void) {
    this.#onChange = (names) => {
      if (names.length > 0) [this.#unknown, this.#refusals] = [[], []];
      onChange(names);
    };
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.#layers.give("browser", "paused", "on");
  }

  /** Undefined until the wasm has loaded. Only the camera and the detail may be altered on it. */
  get scene(): Scene | undefined {
    if (this.#engine && !this.#scene) {
      this.#scene = this.#newScene(this.#engine);
      this.#layers.copyTo(this.#scene);
      if (this.#pendingStepsS) this.#scene.step(this.#pendingStepsS);
      this.#readClock();
    }
    return this.#scene;
  }

  get notices(): RawNotice[] {
    const slips = this.#unknown.flatMap(([setting, text]) => {
      const meant = this.#engine?.settingMeant(setting, text);
      return meant && !this.#isGiven(keeperOf(meant)) ? noticeAbout({ cause: "name", setting, meant }) : [];
    });
    // A stone that she threw is no mistake of hers when a post or the bank has come to cover it.
    const isCoveredEvent = ({ setting, cause }: RawNotice): boolean =>
      EVENTS.includes(setting) && /land|post/.test(cause) && this.giverOf(setting) === "reader";
    const ofScene = this.scene?.notices().filter((notice) => !isCoveredEvent(notice)) ?? [];
    return [...this.#refusals, ...slips, ...ofScene];
  }

  useEngine(engine: Engine): void {
    if (engine === this.#engine) return;
    this.putAway();
    this.#engine = engine;
    for (const stone of this.#pendingStones.splice(0)) this.splash(...stone);
    this.#onChange([]);
  }

  /** Frees the Scene without asking it anything, since it may have crashed. The next use makes another. */
  putAway(): void {
    if (!this.#scene) return;
    discard(this.#scene);
    this.#scene = undefined;
    this.#layers.copyTo(undefined);
    this.#layers.record("reader", "time", String(this.#lastTimeS));
  }

  /** Another Scene with these settings, which the caller must free. */
  copyScene(entries: Entry[]): Scene {
    if (!this.#engine) throw new Error("The wasm has not loaded");
    const copy = this.#newScene(this.#engine);
    for (const [name, text] of entries) write(copy, name, text);
    return copy;
  }

  /** Before the wasm has loaded, a number that only Rust can read is NaN. */
  get(name: string): Value {
    if (this.scene) return this.scene.get(name);
    const value = this.#layers.plainValue(name);
    return name === "time" ? Number(value) + this.#pendingStepsS : value;
  }

  /** What brings this river back. One reader's wish for less motion is not passed on to others. */
  entries(): Entry[] {
    if (this.scene) return this.scene.entries().filter(([name]) => name !== "paused" || this.#isGiven(name));
    const timeS = Number(this.get("time"));
    const given = this.#layers.entries().filter(([name]) => name !== "time" || Number.isNaN(timeS));
    const order = ([name]: Entry): number => SETTINGS.findIndex((setting) => setting.name === keeperOf(name));
    if (timeS) given.push(["time", String(timeS)]);
    return given.sort((a, b) => order(a) - order(b));
  }

  /**
   * The same, for a link. A playing river's has only the stones and bursts that its author timed: the
   * others would come again, from nowhere, whenever its clock got there.
   */
  linkEntries(): Entry[] {
    return this.entries().flatMap(([name, text]): Entry[] => {
      if (!this.#isPassing(name) || this.giverOf(name) !== "reader") return [[name, text]];
      const authors = this.#layers.textOf("author", name);
      return authors && text ? [[name, authors]] : [];
    });
  }

  /** Whose value is in force, if anyone's. */
  giverOf(name: string): Person | undefined {
    const readers = this.#layers.textOf("reader", name);
    if (readers !== undefined) return readers === null ? undefined : "reader";
    return this.#layers.textOf("author", name) === undefined ? undefined : "author";
  }

  resize(widthPx: number, heightPx: number): void {
    this.#sizePx = [widthPx, heightPx];
    this.#scene?.resize(widthPx, heightPx);
    this.#onChange([]);
  }

  /** Call it once the wasm has loaded. Throws, and changes nothing, if the shapes are no river. */
  moveTo(site: SiteShapes): void {
    if (!this.scene) throw new Error("The wasm has not loaded");
    moveTo(this.scene, site);
    this.#site = site;
    this.clockJumps++;
    this.#onChange([]);
  }

  /** Null brings back the default. */
  set(person: Person, changes: Changes): void {
    const altered = Object.entries(changes).flatMap(([name, text]) => this.#give(person, name, text));
    this.#announce(person, altered);
  }

  /** Like a seek, it is filed with the reader's changes whoever throws it, so Reset clears it with the clock. */
  splash(person: Person, x: number, y: number, timeS = Number(this.get("time"))): void {
    if (!this.scene) this.#pendingStones.push([person, x, y, Number.isNaN(timeS) ? undefined : timeS]);
    if (!Number.isFinite(x + y) || !this.scene?.sample(x, y)) return;
    const stones = withEvents("stones", this.get("stones") as number[][], [[x, y]], timeS, STONE_LIFE_S);
    this.#announce(person, this.#give("reader", "stones", stones));
  }

  /** `listener` is called before a choice of the reader's takes away settings that she did not name. */
  onBeforeLoss(listener: () => void): void {
    this.#lossListeners.push(listener);
  }

  warnOfLoss(): void {
    for (const listener of this.#lossListeners) listener();
  }

  /** The author's, from an address. */
  readQuery(query: string): void {
    if (byteLength(query) > TEXT_LIMIT_BYTES) {
      this.#refusals = [noticeAbout({ cause: "length", numbers: [byteLength(query), TEXT_LIMIT_BYTES] })];
    } else {
      for (const [spelling, text] of new URLSearchParams(query)) {
        const name = nameSpelt(spelling);
        if (name) this.#give("author", name, text);
        else this.noteUnknown(spelling, text);
      }
    }
    this.#onChange([]);
  }

  /** A parameter or attribute that names no setting, but may be a slip for one. */
  noteUnknown(spelling: string, text: string): void {
    this.#unknown.push([spelling.normalize("NFKC").replace(/^(amp;)+/i, ""), text.normalize("NFKC")]);
  }

  /** Sets `preset`, and drops the settings that would win over it. A name that is not known drops nothing. */
  showPreset(person: Person, preset: Given): void {
    const presetsOwn = SETTINGS.filter(({ name }) => !KEPT_BY_PRESET.includes(name));
    const dropped = presetsOwn.filter(
      ({ name }) => this.#isGiven(name) || (person === "author" && this.#layers.textOf(person, name)),
    );
    if (person === "reader" && dropped.length > 0) this.warnOfLoss();
    const altered = this.#give(person, "preset", preset);
    if (altered.length > 0) altered.push(...dropped.flatMap(({ name }) => this.#give(person, name, null)));
    this.#announce(person, [...new Set(altered)]);
  }

  /** The reader's layer. A running clock would be out of date at once, so only a stopped one is in it, and its events. */
  get changes(): Changes {
    const names = this.#layers.namesOf("reader").filter((name) => name !== "time" && !this.#isPassing(name));
    const changes: Changes = Object.fromEntries(names.map((name) => this.#layers.typedBy("reader", name)));
    return this.get("paused") ? { ...changes, time: String(this.get("time")) } : changes;
  }

  set changes({ time, ...changes }: Changes) {
    const names = new Set([...this.#layers.namesOf("reader"), ...Object.keys(changes).map(keeperOf)]);
    names.delete("time");
    this.replaceChanges([...names], changes, Number(time));
  }

  /** Takes back what the reader gave for these settings, and gives `changes` in its place. */
  replaceChanges(names: string[], changes: Changes, timeS = NaN): void {
    for (const name of names) this.#layers.withdraw("reader", name);
    for (const [name, text] of Object.entries(changes)) this.#layers.give("reader", name, text);
    if (Number.isFinite(timeS)) this.seek("author", timeS);
    this.#onChange(names);
  }

  /** Back to the author's river and the start of its clock, playing or paused as it is now. */
  reset(): void {
    const undone = this.#layers
      .namesOf("reader")
      .filter((name) => ![...PREFERENCES, "paused", "time"].includes(name));
    if (undone.some((name) => !EVENTS.includes(name))) this.warnOfLoss();
    this.#pendingStones = [];
    // Playing has moved the clock as surely as a seek would have.
    this.#layers.record("reader", "time", String(this.get("time")));
    for (const name of [...undone, "time"]) this.#layers.withdraw("reader", name);
    this.#afterClockJump();
    this.#onChange([...undone, "time"]);
  }

  /** Orbits, pans or zooms for the reader. */
  moveCamera(move: (scene: Scene) => void): void {
    if (!this.scene) return;
    const before = VIEWPOINT.map((name) => String(this.get(name)));
    move(this.scene);
    const moved = VIEWPOINT.filter((name, index) => String(this.get(name)) !== before[index]);
    for (const name of moved) this.#layers.record("reader", name, String(this.get(name)));
    if (moved.length > 0) this.#onChange(moved);
  }

  get isCameraMoved(): boolean {
    return VIEWPOINT.some((name) => this.giverOf(name) === "reader");
  }

  resetCamera(): void {
    // The author's viewpoint belongs to the author's camera.
    const isOwnCamera = this.#layers.textOf("reader", "camera") !== undefined;
    if (isOwnCamera) this.set("reader", Object.fromEntries(VIEWPOINT.map((name) => [name, null])));
    else this.#onChange(VIEWPOINT.filter((name) => this.#layers.withdraw("reader", name)));
  }

  /** Runs the clock on by a frame. */
  advance(wallSeconds: number): void {
    if (this.#jumpsAtLastPlay !== this.clockJumps && !this.get("paused")) this.#forgetFutureThrows();
    this.#lastTimeS = this.scene?.advance(wallSeconds) ?? this.#lastTimeS;
  }

  step(person: Person, seconds: number): void {
    this.scene?.step(seconds);
    if (this.scene) this.#readClock();
    else this.#pendingStepsS += seconds;
    this.#announce(person, ["time"]);
  }

  /** Sets the clock, but not where Reset takes it. */
  seek(person: Person, seconds: number): void {
    const isJump = seconds !== this.get("time");
    this.#layers.give("reader", "time", String(seconds));
    this.#readClock();
    if (isJump) this.clockJumps++;
    this.#announce(person, ["time"]);
  }

  /** Returns the names of the settings that it has altered. */
  #give(person: Person, typedName: string, text: Given): string[] {
    const layers = this.#layers;
    const name = keeperOf(typedName);
    // With the wasm at hand, Rust has the say in whether the text can be read.
    void this.scene;
    if (!layers.give(person, typedName, text)) return [];
    const [authorsName, authorsText = null] = layers.typedBy("author", name);
    const isAuthors = text === authorsText && (text === null || typedName === authorsName);
    if (person === "author" && text === null) layers.withdraw("author", name);
    // Her value gives way to the author's next, and one that equals the author's is no change.
    if (isAuthors || person === "author") layers.withdraw("reader", name);
    if (name === "time") this.#afterClockJump();
    if (name === "stones") this.#pendingStones = [];

    if (person === "author")
      return [name, ...(ENDS_DRAG[name] ?? []).filter((part) => layers.withdraw("reader", part))];
    const hidden = name === "camera" ? VIEWPOINT.filter((part) => this.#isGiven(part)) : [];
    return [...hidden.flatMap((part) => this.#give("reader", part, null)), ...new Set([typedName, name])];
  }

  #announce(person: Person, altered: string[]): void {
    // A script that sets up a still may measure it in the next line, as it can on a hidden river.
    if (person === "author" && this.#scene?.get("paused")) this.#scene.settle();
    this.#onChange(person === "reader" ? altered : []);
  }

  /** Once a clock that was set back runs again, what was thrown on its last way round must not fall again. */
  #forgetFutureThrows(): void {
    this.#jumpsAtLastPlay = this.clockJumps;
    for (const name of EVENTS.filter((name) => this.giverOf(name) === "reader")) {
      const events = this.get(name) as number[][];
      const authors = `;${this.#layers.textOf("author", name)};`;
      const kept = events.filter(
        (event) => Number(event[2]) <= this.#lastTimeS || authors.includes(`;${event};`),
      );
      if (kept.length < events.length) this.set("reader", { [name]: kept.join(";") || null });
    }
  }

  /** Whether it is a list of events on a running clock. */
  #isPassing(name: string): boolean {
    return EVENTS.includes(name) && !this.get("paused");
  }

  #isGiven(name: string): boolean {
    return this.giverOf(name) !== undefined;
  }

  #newScene(engine: Engine): Scene {
    const scene = new engine.Scene();
    if (this.#site) moveTo(scene, this.#site);
    if (this.#sizePx) scene.resize(...this.#sizePx);
    return scene;
  }

  #readClock(): void {
    this.#pendingStepsS = 0;
    if (this.#scene) this.#lastTimeS = Number(this.#scene.get("time"));
  }

  #afterClockJump(): void {
    this.#readClock();
    this.clockJumps++;
  }
}
