// Turns pointers, the wheel and keys into camera moves, tells a tap from them, and leaves scrolling to the page.
import type { Settings } from "../settings/store.ts";
import { CLICK_SLOP_PX, isInLink } from "../ui/manners.ts";
import type { Plane } from "../ui/plane.ts";
import { TOUCH_SLOP_PX } from "../ui/slider.ts";

/** In picture heights. */
const KEY_STRIDE = 0.05;
const KEY_ZOOM = 1.2;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [KEY_STRIDE, 0],
  ArrowRight: [-KEY_STRIDE, 0],
  ArrowUp: [0, KEY_STRIDE],
  ArrowDown: [0, -KEY_STRIDE],
};
const ZOOM_KEYS: Record<string, number> = { "+": KEY_ZOOM, "=": KEY_ZOOM, "-": 1 / KEY_ZOOM };

/** Takes the place of a tap, in shares of the picture. */
type OnTap = (place: [number, number]) => void;

function listenToPointers(view: HTMLElement, plane: Plane, settings: Settings, onTap: OnTap): void {
  const pointers = new Map<number, PointerEvent>();
  let isDragging = false;
  let press: PointerEvent | undefined;

  view.addEventListener("pointerdown", (event) => {
    view.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    isDragging = pointers.size > 1 || !event.isPrimary;
    press = event;
  });
  // The browser sends no click for a scroll, a long press or a touch that stops a fling.
  view.addEventListener("click", (event) => {
    // Inside a link, a click on the picture is the link's.
    if (press && !isDragging && !isInLink(event)) onTap(plane.sharesAt(press));
    press = undefined;
  });
  view.addEventListener("lostpointercapture", ({ pointerId }) => pointers.delete(pointerId));
  view.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const [dxPx, dyPx] = [event.clientX - last.clientX, event.clientY - last.clientY];
    isDragging ||=
      event.pointerType === "touch"
        ? Math.abs(dxPx) > Math.max(TOUCH_SLOP_PX, Math.abs(dyPx))
        : Math.hypot(dxPx, dyPx) > CLICK_SLOP_PX;
    if (!isDragging) return;
    pointers.set(event.pointerId, event);

    const [across, dy] = plane.sharesBetween(last, event);
    const dx = (across * view.clientWidth) / view.clientHeight;
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    settings.moveCamera((scene) => {
      if (other) {
        const gap = ({ clientX, clientY }: PointerEvent): number =>
          Math.hypot(clientX - other.clientX, clientY - other.clientY) || 1;
        scene.zoom(gap(event) / gap(last));
        scene.pan(dx / 2, dy / 2);
      } else if (event.shiftKey || event.buttons > 1) scene.pan(dx, dy);
      else scene.orbit(dx, dy);
    });
  });
  // `touch-action` would let two fingers scroll the page, as one does.
  view.addEventListener(
    "touchmove",
    (event) => pointers.size > 1 && event.cancelable && event.preventDefault(),
    {
      passive: false,
    },
  );
  // The right button pans, and some systems open the menu as it goes down.
  view.addEventListener("contextmenu", (event) => {
    if (isDragging || (press && press.pointerType !== "touch")) event.preventDefault();
  });
}

function onWheel(event: WheelEvent, settings: Settings): void {
  // A pinch on a trackpad arrives as a wheel with Ctrl.
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const notch = Math.max(-25, Math.min(25, event.deltaY * (event.deltaMode ? 25 : 1)));
  settings.moveCamera((scene) => scene.zoom(Math.exp(-notch / 100)));
}

function onKey(event: KeyboardEvent, settings: Settings): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  const zoom = ZOOM_KEYS[event.key];
  if (arrow) settings.moveCamera((scene) => (event.shiftKey ? scene.pan(...arrow) : scene.orbit(...arrow)));
  else if (zoom) settings.moveCamera((scene) => scene.zoom(zoom));
  else if (event.key === "Home") settings.resetCamera();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

export function listenToCameraInput(view: HTMLElement, plane: Plane, settings: Settings, onTap: OnTap): void {
  listenToPointers(view, plane, settings, onTap);
  view.addEventListener("wheel", (event) => onWheel(event, settings), { passive: false });
  view.addEventListener("keydown", (event) => onKey(event, settings));
}
