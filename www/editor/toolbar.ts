// The buttons that add things, undo, change the view and close the editor.
import { toggleEditor } from "../settings/cards.ts";
import { type Control, createButton, createGroup } from "./controls.ts";
import type { Editor } from "./editor.ts";
import { icon } from "./icons.ts";
import { VIEWS } from "./layouts.ts";
import type { Marks } from "./marks.ts";
import { KINDS } from "./things.ts";

function adders(editor: Editor, marks: Marks): Control[] {
  return KINDS.map((kind) =>
    createButton({
      face: icon(kind),
      text: (say) => `+ ${say.kinds[kind]}`,
      name: (say) => say.add(say.kinds[kind]),
      act: () => marks.focus(marks.bodyOf(editor.add(kind))),
    }),
  );
}

function views({ host: { settings } }: Editor): Control[] {
  const isTop = (): boolean => settings.get("camera") === "top";
  const choices = VIEWS.map((view) =>
    createButton({
      text: (say) => say.views[view],
      isPressed: () => settings.get("view") === view,
      act: () => settings.set("reader", { view }),
    }),
  );
  const above = createButton({
    text: (say) => say.fromAbove,
    isPressed: isTop,
    act: () => settings.set("reader", { camera: isTop() ? "bank" : "top" }),
  });
  return [createGroup("joined", choices), above];
}

export function createToolbar(editor: Editor, marks: Marks): Control[] {
  const { history, host } = editor;
  const travels = (["undo", "redo"] as const).map((way) =>
    createButton({
      face: icon(way),
      name: (say) => say[way],
      isIdle: () => !history.canTravel(way),
      act: () => editor.travel(way),
    }),
  );
  const close = createButton({
    face: icon("close"),
    name: (say) => say.close,
    act() {
      toggleEditor(host.settings);
      host.view.focus({ preventScroll: true });
    },
  });
  return [
    createGroup("adders", adders(editor, marks)),
    createGroup("travels", travels),
    createGroup("views", views(editor), (say) => say.view),
    createGroup("closer", [close]),
  ];
}
