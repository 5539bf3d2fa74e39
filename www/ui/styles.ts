import { windowOf } from "./dom.ts";

/** A shadow root's style sheets. Unlike a <style>, they need no leave from a Content Security Policy. */
export class Styles {
  readonly #root: ShadowRoot;
  readonly #texts = new Map<string, string>();

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  set(name: string, text: string): void {
    this.#texts.set(name, text);
    this.apply();
  }

  /** A sheet serves only the document that made it, so call this again when the root moves to another. */
  apply(root = this.#root): void {
    if (!root.ownerDocument.defaultView) return;
    const sheet = new (windowOf(root).CSSStyleSheet)();
    sheet.replaceSync([...this.#texts.values()].join(""));
    root.adoptedStyleSheets = [sheet];
  }
}
