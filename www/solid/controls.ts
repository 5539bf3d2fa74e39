// The switches above the picture, and the faces' letters below it.
import type { solid as Words } from "../strings/en.ts";
import { create } from "../ui/dom.ts";
import { type Choices, VIEWS } from "./attributes.ts";
import type { Scene } from "./scene.ts";
import type { Solid } from "./shapes.ts";

function input(type: string, name: string, value: string, onChange: () => void): HTMLInputElement {
  const element = create("input", { type, name, value });
  element.addEventListener("change", onChange);
  return element;
}

const pill = (radio: HTMLInputElement, text: string): HTMLElement =>
  create("label", { class: "pill" }, radio, create("span", {}, text));

export class Controls {
  readonly switches: HTMLElement;
  readonly faces: HTMLElement;
  readonly #views: HTMLInputElement[];
  readonly #depthTest: HTMLInputElement;
  readonly #choose: (changes: Partial<Choices>) => void;
  #letters: HTMLInputElement[] = [];
  #solid: Solid | undefined;

  constructor(say: typeof Words, choose: (changes: Partial<Choices>) => void, reset: () => void) {
    this.#choose = choose;
    const views = create("div", { role: "radiogroup", "aria-label": say.view });
    this.#views = VIEWS.map((view) => {
      const radio = input("radio", "view", view, () => choose({ view }));
      views.append(pill(radio, say.views[view]));
      return radio;
    });
    this.#depthTest = input("checkbox", "depth-test", "on", () =>
      choose({ depthTest: this.#depthTest.checked }),
    );
    const resetButton = create("button", { type: "button" }, say.reset);
    resetButton.addEventListener("click", reset);
    const depthLabel = create("label", { class: "tick" }, this.#depthTest, say.depthTest);
    this.switches = create("div", { class: "switches" }, views, depthLabel, resetButton);
    this.faces = create("div", { class: "faces", role: "radiogroup", "aria-label": say.face });
  }

  show({ solid, view, depthTest, picked, front }: Scene): void {
    if (solid !== this.#solid) this.#listFaces(solid);
    for (const radio of this.#views) radio.checked = radio.value === view;
    this.#depthTest.checked = depthTest;
    this.#depthTest.disabled = view === "wireframe";
    for (const radio of this.#letters) {
      radio.checked = radio.value === picked?.letter;
      const isKept = view === "wireframe" || front.some(({ letter }) => letter === radio.value);
      radio.classList.toggle("removed", !isKept);
    }
  }

  #listFaces(solid: Solid): void {
    this.#solid = solid;
    this.#letters = solid.faces.map(({ letter }) =>
      input("radio", "face", letter, () => this.#choose({ face: letter })),
    );
    this.faces.replaceChildren(...this.#letters.map((radio) => pill(radio, radio.value)));
  }
}
