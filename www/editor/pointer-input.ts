// Drags on the things and their grips.
import type { Point } from "../instruments/lab.ts";
import { distance, onDrag } from "../instruments/parts.ts";
import { windowOf } from "../ui/dom.ts";
import { CLICK_SLOP_PX } from "../ui/manners.ts";
import type { Editor } from "./editor.ts";
import type { Grip } from "./grips.ts";
import type { Marks } from "./marks.ts";
import type { Thing } from "./things.ts";

/** Half of a grip's width. */
const REACH_PX = 22;

/** Grips overlap where things are close, so the nearest is taken. Of those at one point, a selected thing's end is. */
function nearestGrip({ selected }: Editor, grips: Grip[], placePx: Point): Grip | undefined {
  const gapPx = ({ placePx: own, thing, role }: Grip): number =>
    distance(own, placePx) - (thing !== selected ? 0 : role === "body" ? 0.5 : 1);
  return grips.filter((grip) => gapPx(grip) < REACH_PX).sort((a, b) => gapPx(a) - gapPx(b))[0];
}

/** A tap beside the selected thing lets go of it, and throws no stone into the pattern. */
function letGoOnWater(editor: Editor): void {
  const { view, bench } = editor.host;
  let hadSelection = false;
  view.addEventListener("pointerdown", () => {
    hadSelection = !bench.hidden && editor.selected !== undefined;
    if (hadSelection) editor.select(undefined);
  });
  view.addEventListener("click", (event) => hadSelection && event.stopPropagation(), { capture: true });
}

export function listenToPointers(editor: Editor, marks: Marks): void {
  const { host, history } = editor;
  let due: Thing | undefined;
  let hasMoved = false;

  function placeOf(event: PointerEvent): Point {
    const [u, v] = host.plane.sharesAt(event);
    return [u * host.overlay.clientWidth, v * host.overlay.clientHeight];
  }

  function write(): void {
    if (due) editor.put(due);
    due = undefined;
  }

  function start(press: PointerEvent): (event: PointerEvent) => void {
    const pressPx = placeOf(press);
    const grip = nearestGrip(editor, marks.grips, pressPx) ?? marks.gripAt(press.target);
    // One that waits at the edge may be over the horizon, and its pull has no use for a start.
    const from = editor.ground?.toWater(pressPx) ?? grip?.thing.points[0];
    hasMoved = false;
    editor.select(grip?.thing);
    marks.focus(marks.bodyOf(grip?.thing));
    history.hold();
    return (event) => {
      const { ground } = editor;
      hasMoved ||= distance(pressPx, placeOf(event)) > CLICK_SLOP_PX;
      const to = ground?.toWater(ground.confine(placeOf(event)));
      if (!hasMoved || !grip || !from || !to) return;
      // Each write starts the basin's work again, so there is one a frame.
      if (!due) windowOf(marks.element).requestAnimationFrame(write);
      due = grip.pull(from, to);
    };
  }

  function end(): void {
    write();
    history.release();
    if (hasMoved) editor.announce();
    host.refreshSoon();
  }

  onDrag(marks.element, start, end);
  // The focus goes to the grip that was meant, and not to the one that lies on top.
  marks.element.addEventListener("mousedown", (event) => event.preventDefault());
  // Chrome takes a quick drag for a fling, whatever `touch-action` says, and drops the tap that follows.
  marks.element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
  letGoOnWater(editor);
}
