// A normal and two rays on the level water, and each ray's angle from the normal.
import { create, setText } from "../ui/dom.ts";
import { nearestEdge } from "./edges.ts";
import { Handle } from "./handle.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab, Point, Words } from "./lab.ts";
import { metresPerPixel, pathOnWater } from "./on-water.ts";
import { clamp, distance, putAt, sheet } from "./parts.ts";
import { Stroke } from "./stroke.ts";
import { angleBetween, moved, onSideOf, squareTo, towards, turned } from "./vectors.ts";

/** The centre jumps to an edge that is this near in the picture. */
const SNAP_PX = 14;
/** Where the rays start, from the normal. Unequal, so that they suggest no law. */
const HOME_ANGLES_RAD = [0.6, -1.1];
/** As shares of a ray's length: half of its crest line, and the radius of its arc. */
const CREST_SHARE = 0.45;
const ARC_SHARE = 0.4;
const ARC_POINTS = 12;

interface Ray {
  handle: Handle;
  stroke: Stroke;
  tag: HTMLElement;
  angle: HTMLElement;
}

/** From the normal's nearer half, as a refracted ray is measured. */
const radiansFromNormal = (normal: Point, ray: Point): number => angleBetween(onSideOf(normal, ray), ray);

export class Protractor implements Instrument {
  readonly isSmall = true;
  readonly card: HTMLElement;
  readonly marks: Element[];
  readonly #lab: Lab;
  readonly #centre: Handle;
  readonly #normal: Handle;
  readonly #rays: Ray[];
  readonly #normalStroke = new Stroke("protractor-normal");
  readonly #sheet: ReturnType<typeof sheet>;
  readonly #ratio = create("span", { class: "found ratio" });
  readonly #hint = create("p", { class: "note hint" });

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#centre = new Handle(lab, {
      setting: "protractor-at",
      homeShare: 0.5,
      letter: "+",
      name: (say) => say.protractor.centre,
      move: (point, isByKey) => this.#carryTo(point, isByKey),
    });
    this.#normal = this.#arm("protractor-normal", "N", (say) => say.protractor.normal, 0);
    this.#rays = ["protractor-a", "protractor-b"].map((setting, index) => ({
      handle: this.#arm(
        setting,
        String(index + 1),
        (say) => say.protractor.ray(index + 1),
        HOME_ANGLES_RAD[index] ?? 0,
      ),
      stroke: new Stroke(setting),
      tag: create("span", { class: `tag found ${setting}`, "aria-hidden": "true" }),
      angle: create("span", { class: "reading found" }),
    }));

    const strokes = [this.#normalStroke, ...this.#rays.map(({ stroke }) => stroke)];
    this.#sheet = sheet(lab, ...strokes.flatMap(({ paths }) => paths));
    const pins = [this.#centre, ...this.#arms].map(({ element }) => element);
    this.marks = [this.#sheet.element, ...this.#rays.map(({ tag }) => tag), ...pins];
    const readings = this.#rays.map(({ handle, angle }, index) =>
      create(
        "span",
        { class: "angle" },
        create("span", { class: `badge ${handle.setting}` }, String(index + 1)),
        angle,
      ),
    );
    this.card = lab.card("protractor", [...readings, this.#ratio], this.#hint);
  }

  get #arms(): Handle[] {
    return [this.#normal, ...this.#rays.map(({ handle }) => handle)];
  }

  update(hasChanged: boolean): void {
    const lab = this.#lab;
    // The arms' homes are laid out from the centre and the normal, so those go first.
    for (const handle of [this.#centre, ...this.#arms]) handle.update(hasChanged);
    const centre = this.#centre.point;
    const normal = towards(centre, this.#normal.point);
    const behind = moved(centre, normal, -distance(centre, this.#normal.point));
    this.#sheet.fit();
    this.#normalStroke.draw(pathOnWater(lab, [behind, centre, this.#normal.point]));
    for (const ray of this.#rays) this.#drawRay(ray, normal);

    const rowOf = ({ point }: Handle): number => lab.project(point)?.[1] ?? 1;
    for (const arm of this.#arms) arm.hang(rowOf(arm) < rowOf(this.#centre));
    this.#centre.hang(false);
    if (!hasChanged) return;
    this.#readAngles(normal);
    this.#describeNormal(normal);
  }

  #arm(setting: string, letter: string, name: (say: Words) => string, homeRad: number): Handle {
    const start = (): Point => {
      const centre = this.#centre.point;
      const normal = homeRad ? towards(centre, this.#normal.point) : this.#homeNormal;
      const [widthPx, heightPx] = this.#lab.sizePx;
      const armM = Math.min(0.25 * widthPx, 0.36 * heightPx) * metresPerPixel(this.#lab, centre);
      return moved(centre, turned(normal, homeRad), armM);
    };
    // An arm that is still at home would follow the others, so all are written together.
    const move = (point: Point): void => this.#lab.place({ ...this.#places, [setting]: point });
    return new Handle(this.#lab, { setting, homeShare: 0.5, letter, name, start, move });
  }

  get #places(): Record<string, Point> {
    return Object.fromEntries([this.#centre, ...this.#arms].map(({ setting, point }) => [setting, point]));
  }

  /** Square to the edge that the centre is on, on the side that the waves come from; or else straight ahead. */
  get #homeNormal(): Point {
    const { facing, wavesTowards } = this.#lab.survey;
    const along = (bearing: number): Point => turned([0, 1], (-bearing * Math.PI) / 180);
    const edge = this.#edgeUnderCentre;
    return edge ? onSideOf(edge, along(wavesTowards + 180)) : along(facing);
  }

  /** Its normal. */
  get #edgeUnderCentre(): Point | undefined {
    const foot = nearestEdge(this.#lab.scene, this.#centre.point);
    // Places are kept to a millimetre.
    return foot && distance(foot.point, this.#centre.point) < 0.002 ? foot.normal : undefined;
  }

  /** Moves the whole protractor. The rays keep their directions, since they follow the waves and not the edge. */
  #carryTo(wanted: Point, isByKey: boolean): void {
    const lab = this.#lab;
    const from = this.#centre.point;
    const foot = nearestEdge(lab.scene, wanted);
    const [wantedPx, footPx] = [lab.toPixels(wanted), foot && lab.toPixels(foot.point)];
    const isNear = wantedPx && footPx && distance(wantedPx, footPx) < SNAP_PX && !lab.isSideView;
    // A key's step is shorter than the snap, which would never let go of it.
    const fromEdgeM = (point: Point): number =>
      distance(point, nearestEdge(lab.scene, point)?.point ?? point);
    const isLeaving = isByKey && fromEdgeM(wanted) > fromEdgeM(from);
    const edge = isNear && !isLeaving ? foot : undefined;

    const centre = edge?.point ?? wanted;
    const places = this.#arms.map((arm) => {
      const before = towards(from, arm.point);
      const direction = edge && arm === this.#normal ? onSideOf(edge.normal, before) : before;
      return [arm.setting, moved(centre, direction, distance(from, arm.point))];
    });
    lab.place({ [this.#centre.setting]: centre, ...Object.fromEntries(places) });
  }

  #drawRay({ handle, stroke, tag }: Ray, normal: Point): void {
    const lab = this.#lab;
    const [centre, tip] = [this.#centre.point, handle.point];
    const [along, lengthM] = [towards(centre, tip), distance(centre, tip)];
    const [nearHalf, angleRad] = [onSideOf(normal, along), radiansFromNormal(normal, along)];
    const onArc = (share: number, radiusShare: number): Point =>
      moved(centre, turned(nearHalf, share * angleRad), radiusShare * lengthM);
    const arc = Array.from({ length: ARC_POINTS + 1 }, (_, index) => onArc(index / ARC_POINTS, ARC_SHARE));
    // Rays cannot be seen on water, but crests can, and they are square to the rays.
    const crest = [-1, 1].map((side) => moved(tip, squareTo(along), side * CREST_SHARE * lengthM));
    stroke.draw([[centre, tip], crest, arc].map((points) => pathOnWater(lab, points)).join(""));

    const place = lab.project(onArc(0.5, 1.55 * ARC_SHARE));
    tag.hidden = !place || lab.isSideView;
    if (place) putAt(tag, [clamp(place[0], 0.06, 0.94), clamp(place[1], 0.07, 0.93)]);
  }

  #readAngles(normal: Point): void {
    const lab = this.#lab;
    const [first = 0, second = 0] = this.#rays.map(({ handle, tag, angle }) => {
      const angleRad = radiansFromNormal(normal, towards(this.#centre.point, handle.point));
      const degrees = Math.round((Math.abs(angleRad) * 180) / Math.PI);
      for (const element of [tag, angle]) setText(element, lab.fixed(degrees, 0, "°"));
      handle.describe(degrees, lab.say.protractor.fromNormal(lab.spoken(degrees, "°")));
      // Of the angle as shown, so that a calculator agrees.
      return Math.sin((degrees * Math.PI) / 180);
    });
    setText(this.#ratio, `sin θ₁ / sin θ₂ = ${second ? lab.fixed(first / second, 2) : "–"}`);
  }

  #describeNormal(normal: Point): void {
    const lab = this.#lab;
    const say = lab.say.protractor;
    const edge = this.#edgeUnderCentre;
    const isSquare = edge && Math.abs(angleBetween(onSideOf(edge, normal), normal)) < 0.005;
    const state = isSquare ? say.square : edge ? say.askew : say.offEdge;
    const bearing = Math.round((angleBetween(normal, [0, 1]) * 180) / Math.PI + 360) % 360;
    this.#centre.describe(this.#centre.point[0], `${lab.spokenPlace(this.#centre.point)}. ${state}`);
    this.#normal.describe(bearing, say.bearing(lab.spoken(bearing, "°")));
    setText(this.#hint, lab.isSideView ? say.fromTheSide : state);
  }
}
