// dist/solid.js: <kawanami-solid>, a solid on which to study hidden surfaces. It needs no wasm and no GPU.
import strings from "../generated/strings/solid.ts";
import { Styles } from "../ui/styles.ts";
import { readAttributes } from "./attributes.ts";
import { Figure } from "./figure.ts";
import { type BadValue, type KawanamiSolid, SOLID, SOLID_ATTRIBUTES } from "./names.ts";
import css from "./solid.css";

class SolidElement extends HTMLElement implements KawanamiSolid {
  /** Opening an answer must not undo the reader's turning, and the style sheet sees to that attribute. */
  static observedAttributes = SOLID_ATTRIBUTES.filter((name) => name !== "hide-answers");
  #figure: Figure | undefined;

  get badValues(): BadValue[] {
    return this.#read()[1];
  }

  async connectedCallback(): Promise<void> {
    if (this.shadowRoot) return;
    const root = this.attachShadow({ mode: "open" });
    new Styles(root).set("solid", css);
    const [language = ""] = (this.closest<HTMLElement>("[lang]")?.lang ?? "").toLowerCase().split(/[-_]/);
    this.#figure = new Figure(await strings.load(language), () => this.#read()[0]);
    root.append(this.#figure.root);
  }

  attributeChangedCallback(): void {
    this.#figure?.show(this.#read()[0]);
  }

  #read(): ReturnType<typeof readAttributes> {
    return readAttributes((name) => this.getAttribute(name));
  }
}

if (!customElements.get(SOLID)) customElements.define(SOLID, SolidElement);
