// The controls that most pages never ask for: every setting beyond the main three, Share and Save.

import { SETTINGS } from "../generated/settings.ts";
import strings from "../generated/strings/panel.ts";
import { toggleEditor, wantsEditor } from "../settings/cards.ts";
import { EVENTS } from "../settings/events.ts";
import type { Setting } from "../settings/setting.ts";
import { settingNamed } from "../settings/table.ts";
import { button, create, setName, setText } from "../ui/dom.ts";
import type { Field } from "../ui/slider.ts";
import { createField } from "./fields.ts";
import type { Host } from "./host.ts";
import css from "./panel.css";
import { ShareDialog } from "./share-dialog.ts";

export interface Panel {
  share(): Promise<void>;
}

const SECTIONS = ["waves", "river", "basin", "scene", "view", "playback"] as const;

/** Those of a section that a reader would turn: typed points, times and counts are left to authors. */
function settingsOf(section: string): Setting[] {
  const isTurned = ({ name, kind, track }: Setting): boolean =>
    name !== "paused" && !EVENTS.includes(name) && kind !== "point" && (kind !== "number" || Boolean(track));
  const own = SETTINGS.filter((setting) => setting.group === section && isTurned(setting));
  const ofPage = section === "playback" ? ["lang", "instruments", "throw-stones", "hide-answers"] : [];
  return [...own, ...ofPage.flatMap((name) => settingNamed(name) ?? [])];
}

class Controls implements Panel {
  readonly #host: Host;
  readonly #dialog: ShareDialog;
  /** One for each setting, made when first shown, and moved if `controls` changes. */
  readonly #fields = new Map<string, Field>();
  readonly #sections = SECTIONS.map((name) => ({ name, heading: create("legend"), cells: create("div") }));
  readonly #share = button("icon share", () => this.share());
  readonly #save = button("icon save", () => this.#dialog.savePicture());
  readonly #editor = button("opener", () => this.#toggleEditor());
  #language = "";

  constructor(host: Host) {
    this.#host = host;
    this.#dialog = new ShareDialog(host);
    host.styles.set("panel", css);
    host.bar.tools.append(this.#share, this.#save);
    host.bar.more.append(
      this.#editor,
      ...this.#sections.map(({ heading, cells }) => create("fieldset", {}, heading, cells)),
    );
  }

  share(): Promise<void> {
    return this.#dialog.open();
  }

  refresh(): void {
    const { bar, language } = this.#host;
    if (language !== this.#language) strings.load(language).then(() => this.refresh());
    this.#language = language;
    const say = strings.get(language);
    setName(this.#share, say.share);
    setName(this.#save, say.savePicture);

    for (const [name, cell] of bar.cells) this.#fill(cell, [settingNamed(name) ?? []].flat());
    if (bar.more.hidden) return;
    setText(this.#editor, say.editor);
    this.#editor.setAttribute("aria-expanded", String(wantsEditor(this.#host.settings)));
    for (const { name, heading, cells } of this.#sections) {
      setText(heading, say.sections[name]);
      const unlisted = settingsOf(name).filter((setting) => !bar.cells.has(setting.name));
      this.#fill(cells, unlisted);
    }
  }

  #toggleEditor(): void {
    const { settings, bench } = this.#host;
    toggleEditor(settings);
    // On a small screen it opens above the part of the controls that is in sight.
    queueMicrotask(() => bench.scrollIntoView({ block: "nearest" }));
  }

  #fill(parent: HTMLElement, settings: Setting[]): void {
    const elements = settings.map((setting) => this.#refreshField(setting));
    // Putting back an element that is already there would take its focus and end its drag.
    if (elements.some((element) => element.parentNode !== parent)) parent.replaceChildren(...elements);
  }

  #refreshField(setting: Setting): HTMLElement {
    const { name } = setting;
    const translate = (word: string): string => strings.get(this.#language).words[name]?.[word] ?? word;
    const field = this.#fields.get(name) ?? createField(setting, this.#host.settings, translate);
    this.#fields.set(name, field);
    field.refresh(strings.get(this.#language).labels[name] ?? name, this.#language);
    return field.element;
  }
}

export async function mount(host: Host): Promise<Panel> {
  await strings.load(host.language);
  const controls = new Controls(host);
  host.onChange(() => controls.refresh());
  host.refreshSoon();
  return controls;
}
