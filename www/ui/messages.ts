// What is written over the picture: progress, a failure, notices, and the way back from a camera move.
import strings from "../generated/strings/core.ts";
import type { Picture } from "../picture/picture.ts";
import { isBare } from "../settings/cards.ts";
import type { Settings } from "../settings/store.ts";
import { togglePause } from "./bar.ts";
import { button, create, setName, setText } from "./dom.ts";
import { noticesOf } from "./wording.ts";

export class Messages {
  readonly elements: HTMLElement[];
  readonly progress = create("progress");
  readonly #settings: Settings;
  readonly #picture: Picture;
  readonly #reason = create("p", { role: "alert" });
  readonly #values = create("p");
  readonly #notices = create("p", { role: "status" });
  readonly #unprinted = create("p", { class: "unprinted" });
  readonly #failure: HTMLElement;
  readonly #buttons: Record<"retry" | "refetch" | "pause" | "dismiss" | "run" | "home", HTMLButtonElement>;
  #dismissed = "";

  constructor(settings: Settings, picture: Picture, view: HTMLElement, tryAgain: () => void) {
    this.#settings = settings;
    this.#picture = picture;
    // Each of these buttons hides itself, so it hands the focus to the picture.
    const once = (className: string, act: () => void): HTMLButtonElement =>
      button(className, () => {
        act();
        view.focus({ preventScroll: true });
      });
    this.#buttons = {
      retry: once("", tryAgain),
      refetch: once("", tryAgain),
      pause: button("chip icon pause", () => togglePause(settings)),
      run: once("chip run", () => picture.touch()),
      home: once("chip home", () => settings.resetCamera()),
      dismiss: once("icon close", () => {
        this.#dismissed = this.#notices.textContent;
        this.#showNotices(this.#dismissed);
      }),
    };
    const { retry, refetch, pause, dismiss, run, home } = this.#buttons;
    this.#failure = create("div", { class: "failure" }, this.#reason, this.#values, retry);
    const notices = create("div", { class: "notices" }, this.#notices, refetch, dismiss);
    this.elements = [this.progress, this.#unprinted, this.#failure, run, home, pause, notices];
  }

  /** `missingFile` is the script of an optional part that did not arrive. */
  refresh(language: string, description: string, missingFile: string | undefined): void {
    const say = strings.get(language);
    const { failure, hasDrawn, isWaitingForTouch } = this.#picture;
    const { retry, refetch, pause, dismiss, run, home } = this.#buttons;

    this.progress.hidden = this.#unprinted.hidden = hasDrawn || Boolean(failure);
    this.progress.setAttribute("aria-label", say.loading);
    this.#failure.hidden = !failure;
    setText(this.#reason, failure ? say.failures[failure.reason](failure.file) : "");
    setText(this.#values, failure ? description : "");
    retry.hidden = failure?.reason !== "lost" && failure?.reason !== "download";
    run.hidden = !isWaitingForTouch;
    home.hidden = !this.#settings.isCameraMoved;
    setText(this.#unprinted, say.unprinted);
    setText(retry, say.retry);
    setText(refetch, say.retry);
    setText(run, say.run);
    setText(home, say.resetView);
    setName(dismiss, say.dismiss);

    const isPaused = this.#settings.get("paused") === true;
    // A reader whose browser asks for less motion starts paused, and must be able to play a bare picture too.
    const giver = this.#settings.giverOf("paused");
    const hasSay = giver === "reader" || (isPaused && !giver);
    pause.hidden = !isBare(this.#settings) || !(hasSay || String(this.#settings.get("controls")) === "play");
    pause.classList.toggle("play", isPaused);
    setName(pause, isPaused ? say.play : say.pause);

    refetch.hidden = !missingFile;
    const notices = noticesOf(this.#settings, language).map(({ message }) => message);
    if (missingFile) notices.push(say.failures.download(missingFile));
    this.#showNotices(notices.join("\n"));
  }

  #showNotices(text: string): void {
    if (text !== this.#dismissed) this.#dismissed = "";
    setText(this.#notices, this.#dismissed ? "" : text);
    this.#buttons.dismiss.hidden = !this.#notices.textContent;
    this.#buttons.refetch.hidden ||= !this.#notices.textContent;
  }
}
