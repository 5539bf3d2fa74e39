// The steps of turning and resizing that buttons and keys share.
import type { Editor } from "./editor.ts";
import { resized, turned } from "./shaping.ts";
import { canResize, canTurn, type Thing } from "./things.ts";

const TURN_DEG = 5;
const GROWTH = 1.1;

export const ADJUSTMENTS = {
  anticlockwise: { suits: canTurn, apply: turned, by: TURN_DEG },
  clockwise: { suits: canTurn, apply: turned, by: -TURN_DEG },
  smaller: { suits: canResize, apply: resized, by: 1 / GROWTH },
  larger: { suits: canResize, apply: resized, by: GROWTH },
};

export type Adjustment = keyof typeof ADJUSTMENTS;

export function adjust(editor: Editor, thing: Thing | undefined, adjustment: Adjustment): void {
  const { suits, apply, by } = ADJUSTMENTS[adjustment];
  if (!thing || !suits(thing)) return;
  editor.put(apply(thing, editor.pivotOf(thing), by));
  editor.announce();
}
