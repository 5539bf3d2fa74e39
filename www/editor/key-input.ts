// Keys on the things and their grips, and Undo's keys.
import { onArrows } from "../instruments/parts.ts";
import { type Adjustment, adjust } from "./adjustments.ts";
import type { Editor } from "./editor.ts";
import type { Grip } from "./grips.ts";
import type { Marks } from "./marks.ts";
import { spliced } from "./shaping.ts";

const ADJUSTING_KEYS: Record<string, Adjustment> = {
  r: "clockwise",
  R: "anticlockwise",
  "+": "larger",
  "=": "larger",
  "-": "smaller",
};

function remove(editor: Editor, marks: Marks, { thing, role, rank }: Grip): void {
  if (role === "corner" && thing.points.length > 3) editor.put(spliced(thing, rank, 1));
  else editor.remove(thing);
  const body = marks.bodyOf(editor.selected);
  if (body) marks.focus(body);
  else editor.host.view.focus({ preventScroll: true });
}

function listenToGrips(editor: Editor, marks: Marks): void {
  const { element } = marks;
  const { history, host } = editor;
  element.addEventListener("focusin", ({ target }) => {
    const thing = marks.gripAt(target)?.thing;
    if (thing && thing !== editor.selected) editor.select(thing);
  });
  // A key that is held down makes one step of Undo.
  let isKeyDown = false;
  element.addEventListener("keydown", ({ key }) => {
    if (!key.startsWith("Arrow") && !ADJUSTING_KEYS[key]) return;
    isKeyDown = true;
    history.hold();
  });
  for (const type of ["keyup", "focusout"]) {
    element.addEventListener(type, () => {
      if (!isKeyDown) return;
      isKeyDown = false;
      history.release();
      host.refreshSoon();
    });
  }

  const focused = (): Grip | undefined => marks.gripAt(element.querySelector(":focus"));
  onArrows(element, (steps) => {
    const grip = focused();
    if (!grip?.nudge || !editor.ground) return;
    editor.put(grip.nudge(editor.ground.stride(editor.pivotOf(grip.thing), steps)));
    // An end that has left the picture has no grip.
    if (!focused()) marks.focus(marks.bodyOf(grip.thing));
    editor.announce(focused()?.name);
  });
  element.addEventListener("keydown", (event) => {
    const [grip, adjustment] = [focused(), ADJUSTING_KEYS[event.key]];
    if (!grip || event.ctrlKey || event.metaKey || event.altKey) return;
    if (adjustment) adjust(editor, grip.thing, adjustment);
    else if (event.key === "Delete" || event.key === "Backspace") remove(editor, marks, grip);
    else if (event.key === "Escape") {
      host.view.focus({ preventScroll: true });
      editor.select(undefined);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

function listenForUndo(editor: Editor, marks: Marks): void {
  const { element, frame, bench, view } = editor.host;
  // On a page that is the river's own, the focus may be on that page's button for a scene.
  const scope: GlobalEventHandlers = element.hasAttribute("from-address") ? element.ownerDocument : frame;
  scope.addEventListener("keydown", (event) => {
    const letter = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
    const isTyping = (event.composedPath()[0] as Element).matches("[type=text], textarea");
    if (bench.hidden || isTyping || (letter !== "z" && letter !== "y")) return;
    event.preventDefault();
    const hadFocus = marks.element.matches(":focus-within");
    editor.travel(letter === "y" || event.shiftKey ? "redo" : "undo");
    if (hadFocus && !marks.element.matches(":focus-within")) view.focus({ preventScroll: true });
  });
}

export function listenToKeys(editor: Editor, marks: Marks): void {
  listenToGrips(editor, marks);
  listenForUndo(editor, marks);
}
