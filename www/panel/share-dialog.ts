// Share: a link and two snippets to copy, and two files to save.

import strings from "../generated/strings/panel.ts";
import { overAttributes } from "../settings/address.ts";
import type { Entry } from "../settings/query.ts";
import { button, create, download, mayDropDownloads, setName, toPng } from "../ui/dom.ts";
import type { Host } from "./host.ts";
import { markedPicture } from "./marked-picture.ts";
import { Modal } from "./modal.ts";
import { type Doors, findDoors, isOfflinePage, offlineFile, snippetsOf } from "./snippets.ts";

function textButton(text: string, onClick: () => unknown): HTMLButtonElement {
  const element = button("", onClick);
  element.textContent = text;
  return element;
}

export class ShareDialog {
  readonly #host: Host;
  readonly #modal: Modal;
  readonly #status = create("p", { role: "status" });
  readonly #snippets = create("div");
  readonly #menu = create("select");
  #doors: Doors = { folder: undefined, page: undefined };
  /** The river as it was when the dialog opened, so that all its doors lead to the same moment. */
  #entries: Entry[] = [];

  constructor(host: Host) {
    this.#host = host;
    this.#modal = new Modal(host, "share-title");
    this.#menu.addEventListener("change", () => this.#showSnippets());
  }

  async open(): Promise<void> {
    const { element, settings, picture, language, distFolder } = this.#host;
    const [say] = await Promise.all([strings.load(language), picture.whenLoaded()]);
    // Mist and leaves remember the way that the settings came. She should see the still that her readers will.
    if (settings.get("paused")) settings.seek("author", Number(settings.get("time")));
    this.#entries = settings.linkEntries();
    if (!this.#doors.folder) this.#doors = await findDoors(element, distFolder());

    const close = button("icon close", () => this.#modal.element.close());
    setName(close, say.close);
    const heading = create(
      "div",
      { class: "heading" },
      create("h2", { id: "share-title" }, say.share),
      close,
    );
    // Whoever opened every setting to set a river up may want its readers to have only three.
    const options = Object.entries(say.readersControls).map(([value, text]) =>
      create("option", { value }, text),
    );
    this.#menu.replaceChildren(...options);
    const menu = create("label", { class: "stacked menu" }, say.readersGet, this.#menu);
    this.#showSnippets();

    const files = create("div", { class: "files" });
    if (picture.canCapture) files.append(textButton(say.savePicture, () => this.savePicture()));
    if ((this.#doors.folder || isOfflinePage()) && !mayDropDownloads()) {
      const makeFile = (): Promise<Blob> => offlineFile(this.#doors.folder, this.#sharedEntries);
      files.append(textButton(say.saveOffline, () => this.#save("kawanami-offline.html", makeFile)));
    }
    this.#status.replaceChildren();
    this.#modal.element.replaceChildren(heading, menu, this.#snippets, files, this.#status);
    this.#modal.show();
  }

  savePicture(): Promise<void> {
    return this.#save("kawanami.png", async () => {
      const canvas = await markedPicture(this.#host);
      if (mayDropDownloads()) await this.#tell(strings.get(this.#host.language).saveByHand, canvas);
      return toPng(canvas);
    });
  }

  async #save(name: string, makeFile: () => Promise<Blob>): Promise<void> {
    const say = strings.get(this.#host.language);
    this.#status.replaceChildren();
    try {
      download(await makeFile(), name, this.#host.element);
      if (!mayDropDownloads()) this.#status.replaceChildren(say.saved(name));
    } catch {
      await this.#tell(say.notSaved(name));
    }
  }

  async #tell(...message: (string | Node)[]): Promise<void> {
    if (!this.#modal.element.open) await this.open();
    this.#status.replaceChildren(...message);
    this.#status.scrollIntoView({ block: "nearest" });
  }

  /** The river with the controls that its readers are to get. */
  get #sharedEntries(): Entry[] {
    const choice = this.#menu.value;
    if (choice === "present") return this.#entries;
    const shared = new Map(this.#entries);
    // A paused picture needs a way to be played, and instruments would bring the bar back.
    shared.set("controls", choice === "none" && shared.get("paused") === "on" ? "play" : choice);
    if (choice === "none") shared.delete("instruments");
    return [...shared];
  }

  #showSnippets(): void {
    const say = strings.get(this.#host.language);
    const entries = this.#sharedEntries;
    const pageEntries = overAttributes(this.#host.element, this.#host.settings, entries);
    const snippets = snippetsOf(this.#doors, entries, pageEntries, say);
    const rows = (["link", "iframe", "element"] as const).flatMap((door) => {
      const text = snippets[door];
      return text ? this.#createRow(door, say.doors[door], text) : [];
    });
    this.#snippets.replaceChildren(...rows);
  }

  #createRow(door: string, label: string, text: string): HTMLElement {
    const say = strings.get(this.#host.language);
    const id = `share-${door}`;
    const box = create("textarea", { id, readonly: "", rows: door === "link" ? "2" : "3" }, text);
    box.addEventListener("focus", () => box.select());
    const copy = textButton(say.copy, async () => {
      box.focus();
      box.select();
      // Unlike the Clipboard API, this also works over plain HTTP and in a frame with no permissions.
      this.#status.textContent = box.ownerDocument.execCommand("copy") ? say.copied : say.copyByHand;
    });
    copy.setAttribute("aria-describedby", `${id}-label`);
    return create(
      "div",
      { class: "snippet" },
      create("label", { for: id, id: `${id}-label` }, label),
      box,
      copy,
    );
  }
}
