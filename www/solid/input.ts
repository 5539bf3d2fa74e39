// Turns the solid by drag and arrow keys, and tells a tap from a drag.
import { turned } from "./camera.ts";
import type { Vector } from "./vector.ts";

const TAP_SLOP_PX = 6;
const KEY_STEP_RAD = (5 * Math.PI) / 180;
const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Turnable {
  eye(): Vector;
  /** `isDone` is false while a drag goes on. */
  moveEye(eye: Vector, isDone: boolean): void;
  /** In shares of the picture's width and height. */
  tap(x: number, y: number): void;
}

export function connectInput(picture: HTMLElement, solid: Turnable): void {
  let press: { id: number; x: number; y: number; eye: Vector; isDrag: boolean } | undefined;

  picture.addEventListener("pointerdown", ({ isPrimary, button, pointerId, clientX, clientY }) => {
    if (!isPrimary || button !== 0) return;
    press = { id: pointerId, x: clientX, y: clientY, eye: solid.eye(), isDrag: false };
    picture.setPointerCapture(pointerId);
  });
  picture.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (press?.id !== pointerId) return;
    const [dx, dy] = [clientX - press.x, clientY - press.y];
    press.isDrag ||= Math.hypot(dx, dy) > TAP_SLOP_PX;
    const radPerPx = Math.PI / picture.clientWidth;
    if (press.isDrag) solid.moveEye(turned(press.eye, dx * radPerPx, dy * radPerPx), false);
  });
  picture.addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
    if (press?.id !== pointerId) return;
    const { x, y, width, height } = picture.getBoundingClientRect();
    if (press.isDrag) solid.moveEye(solid.eye(), true);
    else solid.tap((clientX - x) / width, (clientY - y) / height);
    press = undefined;
  });
  // The browser has taken the finger for a scroll, which should leave the solid as it was.
  picture.addEventListener("pointercancel", ({ pointerId }) => {
    if (press?.id !== pointerId) return;
    solid.moveEye(press.eye, true);
    press = undefined;
  });
  picture.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const step = KEY_STEP_RAD * (event.shiftKey ? 6 : 1);
    solid.moveEye(turned(solid.eye(), arrow[0] * step, arrow[1] * step), true);
  });
}
