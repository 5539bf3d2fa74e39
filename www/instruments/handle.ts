// A point on the still water that the reader can move: a ruler's end, a gauge's post, a protractor's arm.
import { VIEWPOINT } from "../settings/table.ts";
import { create } from "../ui/dom.ts";
import type { Lab, Point, Words } from "./lab.ts";
import { clamp, distance, onArrows, onDrag, putAt, roundUp, setAttributes } from "./parts.ts";

/** An arrow key moves a handle by about this share of the picture's width. */
const KEY_STRIDE = 1 / 800;
/** The room that a grip needs, above or below its point. */
const GRIP_PX = 64;

interface HandleOptions {
  /** The setting that holds its place. */
  setting: string;
  /** How far across the picture it stands while that is unset. */
  homeShare: number;
  name(say: Words): string;
  letter?: string;
  /** The nearest place at which it may stand. */
  allow?(point: Point): Point;
  /** Where it stands while its setting is unset, if that depends on other handles. */
  start?(): Point;
  /** Takes over the writing of a move, where others move with it. */
  move?(point: Point, isByKey: boolean): void;
}

export class Handle {
  readonly element: HTMLElement;
  readonly setting: string;
  point: Point = [0, 0];
  readonly #lab: Lab;
  readonly #options: HandleOptions;
  /** Where it is drawn: held at the edge when its point is out of the picture. */
  #shownAt: Point = [0, 0];
  #isAtHome = false;
  #isDragged = false;
  #wantsAbove = false;

  constructor(lab: Lab, options: HandleOptions) {
    this.#lab = lab;
    this.#options = options;
    this.setting = options.setting;
    const attributes = { class: `handle ${options.setting}`, role: "slider", tabindex: "0" };
    this.element = create("div", attributes, create("span", {}, options.letter ?? ""));
    lab.onWords((say) => {
      setAttributes(this.element, { "aria-label": options.name(say), title: say.handleHelp });
    });
    onArrows(this.element, (steps) => this.#nudge(steps));
    onDrag(
      this.element,
      (press) => this.#startDrag(press),
      () => {
        this.#isDragged = false;
        this.hang(this.#wantsAbove);
      },
    );
    // Once the reader moves the camera, the place must stay on the water, and go into links.
    lab.host.element.addEventListener("change", ({ detail }) => {
      const hasMoved = VIEWPOINT.includes(detail.name) && lab.host.settings.giverOf(detail.name) === "reader";
      if (!hasMoved || !this.#isAtHome || !this.element.isConnected) return;
      this.#isAtHome = false;
      lab.place({ [this.setting]: this.point });
    });
  }

  moveTo(point: Point, isByKey = false): void {
    const { allow, move } = this.#options;
    const allowed = allow?.(point) ?? point;
    this.#isAtHome = false;
    if (move) move(allowed, isByKey);
    else this.#lab.place({ [this.setting]: allowed });
  }

  update(hasChanged: boolean): void {
    const { setting, allow, start } = this.#options;
    const home = this.#home;
    if (hasChanged) {
      const given = this.#lab.scene.get(setting) as Point | undefined;
      this.#isAtHome = !given;
      const point = given ?? start?.() ?? this.#waterAt(home) ?? this.#lab.cutPoint(home[0]);
      this.point = allow?.(point) ?? point;
    }
    const [u, v] = this.#lab.project(this.point) ?? [home[0], 2];
    this.#shownAt = [clamp(u, 0, 1), clamp(v, 0, 1)];
    putAt(this.element, this.#shownAt);
    this.element.classList.toggle("astray", distance([u, v], this.#shownAt) > 1e-3);
  }

  /** Puts the grip over its point or under it, or on the other side where there is no room. */
  hang(isAbove: boolean): void {
    this.#wantsAbove = isAbove;
    const roomPx = (isAbove ? this.#shownAt[1] : 1 - this.#shownAt[1]) * this.#lab.sizePx[1];
    if (!this.#isDragged) this.element.classList.toggle("above", roomPx < GRIP_PX !== isAbove);
  }

  /** What a screen reader says for it. */
  describe(value: number, text: string): void {
    setAttributes(this.element, { "aria-valuenow": value.toFixed(2), "aria-valuetext": text });
  }

  /** In perspective the water is below the middle. Without, the section's cut runs through it. */
  get #home(): Point {
    return [this.#options.homeShare, this.#lab.hasPerspective ? 0.66 : 0.5];
  }

  #waterAt([u, v]: Point): Point | undefined {
    return this.#lab.scene.pointOnWater(u, v) as Point | undefined;
  }

  /** The point keeps its offset from the finger, which therefore never hides it. */
  #startDrag(press: PointerEvent): (event: PointerEvent) => void {
    const [u, v] = this.#shownAt;
    this.#isDragged = true;
    return (event) => {
      const [du, dv] = this.#lab.host.plane.sharesBetween(press, event);
      const point = this.#waterAt([clamp(u + du, 0, 1), clamp(v + dv, 0, 1)]);
      if (point) this.moveTo(point);
    };
  }

  /** Moves it by a round number of metres, to the camera's right and ahead. */
  #nudge([right, ahead]: Point): void {
    const isAstray = this.element.classList.contains("astray");
    const place = isAstray ? this.#home : this.#shownAt;
    const [here, beside] = [this.#waterAt(place), this.#waterAt([place[0] + KEY_STRIDE, place[1]])];
    if (!here || !beside) return;
    const [x, y] = isAstray ? here : this.point;
    const pace = distance(here, beside);
    const scale = Math.max(0.01, roundUp(pace)) / pace;
    const [eastM, northM] = [scale * (beside[0] - here[0]), scale * (beside[1] - here[1])];
    // A cut has no depth, so there the keys act as they do on a slider.
    const [across, away] = this.#lab.isSideView ? [right + ahead, 0] : [right, ahead];
    this.moveTo([x + across * eastM - away * northM, y + across * northM + away * eastM], true);
  }
}
