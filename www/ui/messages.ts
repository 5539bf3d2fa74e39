// What is written over the picture: progress, a failure, notices, and the way back from a camera move.
import strings from "../generated/strings/core.ts";
import type { Picture } from "../picture/picture.ts";
import type { Settings } from "../settings/store.ts";
import { button, create, setName, setText } from "./dom.ts";
import { noticesOf } from "./wording.ts";

export class Messages {
  readonly elements: HTMLElement[];
  readonly progress = create("progress");
  /** The script of an optional part that did not arrive. */
  missingFile = "";
  readonly #settings: Settings;
  readonly #picture: Picture;
  readonly #reason = create("p", { role: "alert" });
  readonly #values = create("p");
  readonly #notices = create("p", { role: "status" });
  readonly #failure: HTMLElement;
  readonly #buttons: Record<"retry" | "dismiss" | "run" | "home", HTMLButtonElement>;
  #dismissed = "";

  constructor(settings: Settings, picture: Picture, view: HTMLElement) {
    this.#settings = settings;
    this.#picture = picture;
    // Each of these buttons hides itself, so it hands the focus to the picture.
    const once = (className: string, act: () => void): HTMLButtonElement =>
      button(className, () => {
        act();
        view.focus({ preventScroll: true });
      });
    this.#buttons = {
      retry: once("", () => picture.restart()),
      run: once("chip run", () => picture.touch()),
      home: once("chip home", () => settings.resetCamera()),
      dismiss: once("icon close", () => {
        this.#dismissed = this.#notices.textContent;
        this.#showNotices(this.#dismissed);
      }),
    };
    const { retry, dismiss, run, home } = this.#buttons;
    this.#failure = create("div", { class: "failure" }, this.#reason, this.#values, retry);
    const notices = create("div", { class: "notices" }, this.#notices, dismiss);
    this.elements = [this.progress, this.#failure, notices, run, home];
  }

  refresh(language: string, description: string): void {
    const say = strings.get(language);
    const { failure, hasDrawn, isWaitingForTouch } = this.#picture;
    const { retry, dismiss, run, home } = this.#buttons;

    this.progress.hidden = hasDrawn || Boolean(failure);
    this.progress.setAttribute("aria-label", say.loading);
    this.#failure.hidden = !failure;
    setText(this.#reason, failure ? say.failures[failure.reason](failure.file) : "");
    setText(this.#values, failure ? description : "");
    retry.hidden = failure?.reason !== "lost" && failure?.reason !== "download";
    run.hidden = !isWaitingForTouch;
    home.hidden = !this.#settings.isCameraMoved;
    setText(retry, say.retry);
    setText(run, say.run);
    setText(home, say.resetView);
    setName(dismiss, say.dismiss);

    const notices = noticesOf(this.#settings, language).map(({ message }) => message);
    if (this.missingFile) notices.push(say.failures.download(this.missingFile));
    this.#showNotices(notices.join("\n"));
  }

  #showNotices(text: string): void {
    if (text !== this.#dismissed) this.#dismissed = "";
    setText(this.#notices, this.#dismissed ? "" : text);
    this.#buttons.dismiss.hidden = !this.#notices.textContent;
  }
}
