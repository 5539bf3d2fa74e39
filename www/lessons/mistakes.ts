import type { lesson } from "../strings/en.ts";
import { create } from "../ui/dom.ts";

/** What is wrong with a lesson's file, listed at the top of its page. */
export class Mistakes {
  readonly say: typeof lesson.mistakes;
  readonly #main: HTMLElement;
  readonly #list = create("ul");
  /** One slip can echo through the rest of a file, so each message is given once, at its first place. */
  readonly #given = new Set<string>();

  constructor(main: HTMLElement, { mistakes }: typeof lesson) {
    this.#main = main;
    this.say = mistakes;
  }

  note(message: string, place?: Element): void {
    if (this.#given.has(message)) return;
    this.#given.add(message);
    if (!this.#list.isConnected) {
      const title = create("strong", {}, this.say.title);
      this.#main.prepend(create("div", { class: "mistakes", role: "alert" }, title, this.#list));
    }
    // A mistake that is found late meets a heading that has been given its number.
    const heading = [...(place?.closest("section")?.querySelector("h2")?.childNodes ?? [])];
    const words = heading.filter((node) => !(node instanceof Element && node.matches(".number")));
    const step = words
      .map(({ textContent }) => textContent)
      .join("")
      .trim();
    this.#list.append(create("li", {}, step ? this.say.inStep(step, message) : message));
  }
}
