// What a frame costs. It gives work and not frames a second, which the display caps.
import { create, setText } from "../ui/dom.ts";
import { createExperiment } from "./experiment.ts";
import { type StopTimer, startGpuTimer } from "./gpu-timer.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab } from "./lab.ts";
import { fillRow } from "./parts.ts";
import { createSaving } from "./saving.ts";
import { ZONES, zoneTable } from "./zone-table.ts";

/** Figures that change faster than this cannot be read. */
const SHOW_EVERY_MS = 500;
const SAMPLES_KEPT = 15;
const ROWS = ["script", "gpu", "canvas", "backend", "land"] as const;
const BACKEND_NAMES = { webgpu: "WebGPU", webgl2: "WebGL2" };

/** The median of the latest samples, so that a frame which also redrew the land does not count. */
class Typical {
  samples: number[] = [];

  add(sample: number): void {
    if (Number.isFinite(sample)) this.samples = [...this.samples.slice(1 - SAMPLES_KEPT), sample];
  }

  get value(): number {
    return [...this.samples].sort((a, b) => a - b)[(this.samples.length - 1) >> 1] ?? NaN;
  }
}

export class Stats implements Instrument {
  readonly card: HTMLElement;
  readonly #lab: Lab;
  readonly #cells: HTMLElement[][];
  readonly #values = ROWS.map(() => create("dd", { class: "found" }));
  readonly #note = create("p", { class: "note" });
  readonly #saving: HTMLElement;
  readonly #experiment: HTMLElement;
  readonly #scriptMs = new Typical();
  readonly #gpuMs = new Typical();
  #stopTimer: StopTimer | undefined;
  #isTiming = false;
  #hasGpuTime = true;
  #showing: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
    const { element, cells } = zoneTable(
      lab,
      (say) => say.zones.triangles,
      (say) => say.stats.share,
    );
    this.#cells = cells;
    const rows = ROWS.map((name, index) =>
      create(
        "div",
        {},
        lab.worded(create("dt"), (say) => say.stats[name]),
        this.#values[index] ?? "",
      ),
    );
    const figures = create("div", { class: "split" }, create("dl", {}, ...rows), element);
    [this.#saving, this.#experiment] = [createSaving(lab), createExperiment(lab)];
    this.card = lab.card("stats", [], figures, this.#note, this.#saving, this.#experiment);
    lab.host.onBeforeDraw(() => this.#startTiming());
    lab.host.onFrame((scriptMs) => this.#endTiming(scriptMs));
  }

  update(hasChanged: boolean): void {
    // On the paper's kind of mesh, the comparison is the paper's.
    const isEven = Boolean(this.#lab.scene.get("polygons"));
    [this.#saving.hidden, this.#experiment.hidden] = [isEven, !isEven];
    if (hasChanged) for (const cost of [this.#scriptMs, this.#gpuMs]) cost.samples = cost.samples.slice(-1);
    if (this.#showing !== undefined) return;
    this.#show();
    // The last change within the wait is shown at its end, even if no frame follows.
    this.#showing = setTimeout(() => {
      this.#showing = undefined;
      if (this.card.isConnected) this.#show();
    }, SHOW_EVERY_MS);
  }

  #startTiming(): void {
    if (!this.card.isConnected || this.#isTiming) return;
    const { surface } = this.#lab.host.picture;
    this.#stopTimer = surface && startGpuTimer(surface);
    this.#hasGpuTime = this.#isTiming = this.#stopTimer !== undefined;
  }

  #endTiming(scriptMs: number): void {
    if (scriptMs > 0) this.#scriptMs.add(scriptMs);
    this.#stopTimer?.().then((gpuMs) => {
      this.#gpuMs.add(gpuMs);
      this.#isTiming = false;
      if (this.card.isConnected) this.update(false);
    });
    this.#stopTimer = undefined;
  }

  #show(): void {
    const lab = this.#lab;
    const say = lab.say.stats;
    const { canvas, backend } = lab.host.picture;
    const { triangles } = lab.scene.readouts();
    const shares = lab.scene.zoneShares();
    ZONES.forEach((zone, row) => {
      fillRow(this.#cells[row], [lab.fixed(triangles[zone], 0), lab.fixed(100 * (shares[row] ?? 0), 1, "%")]);
    });
    const cost = ({ value }: Typical): string => (Number.isNaN(value) ? "–" : lab.fixed(value, 2, "ms"));
    fillRow(this.#values, [
      cost(this.#scriptMs),
      this.#hasGpuTime ? cost(this.#gpuMs) : say.unavailable,
      `${canvas.width} × ${canvas.height} px`,
      backend ? BACKEND_NAMES[backend] : say.unavailable,
      lab.fixed(triangles.landDrawn, 0),
    ]);
    setText(this.#note, this.#hasGpuTime ? (lab.scene.get("paused") ? say.paused : "") : say.noGpuTime);
  }
}
