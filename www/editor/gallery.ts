// A button for each ready layout, with a sketch of it, and one that clears the water.
import { pathThrough, svg } from "../instruments/parts.ts";
import { readPlain } from "../settings/plain.ts";
import type { Setting } from "../settings/setting.ts";
import type { Changes } from "../settings/store.ts";
import { settingNamed } from "../settings/table.ts";
import { type Control, createButton, createGroup } from "./controls.ts";
import type { Editor } from "./editor.ts";
import { changesFor, LAYOUTS, type LayoutName, spanToHold } from "./layouts.ts";
import { KINDS, readThings } from "./things.ts";

function sketchOf(layout: Changes): SVGElement {
  const things = KINDS.flatMap((kind) =>
    readThings(kind, readPlain(settingNamed(kind) as Setting, layout[kind] ?? "") as number[][]),
  );
  const shapes = things.map(({ kind, points }) =>
    svg("path", {
      class: kind,
      d: `${pathThrough(points.map(([x, y]) => [x, -y]))}${kind === "walls" ? "" : "Z"}`,
    }),
  );
  if (layout["dipper-speed"]) shapes.push(svg("path", { d: "M-4 0H6M3-3 6 0 3 3" }));
  return svg("svg", { class: "sketch", viewBox: "-18 -9 34 18", "aria-hidden": "true" }, ...shapes);
}

/** Back and Undo both restore what it takes away. */
function choose(editor: Editor, changes: Changes, said: string): void {
  const { settings } = editor.host;
  if (Object.keys(changes).some((name) => settings.giverOf(name))) settings.warnOfLoss();
  settings.set("reader", changes);
  editor.select(undefined);
  editor.announce(said);
}

function showLayout(editor: Editor, name: LayoutName): void {
  const { settings } = editor.host;
  const changes = changesFor(name, settings.get("view"));
  choose(editor, changes, editor.say.layouts[name]);
  // A moving source may be anywhere on its course by now.
  if (changes["dipper-speed"]) settings.seek("reader", 0);
  // On a laptop, the controls leave only a strip of picture.
  const spanM = editor.ground ? spanToHold(editor.ground.sizePx) : 0;
  if (spanM > Number(settings.get("span"))) settings.set("reader", { span: String(spanM) });
}

export function createGallery(editor: Editor): Control {
  const { settings } = editor.host;
  const isShown = (layout: Changes): boolean =>
    KINDS.every((kind) => (settings.get(kind) as number[][]).join(";") === (layout[kind] ?? ""));
  const ready = (Object.keys(LAYOUTS) as LayoutName[]).map((name) =>
    createButton({
      face: sketchOf(LAYOUTS[name]),
      text: (say) => say.layouts[name],
      isPressed: () => isShown(LAYOUTS[name]),
      act: () => showLayout(editor, name),
    }),
  );
  const nothing = Object.fromEntries([...KINDS, "bursts"].map((kind) => [kind, null]));
  const clear = createButton({
    face: sketchOf({}),
    text: (say) => say.clear,
    isIdle: () => isShown({}),
    act: () => choose(editor, nothing, editor.say.cleared),
  });
  return createGroup("gallery", [...ready, clear], (say) => say.gallery);
}
