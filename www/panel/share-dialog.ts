// Share: a link and two snippets to copy, and two files to save.
import type { Figure } from "../figure.ts";
import strings from "../generated/strings/panel.ts";
import type { Entry } from "../settings/query.ts";
import { button, create, download, setName } from "../ui/dom.ts";
import { isOfflinePage, offlineFile, snippetsOf } from "./snippets.ts";

/** A sandbox may drop downloads, and does not say so. Its frames have no origin. */
const mayBeSandboxed = (): boolean => window.origin === "null" && location.protocol !== "file:";

function textButton(text: string, onClick: () => unknown): HTMLButtonElement {
  const element = button("", onClick);
  element.textContent = text;
  return element;
}

export class ShareDialog {
  readonly #figure: Figure;
  readonly #dialog = create("dialog", { "aria-labelledby": "share-title" });
  readonly #status = create("p", { role: "status" });
  readonly #snippets = create("div");
  /** The river as it was when the dialog opened, so that all its doors lead to the same moment. */
  #entries: Entry[] = [];

  constructor(figure: Figure) {
    this.#figure = figure;
    // Escape closes the dialog, and should not also open a slide deck's overview.
    this.#dialog.addEventListener("keydown", (event) => event.key === "Escape" && event.stopPropagation());
    figure.dock.parentElement?.append(this.#dialog);
  }

  async open(): Promise<void> {
    const say = await strings.load(this.#figure.language);
    const close = button("icon close", () => this.#dialog.close());
    setName(close, say.close);
    this.#entries = this.#figure.settings.entries();
    this.#showSnippets();

    const files = create("div", { class: "files" });
    if (!this.#figure.picture.failure) files.append(textButton(say.savePicture, () => this.savePicture()));
    if ((this.#figure.distFolder() || isOfflinePage()) && !mayBeSandboxed()) {
      const makeFile = (): Promise<Blob> => offlineFile(this.#figure, this.#entries);
      files.append(textButton(say.saveOffline, () => this.#save(makeFile, "kawanami-offline.html")));
    }
    this.#status.replaceChildren();
    const heading = create(
      "div",
      { class: "heading" },
      create("h2", { id: "share-title" }, say.share),
      close,
    );
    this.#dialog.replaceChildren(heading, this.#createControlsMenu(), this.#snippets, files, this.#status);
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  async savePicture(): Promise<void> {
    const png = await this.#save(() => this.#figure.picture.capture(), "kawanami.png");
    if (!png || !mayBeSandboxed()) return;
    const picture = await createImageBitmap(png);
    const canvas = create("canvas", { width: `${picture.width}`, height: `${picture.height}` });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    await this.#tell(strings.get(this.#figure.language).saveByHand, canvas);
  }

  async #save(makeFile: () => Promise<Blob>, name: string): Promise<Blob | undefined> {
    try {
      const file = await makeFile();
      download(file, name);
      return file;
    } catch {
      await this.#tell(strings.get(this.#figure.language).notSaved(name));
      return undefined;
    }
  }

  async #tell(...message: (string | Node)[]): Promise<void> {
    if (!this.#dialog.open) await this.open();
    this.#status.replaceChildren(...message);
    this.#status.scrollIntoView({ block: "nearest" });
  }

  /** Whoever opened every setting to set a river up may want its readers to have only three. */
  #createControlsMenu(): HTMLElement {
    const say = strings.get(this.#figure.language);
    const present = String(this.#figure.settings.get("controls"));
    const options = Object.entries({ [present]: present, ...say.readersControls });
    const menu = create("select", {}, ...options.map(([value, text]) => create("option", { value }, text)));
    menu.value = present;
    menu.addEventListener("change", () => {
      this.#entries = [...this.#entries.filter(([name]) => name !== "controls"), ["controls", menu.value]];
      this.#showSnippets();
    });
    return create("label", { class: "stacked menu" }, say.readersGet, menu);
  }

  #showSnippets(): void {
    const say = strings.get(this.#figure.language);
    const snippets = snippetsOf(this.#figure, this.#entries, say.frameTitle);
    const rows = (["link", "iframe", "element"] as const).flatMap((door) => {
      const text = snippets[door];
      return text ? this.#createRow(door, say.doors[door], text) : [];
    });
    this.#snippets.replaceChildren(...rows);
  }

  #createRow(door: string, label: string, text: string): HTMLElement {
    const say = strings.get(this.#figure.language);
    const id = `share-${door}`;
    const box = create("textarea", { id, readonly: "", rows: door === "link" ? "2" : "3" }, text);
    box.addEventListener("focus", () => box.select());
    const copy = textButton(say.copy, async () => {
      box.focus();
      box.select();
      // Unlike the Clipboard API, this also works over plain HTTP and in a frame with no permissions.
      this.#status.textContent = document.execCommand("copy") ? say.copied : say.copyByHand;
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
