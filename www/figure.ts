// The inside of one element: joins its settings, picture and controls, and loads the optional parts.
import { distFolder } from "./engine/files.ts";
import strings from "./generated/strings/core.ts";
import { Part } from "./part.ts";
import { listenToCameraInput } from "./picture/camera-input.ts";
import { Picture } from "./picture/picture.ts";
import { listenForStones } from "./picture/stone-input.ts";
import type { KawanamiRiver } from "./public.ts";
import { cardsWanted, wantsEditor } from "./settings/cards.ts";
import { Settings } from "./settings/store.ts";
import { Bar } from "./ui/bar.ts";
import { create, setText, windowOf } from "./ui/dom.ts";
import { keepOwnInput } from "./ui/manners.ts";
import { Messages } from "./ui/messages.ts";
import { Plane } from "./ui/plane.ts";
import { blankCards } from "./ui/room.ts";
import css from "./ui/style.css";
import { Styles } from "./ui/styles.ts";
import { chooseLanguage, describeAsGiven, describeRiver } from "./ui/wording.ts";

export class Figure {
  /** Lies exactly over the picture. It lets the pointer through; a child takes it with `pointer-events: auto`. */
  readonly overlay = create("div", { class: "overlay" });
  /** Below the controls. It takes no room while empty. */
  readonly dock = create("div", { class: "dock" });
  /** The editor's place, between the picture and the controls. */
  readonly bench = create("div", { class: "bench" });
  /** Holds the canvas, and takes the pointer and the keys. */
  readonly view = create("div", { class: "view", role: "img", tabindex: "0" });
  readonly settings = new Settings((names) => this.#onSettingsChange(names));
  readonly element: KawanamiRiver;
  /** The picture's box, and the box of all that the element shows. */
  readonly stage = create("div", { class: "picture", part: "picture" });
  readonly frame: HTMLElement;
  /** Where the picture lies on the screen. */
  readonly plane = new Plane(this.stage);
  readonly styles: Styles;
  readonly picture: Picture;
  readonly bar: Bar;
  readonly distFolder = distFolder;
  readonly panel = new Part(
    "panel-*.js",
    () => import("./panel/index.ts"),
    ({ mount }) => mount(this),
    () => this.refreshSoon(),
  );
  readonly #instruments = new Part(
    "instruments-*.js",
    () => import("./instruments/index.ts"),
    ({ mount }) => mount(this),
    () => this.refreshSoon(),
  );
  readonly #editor = new Part(
    "editor-*.js",
    () => import("./editor/index.ts"),
    ({ mount }) => mount(this),
    () => this.refreshSoon(),
  );
  readonly #parts = [this.panel, this.#instruments, this.#editor];
  readonly #caption = create("p", { class: "caption", part: "caption" });
  readonly #messages: Messages;
  readonly #drawListeners: (() => void)[] = [];
  readonly #frameListeners: ((scriptMs: number) => void)[] = [];
  readonly #changeListeners: (() => void)[] = [];
  #isRefreshDue = false;
  #shownLanguage = "en";
  #words: Promise<unknown> | undefined;
  /** Ends when it leaves the page, or moves to another document. */
  #connection: AbortController | undefined;
  #reported: Error | undefined;

  constructor(element: KawanamiRiver) {
    this.element = element;
    this.picture = new Picture(this.view, this.plane, this.settings, {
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
    this.#messages = new Messages(this.settings, this.picture, this.view, () => this.#tryAgain());

    this.stage.append(this.view, this.overlay, ...this.#messages.elements);
    const below = create("div", { class: "below" }, this.bench, this.bar.element, this.dock, this.bar.more);
    this.frame = create("div", { class: "frame" }, this.stage, below, this.#caption);
    this.frame.addEventListener("pointerdown", () => this.picture.touch());
    keepOwnInput(this.frame);
    const onTap = listenForStones(this.view, this.picture, this.settings);
    listenToCameraInput(this.view, this.plane, this.settings, onTap);

    const root = element.attachShadow({ mode: "open" });
    this.styles = new Styles(root);
    this.styles.set("core", css);
    root.append(this.frame);
  }

  get language(): string {
    return chooseLanguage(this.element, this.settings.get("lang"));
  }

  connect(): void {
    if (!this.#connection) {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      const view = windowOf(this.element);
      const nearness = new view.IntersectionObserver(
        (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.picture.load(),
        { rootMargin: "100%" },
      );
      nearness.observe(this.element);
      signal.addEventListener("abort", () => nearness.disconnect());
      view.addEventListener("online", () => this.#tryAgain(), { signal });
      this.picture.connect(signal);
    }
    this.refresh();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.settings.putAway();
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

  /** Resolves once the picture has drawn and all around it is in place. */
  async whenReady(): Promise<void> {
    try {
      if (!this.picture.hasDrawn) await this.picture.whenRunning();
    } finally {
      this.refresh();
      await Promise.allSettled([this.#words, ...this.#parts.map(({ loading }) => loading)]);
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

    const { scene } = this.settings;
    const say = strings.get(language);
    const description = scene ? describeRiver(scene, language) : "";
    this.view.setAttribute("aria-label", description || say.loading);
    const stoneHelp = this.settings.get("throw-stones") ? say.stoneHelp : "";
    this.view.setAttribute("aria-description", stoneHelp + say.cameraHelp);
    setText(this.#caption, description || describeAsGiven(this.settings, language));
    this.bar.refresh(language);
    this.bench.hidden = !wantsEditor(this.settings);
    this.bench.classList.toggle("with-dippers", String(this.settings.get("dippers")) !== "");
    this.frame.classList.toggle("with-more", !this.bar.more.hidden);
    this.frame.classList.toggle("hides-answers", this.settings.get("hide-answers") === true);
    const missing = this.#parts.find(({ hasFailed }) => hasFailed);
    this.#messages.refresh(language, description, missing?.file);
    this.#reportFailure();
    if (!this.#instruments.loading && !this.picture.hasDrawn)
      this.dock.replaceChildren(...blankCards(this.settings));
    if (!scene) return;

    if (this.bar.needsPanel) this.panel.want();
    if (cardsWanted(this.settings).length > 0) this.#instruments.want();
    if (!this.bench.hidden) this.#editor.want();
    for (const listener of this.#changeListeners) listener();
  }

  /** Asks again for whatever has failed. */
  #tryAgain(): void {
    for (const part of this.#parts) part.hasFailed = false;
    this.#shownLanguage = "";
    if (this.picture.failure) this.picture.restart();
    this.refreshSoon();
  }

  #onSettingsChange(namesAlteredByReader: string[]): void {
    this.picture.invalidate();
    this.refreshSoon();
    for (const name of namesAlteredByReader) {
      this.element.dispatchEvent(
        new CustomEvent("change", { bubbles: true, composed: true, detail: { name } }),
      );
    }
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
