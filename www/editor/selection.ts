// The row that names the selected thing and alters it. With none selected, it says what to do.
import { setAttributes } from "../instruments/parts.ts";
import { create, setText } from "../ui/dom.ts";
import { formatSpoken } from "../ui/format.ts";
import { ADJUSTMENTS, type Adjustment, adjust } from "./adjustments.ts";
import { type Control, createButton, createGroup } from "./controls.ts";
import { nameOf, placeOf, sizeOf, type Words } from "./describe.ts";
import type { Editor } from "./editor.ts";
import { icon } from "./icons.ts";
import { middleOf } from "./shaping.ts";

/** The slider's stops. They crowd at the shallow end, where depth matters most to a wave. */
const DEPTHS_M = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.5, 2, 3, 4, 6, 10];

function createDepthSlider(editor: Editor): Control {
  const { history, host } = editor;
  const input = create("input", { type: "range", max: String(DEPTHS_M.length - 1) });
  input.addEventListener("input", () => {
    history.hold();
    if (editor.selected) editor.put({ ...editor.selected, depthM: DEPTHS_M[input.valueAsNumber] });
  });
  // A thumb that is brought back to where it was makes no `change`.
  for (const type of ["change", "pointerup", "blur"]) {
    input.addEventListener(type, () => {
      history.release();
      host.refreshSoon();
    });
  }
  return {
    element: input,
    refresh(say) {
      const depthM = editor.selected?.depthM ?? 0;
      input.hidden = !depthM;
      input.value = String(DEPTHS_M.findIndex((stop) => stop >= depthM));
      setAttributes(input, {
        "aria-label": say.depth,
        "aria-valuetext": formatSpoken(host.language, depthM, "m"),
      });
    },
  };
}

function createButtons(editor: Editor): Control {
  const adjusters = (Object.keys(ADJUSTMENTS) as Adjustment[]).map((adjustment) =>
    createButton({
      face: icon(adjustment),
      name: (say) => say.adjustments[adjustment],
      isIdle: () => !editor.selected || !ADJUSTMENTS[adjustment].suits(editor.selected),
      act: () => adjust(editor, editor.selected, adjustment),
    }),
  );
  const remove = createButton({
    face: icon("remove"),
    name: (say) => say.remove,
    act() {
      if (editor.selected) editor.remove(editor.selected);
      editor.host.view.focus({ preventScroll: true });
    },
  });
  return createGroup("adjusters", [...adjusters, remove]);
}

function hintOf({ remark, things, ground }: Editor, say: Words): string {
  if (remark) return remark(say);
  if (things.length === 0) return say.hints.empty;
  return ground ? say.hints.things : say.hints.edgeOn;
}

export function createSelection(editor: Editor): Control {
  const [depth, buttons] = [createDepthSlider(editor), createButtons(editor)];
  const [name, facts, hint] = [create("b"), create("span"), create("p", { class: "hint" })];
  const about = create("div", { class: "about" }, create("p", {}, name, " ", facts), depth.element);
  return {
    element: create("div", { class: "selection" }, hint, about, buttons.element),
    refresh(say) {
      const { selected, host } = editor;
      hint.hidden = Boolean(selected);
      about.hidden = buttons.element.hidden = !selected;
      setText(hint, hintOf(editor, say));
      depth.refresh(say);
      buttons.refresh(say);
      if (!selected) return;
      const fault = editor.faultOf(selected);
      setText(name, nameOf(selected, say));
      setText(
        facts,
        fault ??
          sizeOf(selected, say, host.language) ??
          placeOf(middleOf(selected.points), say, host.language),
      );
    },
  };
}
