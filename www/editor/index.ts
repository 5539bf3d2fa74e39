// The editor of walls, posts, shoals and dippers: marks over the picture, and controls under it.
import strings from "../generated/strings/editor.ts";
import { hasPerspective } from "../settings/in-force.ts";
import { createGroup } from "./controls.ts";
import { createDipperSliders, createSending } from "./dippers.ts";
import css from "./editor.css";
import { Editor } from "./editor.ts";
import { createGallery } from "./gallery.ts";
import type { Host } from "./host.ts";
import { listenToKeys } from "./key-input.ts";
import marksCss from "./marks.css";
import { Marks } from "./marks.ts";
import { listenToPointers } from "./pointer-input.ts";
import { createSelection } from "./selection.ts";
import { createToolbar } from "./toolbar.ts";

/** Called once an element, when its wasm has loaded and `instruments` first has the word `editor`. */
export async function mount(host: Host): Promise<void> {
  let language = host.language;
  await strings.load(language);
  host.styles.set("editor", css + marksCss);
  const editor = new Editor(host, show);
  const marks = new Marks(editor);
  const controls = createGroup(
    "editor",
    [
      ...createToolbar(editor, marks),
      createSelection(editor),
      createSending(editor),
      createDipperSliders(editor),
      createGallery(editor),
    ],
    (say) => say.title,
  );

  function show(): void {
    if (host.bench.hidden) {
      marks.element.remove();
      return;
    }
    // The instruments' handles stay on top.
    if (!marks.element.isConnected) host.overlay.prepend(marks.element);
    editor.refresh();
    controls.refresh(editor.say);
    // The controls may have grown, at the picture's cost.
    editor.look();
    marks.draw();
  }

  listenToPointers(editor, marks);
  listenToKeys(editor, marks);
  host.bench.append(controls.element, editor.status);
  host.onChange(() => {
    if (language !== host.language) strings.load(host.language).then(() => host.refreshSoon());
    language = host.language;
    editor.history.note();
    show();
  });
  // The tour moves by itself, and a low camera rides over the crests.
  host.onFrame(() => !host.bench.hidden && hasPerspective(editor.scene) && editor.look() && marks.draw());
  host.refreshSoon();
}
