// Keeps the keys and drags that our controls use from also working the host: its slides, its carousel,
// or a block or link that the river stands in. All other input passes.
import { windowOf } from "./dom.ts";
import { SLIDER_KEYS } from "./slider.ts";

const DRAGGED = ".view, [type=range], [role=slider], .marker, .things";
/** A click on one of these does its own work, in place of following a link around it. */
const ACTS_ON_CLICK = "a, label, summary, [type=checkbox]";
/** A mouse that has moved no further than this has clicked, and not dragged. */
export const CLICK_SLOP_PX = 4;

function usesKey(control: Element, key: string): boolean {
  if (control.matches("[type=range]")) return SLIDER_KEYS.test(key);
  if (control.matches("button, summary, [type=checkbox]")) return key === " " || key === "Enter";
  return control.matches("input, select, textarea") && key !== "Tab" && key !== "Escape";
}

const isOn = ({ target }: Event, selector: string): boolean => (target as Element).closest(selector) !== null;

export const isInLink = (event: Event): boolean =>
  event.composedPath().some((node) => (node as Element).matches?.("a[href]"));

/** The browser starts its own drag on the draggable ancestor, so that event never passes through here. */
function holdOffNativeDrag(view: Window): void {
  const release = new AbortController();
  const options = { capture: true, signal: release.signal };
  view.addEventListener("dragstart", (event) => event.preventDefault(), options);
  for (const type of ["pointerup", "pointercancel"])
    view.addEventListener(type, () => release.abort(), options);
}

export function keepOwnInput(frame: HTMLElement): void {
  let press: PointerEvent | undefined;
  frame.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && usesKey(event.target as Element, event.key)) event.stopPropagation();
  });
  frame.addEventListener("pointerdown", (event) => {
    press = event;
    if (isOn(event, DRAGGED)) holdOffNativeDrag(windowOf(frame));
  });
  for (const type of ["pointerdown", "mousedown", "touchstart", "touchmove"]) {
    frame.addEventListener(type, (event) => isOn(event, DRAGGED) && event.stopPropagation(), {
      passive: true,
    });
  }
  for (const type of ["pointermove", "mousemove"] as const) {
    frame.addEventListener(type, (event) => event.buttons && isOn(event, DRAGGED) && event.stopPropagation());
  }
  frame.addEventListener("click", (event) => {
    const movedPx = press ? Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) : 0;
    const isPlainClickOnPicture = isOn(event, ".view") && movedPx <= CLICK_SLOP_PX;
    if (isInLink(event) && !isPlainClickOnPicture && !isOn(event, ACTS_ON_CLICK)) event.preventDefault();
  });
}
