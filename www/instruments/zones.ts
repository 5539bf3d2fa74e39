// The legend of `view=zones`, and a way to leave the zones behind and look at them from outside.
import { button, create, setText } from "../ui/dom.ts";
import type { Instrument, Lab } from "./lab.ts";
import { fillRow, putAt } from "./parts.ts";
import { createSaving } from "./saving.ts";
import { ZONES, zoneEnds, zoneTable } from "./zone-table.ts";

const FLIGHT_MS = 1200;

const asSetting = (point: number[]): string => point.map((axis) => Number(axis.toFixed(2))).join(",");

export class Zones implements Instrument {
  readonly card: HTMLElement;
  readonly marks: HTMLElement[];
  readonly #lab: Lab;
  readonly #cells: HTMLElement[][];
  readonly #eyeMark: HTMLElement;
  readonly #saving: HTMLElement;
  readonly #freeze = button("", () => (this.#isFrozen ? this.#thaw() : this.#freezeAndFly()));
  readonly #note = create("p", { class: "note" });
  /** The settings `eye` and `target` from before the flight. */
  #before: (string | undefined)[] | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
    const { element, cells } = zoneTable(
      lab,
      (say) => say.zones.endsAt,
      (say) => say.zones.triangles,
    );
    this.#cells = cells;
    this.#eyeMark = lab.worded(create("span", { class: "tag eye" }), (say) => say.zones.frozenEye);
    this.marks = [this.#eyeMark];
    this.#saving = createSaving(lab);
    const actions = create("div", { class: "actions" }, this.#freeze, this.#saving, this.#note);
    this.card = lab.card("zones", [], create("div", { class: "split" }, element, actions));
  }

  get #isFrozen(): boolean {
    return this.#lab.river.isExplicit("frozen-eye");
  }

  update(): void {
    const lab = this.#lab;
    const say = lab.say.zones;
    const { triangles } = lab.river.readouts();
    const lod = lab.river.get("lod") as (typeof ZONES)[number] | "auto";
    const { hasPerspective } = lab;
    const ends = [...zoneEnds(lab), hasPerspective || this.#isFrozen ? say.endless : say.absent];
    ZONES.forEach((zone, row) => {
      const end = lod === "auto" ? ends[row] : lod === zone ? say.endless : say.absent;
      fillRow(this.#cells[row], [end ?? "", lab.fixed(triangles[zone], 0)]);
    });

    setText(this.#freeze, this.#isFrozen ? say.thaw : say.freeze);
    this.#freeze.hidden = !hasPerspective && !this.#isFrozen;
    setText(this.#note, this.#isFrozen ? say.frozen : hasPerspective ? "" : say.flat);
    this.#saving.hidden = (lab.river.get("instruments") as string[]).includes("stats");

    const [x = 0, y = 0, z = 0] = lab.survey.eyes;
    const place = this.#isFrozen ? lab.project([x, y], z) : undefined;
    this.#eyeMark.hidden = !place;
    if (place) putAt(this.#eyeMark, place);
  }

  #freezeAndFly(): void {
    const { figure, river, survey } = this.#lab;
    const [eye, overlook] = [survey.eyes.slice(0, 3), survey.eyes.slice(3)];
    const start = [...eye, ...(river.pointOnWater(0.5, 0.5) ?? overlook.slice(3, 5)), 0];
    const before = ["eye", "target"].map((name) => river.get(name)?.toString());
    this.#before = before;
    figure.settings.setAsReader("frozen-eye", asSetting(eye));

    const durationMs = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : FLIGHT_MS;
    const endMs = performance.now() + durationMs;
    const fly = (): void => {
      if (this.#before !== before || !this.card.isConnected || !this.#isFrozen) return;
      const left = Math.max(0, (endMs - performance.now()) / durationMs || 0);
      const share = 0.5 + 0.5 * Math.cos(Math.PI * Math.min(left, 1));
      const now = start.map((axis, index) => axis + share * ((overlook[index] ?? 0) - axis));
      figure.settings.setAsReader("eye", asSetting(now.slice(0, 3)));
      figure.settings.setAsReader("target", asSetting(now.slice(3)));
      if (left > 0) requestAnimationFrame(fly);
    };
    fly();
  }

  #thaw(): void {
    const { figure } = this.#lab;
    figure.settings.setAsReader("frozen-eye", undefined);
    if (!this.#before) return;
    figure.settings.setAsReader("eye", this.#before[0]);
    figure.settings.setAsReader("target", this.#before[1]);
    this.#before = undefined;
  }
}
