// What the editor's parts share: the things, which of them is selected, and the ways to alter them.
import type { RawNotice, Scene } from "../engine/api.ts";
import strings from "../generated/strings/editor.ts";
import type { Point } from "../instruments/lab.ts";
import { create, setText } from "../ui/dom.ts";
import { describeThing, nameOf, type Words } from "./describe.ts";
import { Ground } from "./ground.ts";
import { History, type Way } from "./history.ts";
import type { Host } from "./host.ts";
import { newShape } from "./new-shape.ts";
import { middleOf } from "./shaping.ts";
import { KINDS, type Kind, keyOf, mostOf, readThings, type Thing, toItem } from "./things.ts";

export class Editor {
  readonly host: Host;
  readonly history: History;
  /** Tells a screen reader what has happened. */
  readonly status = create("p", { class: "spoken", role: "status" });
  /** These are as of the last `refresh`. */
  things: Thing[] = [];
  ground: Ground | undefined;
  /** Why the last button did less than it might have. The next action clears it. */
  remark: ((say: Words) => string) | undefined;
  #faults = new Map<string, RawNotice["cause"]>();
  #selectedKey: string | undefined;
  readonly #onSelect: () => void;

  /** `onSelect` must refresh it, and show it as it then is. */
  constructor(host: Host, onSelect: () => void) {
    this.host = host;
    this.history = new History(host.settings);
    this.#onSelect = onSelect;
  }

  /** Keep no reference: it is replaced when the element moves or changes back end. */
  get scene(): Scene {
    // The editor is mounted only once the wasm has loaded.
    return this.host.settings.scene as Scene;
  }

  get say(): Words {
    return strings.get(this.host.language);
  }

  get selected(): Thing | undefined {
    return this.things.find((thing) => keyOf(thing) === this.#selectedKey);
  }

  refresh(): void {
    this.things = KINDS.flatMap((kind) => readThings(kind, this.#itemsOf(kind)));
    const refusals = this.scene.notices().filter(({ cause }) => cause in this.say.faults);
    this.#faults = new Map(
      refusals.map(({ setting, numbers: [place = 0], cause }) => [
        keyOf({ kind: setting as Kind, index: place - 1 }),
        cause,
      ]),
    );
    if (!this.selected) this.#selectedKey = undefined;
    this.look();
  }

  /** Follows the camera. Returns whether it has moved. */
  look(): boolean {
    const { clientWidth, clientHeight } = this.host.overlay;
    const before = this.ground;
    this.ground = Ground.of(this.scene, [clientWidth, clientHeight]);
    return !this.ground?.isSameAs(before);
  }

  /** Why the model leaves it out, if it does. */
  faultOf(thing: Thing): string | undefined {
    return this.say.faults[this.#faults.get(keyOf(thing)) ?? ""];
  }

  describe(thing: Thing): string {
    return describeThing(thing, this.faultOf(thing), this.say, this.host.language);
  }

  /** What it turns about: the middle of as much of it as is in the picture. */
  pivotOf({ points }: Thing): Point {
    const inSight = this.ground?.partInSight(points) ?? [];
    return middleOf(inSight.length > 0 ? inSight : points);
  }

  select(thing: Thing | undefined): void {
    [this.#selectedKey, this.remark] = [thing && keyOf(thing), undefined];
    this.#onSelect();
  }

  /** Puts a new thing on free water in sight, and selects it. Returns it, unless its list is full. */
  add(kind: Kind): Thing | undefined {
    const index = this.#itemsOf(kind).length;
    if (index >= mostOf(kind)) return void this.explain((say) => say.full(mostOf(kind)));
    let thing = this.#newThing(kind, index);
    if (!thing) {
      this.host.settings.set("reader", { camera: "top" });
      this.look();
      thing = this.#newThing(kind, index);
    }
    if (thing) this.put(thing);
    return thing;
  }

  /** Writes a thing in its place in its list, and selects it. */
  put(thing: Thing): void {
    const items = this.#itemsOf(thing.kind);
    items[thing.index] = toItem(thing);
    this.#write(thing.kind, items);
    this.select(thing);
  }

  remove(thing: Thing): void {
    this.#write(
      thing.kind,
      this.#itemsOf(thing.kind).filter((_, index) => index !== thing.index),
    );
    this.select(undefined);
    this.announce(this.say.removed(nameOf(thing, this.say)));
  }

  /** A step of Undo or Redo. */
  travel(way: Way): void {
    if (!this.history.canTravel(way)) return;
    const count = this.things.length;
    this.history.travel(way);
    this.refresh();
    // With one more or one fewer, the same place in a list may hold another thing.
    this.select(this.things.length === count ? this.selected : undefined);
    this.announce(this.say.travelled[way](this.things.length));
  }

  explain(remark: (say: Words) => string): void {
    this.select(undefined);
    this.remark = remark;
    this.announce(remark(this.say));
    this.#onSelect();
  }

  announce(text = this.selected ? this.describe(this.selected) : ""): void {
    setText(this.status, text);
  }

  #newThing(kind: Kind, index: number): Thing | undefined {
    const taken = this.things.map((thing) => this.pivotOf(thing));
    const shape = this.ground && newShape(this.scene, this.ground, kind, taken);
    return shape && { kind, index, ...shape };
  }

  #itemsOf(kind: Kind): number[][] {
    return this.scene.get(kind) as number[][];
  }

  #write(kind: Kind, items: number[][]): void {
    const { settings } = this.host;
    if (items.join(";") === this.#itemsOf(kind).join(";")) return;
    // A burst would go on coming from where its dipper used to be.
    const dropsBursts = kind === "dippers" && settings.giverOf("bursts") === "reader";
    settings.set("reader", { [kind]: items.join(";") || null, ...(dropsBursts && { bursts: null }) });
  }
}
