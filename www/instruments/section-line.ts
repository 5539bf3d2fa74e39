// The section's line in the picture: along the waves' travel, or between two ends that the reader drags.
import { button, create, setText } from "../ui/dom.ts";
import { Handle } from "./handle.ts";
import type { Lab, Point } from "./lab.ts";
import { pathOnWater } from "./on-water.ts";
import { distance, sheet, showOnly } from "./parts.ts";
import { Stroke } from "./stroke.ts";

/** The ends start this share of the line in from its own, which may be at the picture's edges. */
const INSET_SHARE = 0.15;
/** A shorter line has no direction to speak of. */
const SHORTEST_M = 0.1;

export class SectionLine {
  readonly marks: Element[];
  readonly switch = button("", () => this.#switch());
  readonly #lab: Lab;
  readonly #ends: Handle[];
  readonly #pins = create("div");
  readonly #stroke = new Stroke("cut");
  readonly #sheet: ReturnType<typeof sheet>;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#ends = (["from", "to"] as const).map((name, index) => {
      const setting = `section-${name}`;
      const move = (point: Point): void => {
        const otherEnd = this.#ends[1 - index]?.point ?? point;
        if (distance(point, otherEnd) >= SHORTEST_M) lab.place({ [setting]: point });
      };
      const letter = index ? "Y" : "X";
      return new Handle(lab, { setting, homeShare: 0.5, letter, name: (say) => say.section[name], move });
    });
    this.#sheet = sheet(lab, ...this.#stroke.paths);
    this.marks = [this.#sheet.element, this.#pins];
  }

  get isChosen(): boolean {
    return this.#ends.every(({ setting }) => this.#lab.scene.get(setting) !== undefined);
  }

  /** `onWater` is the part of the line to mark, and `amplitudesM` are those at its two ends. */
  update(hasChanged: boolean, onWater: Point[], amplitudesM: number[]): void {
    const lab = this.#lab;
    const ends = this.isChosen ? this.#ends : [];
    for (const end of ends) end.update(hasChanged);
    const rows = ends.map(({ point }) => lab.project(point)?.[1] ?? 1);
    // The grips point outwards, so that they hide none of the line.
    for (const [index, end] of ends.entries()) end.hang((rows[index] ?? 0) < (rows[1 - index] ?? 0));
    this.#sheet.fit();
    this.#stroke.draw(lab.isSideView ? "" : pathOnWater(lab, onWater));
    if (!hasChanged) return;

    const say = lab.say.section;
    const pins = ends.map(({ element }) => element);
    showOnly(this.#pins, pins);
    setText(this.switch, this.isChosen ? say.followWaves : say.chooseLine);
    // From the side the picture is itself the cut.
    this.switch.hidden = lab.isSideView && !this.isChosen;
    for (const [index, end] of ends.entries()) {
      const amplitudeM = amplitudesM[index] ?? 0;
      end.describe(amplitudeM, say.end(lab.spokenPlace(end.point), lab.fixed(amplitudeM, 3, "m")));
    }
  }

  #switch(): void {
    const lab = this.#lab;
    if (this.isChosen) lab.host.settings.set("reader", { "section-from": null, "section-to": null });
    else
      lab.place({ "section-from": lab.cutPoint(INSET_SHARE), "section-to": lab.cutPoint(1 - INSET_SHARE) });
  }
}
