// What the editor draws over the picture: each thing's outline, and its grips.
import type { Point } from "../instruments/lab.ts";
import { pathThrough, putAt, setAttributes, svg } from "../instruments/parts.ts";
import { create } from "../ui/dom.ts";
import type { Editor } from "./editor.ts";
import { type Grip, gripsOf } from "./grips.ts";
import type { Ground } from "./ground.ts";
import { icon } from "./icons.ts";
import { plus, polar } from "./shaping.ts";
import { keyOf, type Thing } from "./things.ts";

const CIRCLE_SIDES = 36;
/** About how high a post stands. */
const PILE_M = 0.8;

function outlineOf({ points, radiusM }: Thing, ground: Ground): string {
  const around = (centre: Point): Point[] =>
    Array.from({ length: CIRCLE_SIDES }, (_, at) =>
      plus(centre, polar(radiusM ?? 0, (360 * at) / CIRCLE_SIDES)),
    );
  const corners = ground.partInSight(radiusM ? points.flatMap(around) : points);
  return pathThrough(corners.map((corner) => ground.toPixels(corner))) + (corners.length > 2 ? "Z" : "");
}

/** Takes out and puts in only those that come and go, since an element that is moved loses the focus. */
function arrange(parent: Element, children: Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

const keyOfGrip = ({ thing, role, rank }: Grip): string =>
  `${keyOf(thing)} ${role === "astray" ? "body" : role} ${rank}`;

export class Marks {
  readonly element: HTMLElement;
  /** As last drawn. */
  grips: Grip[] = [];
  readonly #editor: Editor;
  readonly #sheet = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  readonly #holder = create("div");
  readonly #outlines = new Map<string, SVGElement>();
  readonly #knobs = new Map<string, HTMLElement>();

  constructor(editor: Editor) {
    this.#editor = editor;
    // A screen reader leaves the arrow keys to an application.
    this.element = create("div", { class: "things", role: "application" }, this.#sheet, this.#holder);
  }

  /** The grip that an element stands for. An outline stands for its thing's body. */
  gripAt(target: EventTarget | null): Grip | undefined {
    const isAt = (part: Element | undefined): boolean => part?.contains(target as Node) === true;
    return this.grips.find(
      (grip) => isAt(this.#knobs.get(keyOfGrip(grip))) || isAt(this.#outlines.get(keyOf(grip.thing))),
    );
  }

  focus(grip: Grip | undefined): void {
    if (grip) this.#knobs.get(keyOfGrip(grip))?.focus({ preventScroll: true });
  }

  bodyOf(thing: Thing | undefined): Grip | undefined {
    return thing && this.grips.find((grip) => keyOf(grip.thing) === keyOf(thing));
  }

  draw(): void {
    const { ground, things, say } = this.#editor;
    setAttributes(this.element, { "aria-label": say.things, "aria-description": say.keys });
    this.grips = ground ? things.flatMap((thing) => gripsOf(this.#editor, ground, thing)) : [];
    this.element.hidden = this.grips.length === 0;
    arrange(this.#holder, ground ? this.grips.map((grip) => this.#drawGrip(grip, ground)) : []);
    if (!ground) return;
    setAttributes(this.#sheet, { viewBox: `0 0 ${ground.sizePx.join(" ")}` });
    // Shoals lie under the rest, which can then be picked up from them.
    const upwards = [...things].sort((a, b) => Number(b.kind === "shoals") - Number(a.kind === "shoals"));
    arrange(
      this.#sheet,
      upwards.map((thing) => this.#drawOutline(thing, ground)),
    );
  }

  #stateOf(thing: Thing): string {
    const editor = this.#editor;
    return [thing.kind, thing === editor.selected && "selected", editor.faultOf(thing) && "refused"]
      .filter(Boolean)
      .join(" ");
  }

  #drawOutline(thing: Thing, ground: Ground): SVGElement {
    const group =
      this.#outlines.get(keyOf(thing)) ??
      svg("g", {}, ...["reach", "rim", "line"].map((name) => svg("path", { class: name })));
    this.#outlines.set(keyOf(thing), group);
    setAttributes(group, { class: this.#stateOf(thing) });
    const d = outlineOf(thing, ground);
    const [reach, ...lines] = group.children;
    for (const line of lines) setAttributes(line, { d });
    if (reach) setAttributes(reach, { d: d + this.#pileOf(thing, ground) });
    return group;
  }

  /** In perspective, people take hold of a post by what stands over the water. */
  #pileOf({ kind, points: [foot] }: Thing, ground: Ground): string {
    const top = kind === "posts" && foot && this.#editor.scene.project(...foot, PILE_M);
    if (!top) return "";
    const [u = 0, v = 0] = top;
    return pathThrough([ground.toPixels(foot), [u * ground.sizePx[0], v * ground.sizePx[1]]]);
  }

  #drawGrip(grip: Grip, { sizePx }: Ground): HTMLElement {
    const { thing, role, name, placePx } = grip;
    const { say, selected } = this.#editor;
    const face = role === "turn" || role === "size" || role === "edge" ? [icon(role)] : [];
    const knob =
      this.#knobs.get(keyOfGrip(grip)) ??
      create("div", name ? { role: "button" } : { "aria-hidden": "true" }, create("span", {}, ...face));
    this.#knobs.set(keyOfGrip(grip), knob);
    setAttributes(knob, { class: `grip ${role} ${this.#stateOf(thing)}`, title: say.grips[role] });
    // Tab goes from thing to thing, and through the ends or corners of the one that it has reached.
    if (name)
      setAttributes(knob, { "aria-label": name, tabindex: role !== "end" || thing === selected ? 0 : -1 });
    putAt(knob, [placePx[0] / sizePx[0], placePx[1] / sizePx[1]]);
    return knob;
  }
}
