// The legend of `view=wireframe` and `view=hidden-line`: how many faces the normal-vector test removes.
import { create, setText } from "../ui/dom.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab } from "./lab.ts";

export class Faces implements Instrument {
  readonly card: HTMLElement;
  readonly #lab: Lab;
  readonly #count = create("span", { class: "found" });

  constructor(lab: Lab) {
    this.#lab = lab;
    this.card = lab.card("faces", [this.#count]);
  }

  update(): void {
    const lab = this.#lab;
    const { faces, facesTurnedAway } = lab.scene.readouts().triangles;
    const [all, away] = [lab.fixed(faces, 0), lab.fixed(facesTurnedAway, 0)];
    const share = lab.fixed((100 * facesTurnedAway) / (faces || 1), 0, "%");
    const say = lab.say.faces;
    setText(
      this.#count,
      lab.scene.get("view") === "wireframe" ? say.all(all) : say.removed(away, all, share),
    );
  }
}
