import { RiverElement } from "./element.ts";

// There is no registry in Node, and a page may well load this script twice.
if (globalThis.customElements && !customElements.get("kawanami-river")) {
  customElements.define("kawanami-river", RiverElement);
}
