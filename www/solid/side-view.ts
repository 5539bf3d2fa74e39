// The eye and the solid, seen square on to both N and V, so that the angle between them is true.
import { towardsEye } from "./facing.ts";
import type { Scene } from "./scene.ts";
import { Sketch, stepFrom } from "./sketch.ts";
import { centreOf, cross, dot, length, type Point, unit, type Vector } from "./vector.ts";

const [WIDTH, HEIGHT] = [400, 190];
const CENTRE: Point = [125, 112];
const [SOLID_RADIUS, ARROW_LENGTH, ARC_RADIUS] = [66, 62, 22];
const EYE_X = 362;

function drawEye(sketch: Sketch, y: number, name: string): void {
  const transform = `translate(${EYE_X} ${y})`;
  sketch.add("path", { class: "eye", transform, d: "M-4-15Q10-4 24 0Q10 4-4 15M1-11Q-6 0 1 11" });
  sketch.add("ellipse", { class: "pupil", transform, cx: 1, rx: 3, ry: 5.5 });
  sketch.text("word", [EYE_X + 8, y + (y > CENTRE[1] ? -30 : 30)], name);
}

/** The direction that is drawn upwards: square to `right`, and as near to `wanted` as can be. */
function upwards(right: Vector, wanted: Vector, otherwise: Vector): Vector {
  const across = cross(right, wanted);
  return unit(cross(length(across) > 1e-6 ? across : cross(right, otherwise), right));
}

export function drawSideView(root: SVGElement, { solid, camera, picked }: Scene, eyeName: string): void {
  const sketch = new Sketch(root, WIDTH, HEIGHT);
  const right = unit(picked ? towardsEye(picked, camera.eye) : camera.eye);
  const up = upwards(right, picked?.normal ?? camera.up, camera.up);
  const scale = SOLID_RADIUS / solid.radius;
  const place = (point: Vector): Point => [
    CENTRE[0] + scale * dot(point, right),
    CENTRE[1] - scale * dot(point, up),
  ];
  for (const { corners } of solid.faces) sketch.polygon("body", corners.map(place));
  sketch.lines(
    "body-edges",
    solid.edges.map(({ ends: [one, other] }) => [place(one), place(other)]),
  );
  const start = place(picked?.corners[0] ?? [0, 0, 0]);
  sketch.lines("sight-line", [[start, [EYE_X - 10, start[1]]]]);
  drawEye(sketch, start[1], eyeName);
  if (!picked) return;

  const angle = Math.atan2(dot(picked.normal, up), dot(picked.normal, right));
  const room = (start[1] - 6) / Math.max(Math.sin(angle), 1e-3);
  const normalTip = stepFrom(start, -angle, Math.min(ARROW_LENGTH, room));
  const sightTip = stepFrom(start, 0, 1.6 * ARROW_LENGTH);
  const [from, to] = [stepFrom(start, 0, ARC_RADIUS), stepFrom(start, -angle, ARC_RADIUS)];
  sketch.add("path", { class: "angle", d: `M${start}L${from}A${ARC_RADIUS} ${ARC_RADIUS} 0 0 0 ${to}Z` });
  sketch.polygon("edge-on", picked.corners.map(place));
  sketch.arrow("sight", start, sightTip);
  sketch.arrow("normal", start, normalTip);
  // A narrow angle has room for its name only further out.
  const reach = Math.max(ARC_RADIUS + 13, Math.min(ARROW_LENGTH + 14, 13 / Math.sin(angle / 2)));
  sketch.text("corner", stepFrom(start, -angle / 2, reach), "θ");
  sketch.label("vector normal", normalTip, start, "N");
  sketch.label("vector sight", sightTip, place(centreOf(picked.corners)), "V");
}
