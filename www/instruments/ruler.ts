// A tape over the still level, between two ends that the reader drags. A second tape gives a path difference.
import { create, setText } from "../ui/dom.ts";
import { Handle } from "./handle.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab, Point } from "./lab.ts";
import { between, distance, sheet, showOnly } from "./parts.ts";
import { twoSources } from "./sources.ts";
import { Tape } from "./tape.ts";

export class Ruler implements Instrument {
  readonly isSmall = true;
  readonly card: HTMLElement;
  readonly marks: Element[];
  readonly #lab: Lab;
  readonly #from: Handle;
  readonly #to: Handle;
  readonly #other: Handle;
  readonly #tapes: [Tape, Tape];
  readonly #otherPin = create("div");
  readonly #reading = create("span", { class: "reading found" });
  readonly #working = create("span", { class: "note found working" });
  readonly #hint = create("span", { class: "note hint" });
  readonly #comparesPaths = create("input", { type: "checkbox" });
  readonly #options: HTMLElement;
  readonly #sheet: ReturnType<typeof sheet>;

  constructor(lab: Lab) {
    this.#lab = lab;
    // From the side, a ruler that left the cut would read more than it is seen to span.
    const allow = (point: Point): Point => (lab.isSideView ? lab.cutPoint(lab.onCut(point).share) : point);
    const end = (name: "from" | "to" | "other", homeShare: number): Handle =>
      new Handle(lab, { setting: `ruler-${name}`, homeShare, name: (say) => say.ruler[name], allow });
    [this.#from, this.#to, this.#other] = [end("from", 0.28), end("to", 0.52), end("other", 0.28)];
    this.#tapes = [new Tape(lab), new Tape(lab)];
    this.#sheet = sheet(lab, ...this.#tapes.flatMap(({ stroke }) => stroke.paths));
    const tags = this.#tapes.map(({ tag }) => tag);
    this.marks = [this.#sheet.element, ...tags, this.#from.element, this.#otherPin, this.#to.element];

    this.#comparesPaths.addEventListener("input", () => this.#switchPaths());
    const name = lab.worded(create("span"), (say) => say.ruler.pathDifference);
    this.#options = create(
      "span",
      { class: "legend options" },
      create("label", {}, this.#comparesPaths, name),
    );
    this.card = lab.card("ruler", [this.#reading, this.#working, this.#hint, this.#options]);
  }

  get handles(): Handle[] {
    return this.#hasTwoPaths ? [this.#from, this.#to, this.#other] : [this.#from, this.#to];
  }

  get #hasTwoPaths(): boolean {
    return this.#lab.scene.get("ruler-other") !== undefined;
  }

  update(hasChanged: boolean): void {
    for (const handle of this.handles) handle.update(hasChanged);
    const [from, to] = [this.#from.point, this.#to.point];
    const other = this.#hasTwoPaths ? this.#other.point : undefined;
    this.#sheet.fit();
    this.#tapes[0].draw(from, to, other);
    if (other) this.#tapes[1].draw(other, to, from);
    else this.#tapes[1].hide();
    this.#hangGrips(from, to, other);
    if (hasChanged) this.#read(from, to, other);
  }

  #switchPaths(): void {
    const lab = this.#lab;
    if (this.#hasTwoPaths) {
      lab.host.settings.set("reader", { "ruler-other": null });
      return;
    }
    const [first, second] = this.#sources ?? [];
    if (first && second)
      lab.place({ "ruler-from": first, "ruler-other": second, "ruler-to": this.#to.point });
  }

  get #sources(): [Point, Point] | undefined {
    return twoSources(this.#lab.scene, between(this.#from.point, this.#to.point, 0.5));
  }

  /** The upper grip of a steep ruler, or of two starts, points up, clear of the tape and of the other grip. */
  #hangGrips(from: Point, to: Point, other: Point | undefined): void {
    const [start, end] = [this.#lab.toPixels(from), this.#lab.toPixels(other ?? to)];
    const [runPx, risePx] = start && end ? [end[0] - start[0], start[1] - end[1]] : [1, 0];
    const steepPx = other ? 0 : Math.abs(runPx);
    this.#from.hang(-risePx > steepPx);
    this.#other.hang(risePx > steepPx);
    this.#to.hang(!other && risePx > steepPx);
  }

  #read(from: Point, to: Point, other: Point | undefined): void {
    const lab = this.#lab;
    const say = lab.say.ruler;
    showOnly(this.#otherPin, other ? [this.#other.element] : []);
    this.#comparesPaths.checked = Boolean(other);
    // A cut has no room for two paths.
    this.#options.hidden = !other && (lab.isSideView || !this.#sources);
    setText(this.#hint, other ? "" : say.hint);

    // The lengths as they are shown, so that the subtraction on the card is right to its last digit.
    const [firstM, secondM] = [from, other ?? to].map((start) =>
      Number(distance(start, to).toFixed(2)),
    ) as Point;
    const readingM = Math.abs(firstM - secondM);
    const waves = lab.fixed(readingM / lab.scene.readouts().wavelength, 2);
    setText(this.#reading, lab.fixed(readingM, 2, "m") + (other ? ` = ${waves} λ` : ""));
    const [longer, shorter] = [Math.max, Math.min].map((pick) => lab.fixed(pick(firstM, secondM), 2, "m"));
    setText(this.#working, other ? `${longer} − ${shorter}` : "");

    const spoken = lab.spoken(readingM, "m");
    const reading = other
      ? say.paths(lab.spoken(firstM, "m"), lab.spoken(secondM, "m"), spoken, waves)
      : spoken;
    for (const handle of this.handles) {
      // Height is to a listener what the picture is to others: it is how a crest is found.
      const heightM = lab.scene.sample(...handle.point)?.elevation;
      const water = heightM === undefined ? say.onLand : say.water(lab.fixed(heightM, 3, "m"));
      handle.describe(readingM, `${reading}, ${water}`);
    }
  }
}
