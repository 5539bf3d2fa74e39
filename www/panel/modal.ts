// A modal dialog for one river. Inside a hidden river it would be invisible and still block the page,
// so then it stands at the end of the body.

import { create, windowOf } from "../ui/dom.ts";
import type { Host } from "./host.ts";

export class Modal {
  readonly element: HTMLDialogElement;
  readonly #host: Host;
  #outside: HTMLElement | undefined;

  constructor(host: Host, labelId: string) {
    this.#host = host;
    this.element = create("dialog", { "aria-labelledby": labelId });
    // Escape closes the dialog, and should not also open a slide deck's overview.
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && event.stopPropagation());
    this.element.addEventListener("close", () => this.element.open || this.#outside?.remove());
    // The river may be hidden while the dialog is open.
    new ResizeObserver(() => this.element.open && setTimeout(() => this.element.open && this.show())).observe(
      this.element,
    );
  }

  show(): void {
    if (this.element.open && this.#isShown) return;
    this.#showIn(this.#host.frame);
    if (!this.#isShown) this.#showIn(this.#createOutside());
  }

  get #isShown(): boolean {
    return this.element.offsetWidth > 0 && this.element.checkVisibility?.() !== false;
  }

  #showIn(parent: HTMLElement): void {
    this.element.close();
    parent.append(this.element);
    if (parent.isConnected) this.element.showModal();
  }

  #createOutside(): HTMLElement {
    const { frame, styles, language } = this.#host;
    this.#outside?.remove();
    this.#outside = windowOf(frame).document.body.appendChild(create("div"));
    this.#outside.style.cssText = "position: fixed; width: 0";
    const root = this.#outside.attachShadow({ mode: "open" });
    styles.apply(root);
    return root.appendChild(create("div", { class: "frame", lang: language }));
  }
}
