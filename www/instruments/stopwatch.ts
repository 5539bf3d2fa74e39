// A stopwatch that runs on the river's clock, so that pausing and slow motion change no result.
import { button, create, setText } from "../ui/dom.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab } from "./lab.ts";

export class Stopwatch implements Instrument {
  readonly isSmall = true;
  readonly card: HTMLElement;
  readonly #lab: Lab;
  readonly #reading = create("span", { class: "reading found", role: "timer" });
  readonly #toggle = button("main", () => this.#startOrStop());
  readonly #note = create("p", { class: "note" });
  /** The clock when it was last started; undefined while it is stopped. */
  #startedAtS: number | undefined;
  #countedS = 0;
  #clockJumps = 0;
  #lapEndsS: number[] = [];

  constructor(lab: Lab) {
    this.#lab = lab;
    const lap = lab.button(
      (say) => say.stopwatch.lap,
      () => this.#lap(),
    );
    const reset = lab.button(
      (say) => say.stopwatch.reset,
      () => this.#reset(),
    );
    lab.onWords((say) => reset.setAttribute("aria-label", say.stopwatch.resetInFull));
    const buttons = create("span", { class: "buttons" }, this.#toggle, lap, reset);
    this.card = lab.card("stopwatch", [this.#reading, buttons], this.#note);
  }

  get #elapsedS(): number {
    return this.#countedS + Math.max(0, this.#lab.timeS - (this.#startedAtS ?? Infinity));
  }

  update(): void {
    const lab = this.#lab;
    // Set back to before the start or a lap, the river has left nothing to time. A step back only drops later laps.
    const { clockJumps } = lab.host.settings;
    const isUndone =
      lab.timeS < (this.#startedAtS ?? -Infinity) || this.#elapsedS < (this.#lapEndsS.at(-1) ?? 0);
    if (isUndone && clockJumps !== this.#clockJumps) this.#clear();
    this.#clockJumps = clockJumps;
    this.#lapEndsS = this.#lapEndsS.filter((endS) => endS <= this.#elapsedS + 1e-6);
    const say = lab.say.stopwatch;
    const isRunning = this.#startedAtS !== undefined;
    setText(this.#reading, lab.fixed(this.#elapsedS, 2, "s"));
    setText(this.#toggle, isRunning ? say.stop : say.start);

    const laps = this.#lapEndsS.map((endS, index) =>
      say
        .lapTime(index + 1, lab.fixed(endS - (this.#lapEndsS[index - 1] ?? 0), 2, "s"))
        .replaceAll(" ", "\u00a0"),
    );
    setText(
      this.#note,
      laps.join("\u2003") || (isRunning && lab.scene.get("paused") ? say.waiting : say.hint),
    );
  }

  #startOrStop(): void {
    this.#countedS = this.#elapsedS;
    this.#startedAtS = this.#startedAtS === undefined ? this.#lab.timeS : undefined;
    this.#report();
  }

  #lap(): void {
    if (this.#elapsedS > (this.#lapEndsS.at(-1) ?? 0)) this.#lapEndsS.push(this.#elapsedS);
    this.#report();
  }

  #reset(): void {
    this.#clear();
    this.#report();
  }

  #clear(): void {
    this.#startedAtS = undefined;
    this.#countedS = 0;
    this.#lapEndsS = [];
  }

  #report(): void {
    this.update();
    this.#lab.announce(this.#lab.spoken(this.#elapsedS, "s"));
  }
}
