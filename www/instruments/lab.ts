// What all the instruments of one element share: the host, the words, and the picture's geometry.
import type { Scene } from "../engine/api.ts";
import strings from "../generated/strings/instruments.ts";
import type { Survey } from "../generated/webgpu.js";
import { hasPerspective } from "../settings/in-force.ts";
import { namesInGroup } from "../settings/table.ts";
import type { instruments } from "../strings/en.ts";
import { button, create, setText } from "../ui/dom.ts";
import { format, formatMeasure, formatSpoken, withSymbol } from "../ui/format.ts";
import type { Host } from "./host.ts";

export type Words = typeof instruments;
/** Metres east and north; or, in the picture, shares of its width and height from the top left. */
export type Point = [number, number];

export class Lab {
  readonly host: Host;
  /** Taken afresh before each update. */
  survey: Survey;
  /** The picture's size in its own CSS pixels, which a scaled slide does not alter. */
  sizePx: Point = [1, 1];
  readonly #status = create("p", { class: "unseen", role: "status" });
  readonly #wordings: ((say: Words) => void)[] = [];
  #worded: Words | undefined;

  constructor(host: Host) {
    this.host = host;
    this.survey = this.scene.survey();
    host.overlay.append(this.#status);
  }

  /** Keep no reference: it is replaced when the element moves or changes back end. */
  get scene(): Scene {
    // The instruments are mounted only once the wasm has loaded.
    return this.host.settings.scene as Scene;
  }

  get say(): Words {
    return strings.get(this.host.language);
  }

  get timeS(): number {
    return Number(this.scene.get("time"));
  }

  get hasPerspective(): boolean {
    return hasPerspective(this.scene);
  }

  /** Whether the picture is itself a cut along the waves' travel. */
  get isSideView(): boolean {
    return this.scene.get("camera") === "side";
  }

  /** Text that differs whenever a setting of these groups does. A result holds only while it stays the same. */
  stateOf(...groups: string[]): string {
    return namesInGroup(...groups)
      .map((name) => this.scene.get(name))
      .join(";");
  }

  refresh(hasChanged: boolean): void {
    this.survey = this.scene.survey();
    if (!hasChanged) return;
    this.sizePx = [this.host.overlay.clientWidth || 1, this.host.overlay.clientHeight || 1];
    if (this.say === this.#worded) return;
    this.#worded = this.say;
    for (const word of this.#wordings) word(this.#worded);
  }

  /** Runs `word` now, and again whenever the language changes. */
  onWords(word: (say: Words) => void): void {
    this.#wordings.push(word);
    word(this.say);
  }

  /** Gives an element text that follows the language. */
  worded<Target extends Element>(element: Target, text: (say: Words) => string): Target {
    this.onWords((say) => setText(element, text(say)));
    return element;
  }

  button(text: (say: Words) => string, onClick: () => unknown): HTMLButtonElement {
    return this.worded(button("", onClick), text);
  }

  /** A panel whose first row holds its title and `beside`. */
  card(name: keyof Words["titles"], beside: Node[], ...body: Node[]): HTMLElement {
    const title = this.worded(
      create("span", { class: "title", id: `${name}-title` }),
      (say) => say.titles[name],
    );
    const attributes = { class: "card", "data-instrument": name, role: "group", "aria-labelledby": title.id };
    return create("div", attributes, create("div", { class: "head" }, title, ...beside), ...body);
  }

  /** Tells a screen reader. */
  announce(text: string): void {
    setText(this.#status, text);
  }

  /** To a fixed number of decimals: "3.20 s". */
  fixed(value: number, decimals: number, unit = ""): string {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    // What rounds to zero has no sign.
    const number = format(this.host.language, Number(value.toFixed(decimals)) || 0, digits);
    return withSymbol(number.replace("-", "−"), unit);
  }

  /** To three figures, or a dash where there is no number. */
  measure(value: number, unit: string): string {
    return Number.isFinite(value) ? formatMeasure(this.host.language, value, unit) : "–";
  }

  spoken(value: number, unit: string): string {
    return formatSpoken(this.host.language, Number(value.toFixed(2)), unit);
  }

  spokenPlace([x, y]: Point): string {
    return this.say.place(this.spoken(x, "m"), this.spoken(y, "m"));
  }

  /** Writes settings that hold places, to the millimetre, as the reader's. */
  place(places: Record<string, Point>): void {
    const asText = (point: Point): string => point.map((axis) => Number(axis.toFixed(3))).join(",");
    const texts = Object.entries(places).map(([setting, point]) => [setting, asText(point)]);
    this.host.settings.set("reader", Object.fromEntries(texts));
  }

  /** Undefined behind the eye. */
  project([x, y]: Point, heightM = 0): Point | undefined {
    return this.scene.project(x, y, heightM) as Point | undefined;
  }

  /** How far along the section's cut a point lies, from 0 to 1, and how many metres beside it. */
  onCut([x, y]: Point): { share: number; asideM: number } {
    const [startX, startY, alongX, alongY, lengthM] = this.survey.cut;
    const [dx, dy] = [x - startX, y - startY];
    return { share: (dx * alongX + dy * alongY) / lengthM, asideM: Math.abs(dx * alongY - dy * alongX) };
  }

  cutPoint(share: number): Point {
    const [startX, startY, alongX, alongY, lengthM] = this.survey.cut;
    return [startX + share * lengthM * alongX, startY + share * lengthM * alongY];
  }

  /** Where a point of the still water is in the picture, in pixels. */
  toPixels(point: Point): Point | undefined {
    const place = this.project(point);
    return place && [place[0] * this.sizePx[0], place[1] * this.sizePx[1]];
  }
}
