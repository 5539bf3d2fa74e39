// The inside of one element: joins its settings, picture and controls, and loads the optional parts.
import { distFolder } from "./engine/files.ts";
import strings from "./generated/strings/core.ts";
import type { Panel } from "./panel/index.ts";
import { listenToCameraInput } from "./picture/camera-input.ts";
import { Picture } from "./picture/picture.ts";
import type { KawanamiRiver } from "./public.ts";
import { cardsWanted } from "./settings/cards.ts";
import { Settings } from "./settings/store.ts";
import { Bar } from "./ui/bar.ts";
import { create, setText } from "./ui/dom.ts";
import { keepOwnInput } from "./ui/manners.ts";
import { Messages } from "./ui/messages.ts";
import { blankCards } from "./ui/room.ts";
import css from "./ui/style.css";
import { chooseLanguage, describeGuess, describeRiver } from "./ui/wording.ts";

export class Figure {
  /** Lies exactly over the picture. It lets the pointer through; a child takes it with `pointer-events: auto`. */
  readonly overlay = create("div", { class: "overlay" });
  /** Below the controls. It takes no room while empty. */
  readonly dock = create("div", { class: "dock" });
  readonly settings = new Settings((name) => this.#onSettingsChange(name));
  readonly element: KawanamiRiver;
  /** The picture's box, and the box of all that the element shows. */
  readonly stage = create("div", { class: "picture", part: "picture" });
  readonly frame: HTMLElement;
  readonly picture: Picture;
  readonly bar: Bar;
  readonly distFolder = distFolder;
  readonly #view = create("div", { class: "view", role: "img", tabindex: "0" });
  readonly #caption = create("p", { class: "caption", part: "caption" });
  readonly #root: ShadowRoot;
  readonly #messages: Messages;
  readonly #drawListeners: (() => void)[] = [];
  readonly #frameListeners: ((scriptMs: number) => void)[] = [];
  readonly #changeListeners: (() => void)[] = [];
  #isRefreshDue = false;
  #shownLanguage = "en";
  #words: Promise<unknown> | undefined;
  #instruments: Promise<void> | undefined;
  #panel: Promise<Panel> | undefined;
  #reported: Error | undefined;

  constructor(element: KawanamiRiver) {
    this.element = element;
    this.picture = new Picture(this.#view, this.settings, {
      state: () => this.refreshSoon(),
      progress: (fraction) => {
        this.#messages.progress.value = fraction;
      },
      beforeDraw: () => {
        for (const listener of this.#drawListeners) listener();
      },
      frame: (scriptMs) => {
        for (const listener of this.#frameListeners) listener(scriptMs);
      },
    });
    this.bar = new Bar(element, this.settings);
    this.#messages = new Messages(this.settings, this.picture, this.#view);

    this.stage.append(this.#view, this.overlay, ...this.#messages.elements);
    const below = create("div", { class: "below" }, this.bar.element, this.dock, this.bar.more);
    this.frame = create("div", { class: "frame" }, this.stage, below, this.#caption);
    this.frame.addEventListener("pointerdown", () => this.picture.touch());
    keepOwnInput(this.frame);
    listenToCameraInput(this.#view, this.settings);

    this.#root = element.attachShadow({ mode: "open" });
    this.addStyle(css);
    this.#root.append(this.frame);
  }

  get language(): string {
    return chooseLanguage(this.element, this.settings.get("lang"));
  }

  /** Unlike a <style>, this needs no leave from a Content Security Policy. */
  addStyle(text: string): CSSStyleSheet {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    this.#root.adoptedStyleSheets = [...this.#root.adoptedStyleSheets, sheet];
    return sheet;
  }

  /** Just before each frame that `onFrame` will report. */
  onBeforeDraw(listener: () => void): void {
    this.#drawListeners.push(listener);
  }

  /** After each frame, with the milliseconds of script that it took. A paused river soon has no frames. */
  onFrame(listener: (scriptMs: number) => void): void {
    this.#frameListeners.push(listener);
  }

  /** After any change of a setting, the camera, the size or the language, and after a step, seek or reset. */
  onChange(listener: () => void): void {
    this.#changeListeners.push(listener);
  }

  loadPanel(): Promise<Panel> {
    this.#panel ??= this.#fetched("panel", import("./panel/index.ts")).then(({ mount }) => mount(this));
    return this.#panel;
  }

  /** Resolves once the picture has drawn and all around it is in place. */
  async whenReady(): Promise<void> {
    try {
      if (!this.picture.hasDrawn) await this.picture.whenRunning();
    } finally {
      this.refresh();
      await Promise.allSettled([this.#words, this.#instruments, this.#panel]);
      this.refresh();
      if (this.picture.failure) this.#word(this.picture.failure);
    }
  }

  /** Many changes in one task make one refresh. */
  refreshSoon(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    queueMicrotask(() => this.#isRefreshDue && this.refresh());
  }

  refresh(): void {
    this.#isRefreshDue = false;
    if (!this.element.isConnected) return;
    const { language } = this;
    if (language !== this.#shownLanguage) this.#words = strings.load(language).then(() => this.refresh());
    this.frame.lang = this.#shownLanguage = language;

    const { river } = this.settings;
    const say = strings.get(language);
    const description = river ? describeRiver(river, language) : "";
    this.#view.setAttribute("aria-label", description || say.loading);
    this.#view.setAttribute("aria-description", say.cameraHelp);
    setText(this.#caption, description || describeGuess(this.settings, language));
    this.bar.refresh(language);
    this.frame.classList.toggle("with-more", !this.bar.more.hidden);
    this.#messages.refresh(language, description);
    this.#reportFailure();
    if (!this.#instruments && !this.picture.hasDrawn) this.dock.replaceChildren(...blankCards(this.settings));
    if (!river) return;

    if (this.bar.needsPanel) this.loadPanel();
    if (cardsWanted(this.settings).length > 0) {
      this.#instruments ??= this.#fetched("instruments", import("./instruments/index.ts")).then(({ mount }) =>
        mount(this),
      );
    }
    for (const listener of this.#changeListeners) listener();
  }

  /** Tells the reader if an optional part does not arrive. The river runs on without it. */
  #fetched<Part>(name: string, arriving: Promise<Part>): Promise<Part> {
    arriving.catch(() => {
      this.#messages.missingFile = `${name}-*.js`;
      this.refreshSoon();
    });
    return arriving;
  }

  #onSettingsChange(nameAlteredByReader: string | undefined): void {
    this.picture.invalidate();
    this.refreshSoon();
    if (!nameAlteredByReader) return;
    const detail = { name: nameAlteredByReader };
    this.element.dispatchEvent(new CustomEvent("change", { bubbles: true, composed: true, detail }));
  }

  /** Scripts get the same message as the reader. */
  #word(failure: NonNullable<Picture["failure"]>): void {
    failure.message = strings.get(this.language).failures[failure.reason](failure.file);
  }

  #reportFailure(): void {
    const error = this.picture.failure;
    if (!error || error === this.#reported) return;
    this.#reported = error;
    this.#word(error);
    this.element.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }
}
