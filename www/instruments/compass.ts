// A dial that lies as the camera sees the river: up on the dial is straight ahead.
import { lacksWind } from "../settings/in-force.ts";
import { create, setText } from "../ui/dom.ts";
import { Plane } from "../ui/plane.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab } from "./lab.ts";
import { onArrows, onDrag, setAttributes, svg, swatch } from "./parts.ts";

/** In widths of the dial: how far out its dot is, and how near a finger must come to take hold of it. */
const GRIP_ORBIT = 48 / 114;
const GRIP_REACH = 0.24;

const wrapped = (degrees: number): number => ((Math.round(degrees) % 360) + 360) % 360;

function turn(element: Element, degrees: number): void {
  setAttributes(element, { transform: `rotate(${degrees.toFixed(1)})` });
}

export class Compass implements Instrument {
  readonly card: HTMLElement;
  readonly #lab: Lab;
  readonly #dial: HTMLElement;
  readonly #plane: Plane;
  readonly #rose: SVGElement;
  readonly #letters: SVGElement[];
  readonly #wind = svg(
    "g",
    {},
    svg("path", { class: "wind", d: "M0-26V16" }),
    svg("path", { class: "wind-head", d: "M0 26l-6-13h12z" }),
    svg("circle", { class: "wind-grip", cy: -48, r: 7 }),
  );
  readonly #current = svg("path", { class: "current", d: "M-25 0H24m-7-5l7 5l-7 5" });
  readonly #lines = [create("span"), create("span", { class: "found" }), create("span")] as const;
  /** The side camera turns with the wind, and the dial must not turn under the finger. */
  #heldFacingDeg: number | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#letters = [0, 1, 2, 3].map((quarter) =>
      lab.worded(svg("text", { class: quarter ? "" : "north" }), (say) => say.compass.points[quarter] ?? ""),
    );
    const ticks = Array.from({ length: 24 }, (_, index) =>
      svg("path", {
        class: "tick",
        d: index % 3 ? "M0-48v3" : "M0-48v6",
        transform: `rotate(${15 * index})`,
      }),
    );
    this.#rose = svg("g", {}, svg("circle", { class: "face", r: 48 }), ...ticks, this.#current, this.#wind);
    const drawing = svg(
      "svg",
      { viewBox: "-57 -57 114 114", "aria-hidden": "true" },
      this.#rose,
      ...this.#letters,
    );
    const range = { "aria-valuemin": "0", "aria-valuemax": "359" };
    this.#dial = create("div", { class: "dial", role: "slider", tabindex: "0", ...range }, drawing);
    this.#plane = new Plane(this.#dial);
    lab.onWords((say) =>
      setAttributes(this.#dial, { "aria-label": say.compass.dial, title: say.compass.hint }),
    );

    onArrows(this.#dial, ([right, up]) =>
      this.#setWind(Number(lab.scene.get("wind-direction")) + right + up),
    );
    onDrag(
      this.#dial,
      (press) => {
        if (press.pointerType === "touch" && !this.#isOnGrip(press)) return () => {};
        this.#heldFacingDeg = lab.survey.facing;
        this.#pointWindAt(press);
        return (event) => this.#pointWindAt(event);
      },
      () => {
        this.#heldFacingDeg = undefined;
        this.update();
      },
    );

    // A finger anywhere but on the dot may be scrolling the page, so there only a tap turns the wind.
    this.#dial.addEventListener(
      "touchstart",
      (event) => this.#heldFacingDeg === undefined || event.preventDefault(),
      { passive: false },
    );
    this.#dial.addEventListener(
      "pointerup",
      (event) =>
        this.#heldFacingDeg === undefined && event.pointerType === "touch" && this.#pointWindAt(event),
    );

    const [wind, waves, current] = this.#lines;
    const text = create(
      "div",
      {},
      create("p", {}, swatch("wind"), wind),
      create("p", {}, swatch("none"), waves),
      create("p", {}, swatch("current"), current),
      lab.worded(create("p", { class: "note hint" }), (say) => say.compass.hint),
    );
    this.card = lab.card("compass", [], text);
    this.card.prepend(this.#dial);
  }

  update(): void {
    const lab = this.#lab;
    const { windFrom, wavesTowards, current, facing } = lab.survey;
    const facingDeg = this.#heldFacingDeg ?? facing;
    turn(this.#rose, -facingDeg);
    turn(this.#wind, windFrom);
    this.#letters.forEach((letter, quarter) => {
      const angleRad = ((90 * quarter - facingDeg) * Math.PI) / 180;
      setAttributes(letter, {
        x: (34 * Math.sin(angleRad)).toFixed(1),
        y: (-34 * Math.cos(angleRad)).toFixed(1),
      });
    });

    const say = lab.say.compass;
    const [wind, waves] = [
      lacksWind(lab.scene) ? say.noWind : say.windFrom(`${wrapped(windFrom)}°`),
      say.wavesTowards(`${wrapped(wavesTowards)}°`),
    ];
    setText(this.#lines[0], wind);
    setText(this.#lines[1], waves);
    setText(this.#lines[2], current ? say.current(lab.fixed(current, 2, "m/s")) : say.noCurrent);
    this.#wind.classList.toggle("slack", lacksWind(lab.scene));
    this.#current.classList.toggle("slack", !current);
    setAttributes(this.#dial, { "aria-valuenow": wrapped(windFrom), "aria-valuetext": `${wind}, ${waves}` });
  }

  #isOnGrip(event: PointerEvent): boolean {
    const [u, v] = this.#plane.sharesAt(event);
    const angleRad = ((this.#lab.survey.windFrom - this.#lab.survey.facing) * Math.PI) / 180;
    return (
      Math.hypot(u - 0.5 - GRIP_ORBIT * Math.sin(angleRad), 0.5 - v - GRIP_ORBIT * Math.cos(angleRad)) <
      GRIP_REACH
    );
  }

  #pointWindAt(event: PointerEvent): void {
    const [u, v] = this.#plane.sharesAt(event);
    const angleRad = Math.atan2(u - 0.5, 0.5 - v);
    this.#setWind((angleRad * 180) / Math.PI + (this.#heldFacingDeg ?? this.#lab.survey.facing));
  }

  #setWind(degrees: number): void {
    this.#lab.host.settings.set("reader", { "wind-direction": String(wrapped(degrees)) });
  }
}
