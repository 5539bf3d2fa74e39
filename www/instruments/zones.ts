// The legend of `view=zones`, and a way to leave the zones behind and look at them from outside.
import { button, create, setText, windowOf } from "../ui/dom.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab } from "./lab.ts";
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
    return this.#lab.scene.get("frozen-eye") !== undefined;
  }

  update(): void {
    const lab = this.#lab;
    const say = lab.say.zones;
    const { triangles } = lab.scene.readouts();
    const lod = lab.scene.get("lod") as (typeof ZONES)[number] | "auto";
    const { hasPerspective } = lab;
    const ends = [...zoneEnds(lab), hasPerspective || this.#isFrozen ? say.endless : say.absent];
    ZONES.forEach((zone, row) => {
      const end = lod === "auto" ? ends[row] : lod === zone ? say.endless : say.absent;
      fillRow(this.#cells[row], [end ?? "", lab.fixed(triangles[zone], 0)]);
    });

    setText(this.#freeze, this.#isFrozen ? say.thaw : say.freeze);
    this.#freeze.hidden = !hasPerspective && !this.#isFrozen;
    setText(this.#note, this.#isFrozen ? say.frozen : hasPerspective ? "" : say.flat);
    this.#saving.hidden = (lab.scene.get("instruments") as string[]).includes("stats");

    const [x = 0, y = 0, z = 0] = lab.survey.eyes;
    const place = this.#isFrozen ? lab.project([x, y], z) : undefined;
    this.#eyeMark.hidden = !place;
    if (place) putAt(this.#eyeMark, place);
  }

  #freezeAndFly(): void {
    const { host, scene, survey } = this.#lab;
    const [eye, overlook] = [survey.eyes.slice(0, 3), survey.eyes.slice(3)];
    const start = [...eye, ...(scene.pointOnWater(0.5, 0.5) ?? overlook.slice(3, 5)), 0];
    const { settings } = host;
    // The way back is in the settings, so that it travels in a link.
    settings.set("reader", {
      "frozen-eye": asSetting(eye),
      "frozen-target": scene.get("target")?.toString() ?? null,
    });

    const durationMs = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : FLIGHT_MS;
    const endMs = performance.now() + durationMs;
    const fly = (): void => {
      const left = Math.max(0, (endMs - performance.now()) / durationMs || 0);
      const share = 0.5 + 0.5 * Math.cos(Math.PI * Math.min(left, 1));
      const now = start.map((axis, index) => axis + share * ((overlook[index] ?? 0) - axis));
      settings.set("reader", { eye: asSetting(now.slice(0, 3)), target: asSetting(now.slice(3)) });
      const reached = this.#lab.stateOf("view", "instrument");
      // Anything else that moves the camera ends the flight.
      const goOn = (): unknown =>
        this.card.isConnected && reached === this.#lab.stateOf("view", "instrument") && fly();
      if (left > 0) windowOf(this.card).requestAnimationFrame(goOn);
    };
    fly();
  }

  #thaw(): void {
    const { settings } = this.#lab.host;
    const eye = settings.get("frozen-eye") as number[];
    const target = settings.get("frozen-target")?.toString() ?? null;
    // A camera or an eye that was chosen since the flight stays.
    const isFlownOut = ["reader", settings.giverOf("frozen-eye")].includes(settings.giverOf("eye"));
    settings.set("reader", { "frozen-eye": null, "frozen-target": null });
    if (!isFlownOut) return;
    settings.set("reader", { eye: null, target });
    const ownEye = this.#lab.scene.survey().eyes.slice(0, 3);
    const isBack = settings.get("camera") === "tour" || asSetting(ownEye) === asSetting(eye);
    if (!isBack) settings.set("reader", { eye: String(eye) });
  }
}
