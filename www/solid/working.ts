// The picked face's numbers, and the verdict on it.
import type { solid as Words } from "../strings/en.ts";
import { create, setText } from "../ui/dom.ts";
import { facing, towardsEye } from "./facing.ts";
import type { Scene } from "./scene.ts";
import type { Face } from "./shapes.ts";
import { dot, unit, type Vector } from "./vector.ts";

const digits = (value: number): string => String(Math.round(value * 10) / 10).replace("-", "−");
const written = (vector: Vector | undefined): string => (vector ? `(${vector.map(digits).join(", ")})` : "");

function verdictOn(face: Face, { camera, view, hiddenShare }: Scene, say: typeof Words): string {
  const product = facing(face, camera.eye);
  if (product <= 0) return (product < 0 ? say.back : say.edgeOn)(face.letter, view !== "wireframe");
  const percent = Math.round(100 * hiddenShare);
  return say.front(face.letter) + (percent > 0 ? say.hidden(percent) : "");
}

function productOf(face: Face, eye: Vector): string {
  const product = facing(face, eye);
  const cosine = dot(unit(face.normal), unit(towardsEye(face, eye)));
  const degrees = (Math.acos(Math.max(-1, Math.min(1, cosine))) * 180) / Math.PI;
  const sign = product > 0 ? " > 0" : product < 0 ? " < 0" : "";
  return `${digits(product)}${sign}, θ = ${digits(degrees)}°`;
}

export class Working {
  readonly table = create("dl");
  readonly verdict = create("p", { class: "verdict result" });
  readonly count = create("p", { class: "count" });
  readonly #removed = create("strong", { class: "result" });
  readonly #say: typeof Words;
  readonly #fillers: ((face: Face | undefined, eye: Vector) => void)[] = [];
  #spoken = "";

  constructor(say: typeof Words) {
    this.#say = say;
    this.count.append(`${say.removed} `, this.#removed);
    this.#row("given", "", "p₀, p₁, p₂", (face) => face?.corners.slice(0, 3).map(written).join(" ") ?? "");
    this.#row("given", "", say.eye, (_, eye) => written(eye));
    this.#row("side", "V₁", " = p₁ − p₀", (face) => written(face?.v1));
    this.#row("side", "V₂", " = p₂ − p₀", (face) => written(face?.v2));
    this.#row("normal", "N", " = V₁ × V₂", (face) => written(face?.normal));
    this.#row("sight", "V", ` = ${say.eye} − p₀`, (face, eye) => written(face && towardsEye(face, eye)));
    this.#row("product", "N·V", "", (face, eye) => (face ? productOf(face, eye) : ""));
  }

  /** The result in a few sentences, for a screen reader. */
  get spoken(): string {
    return this.#spoken;
  }

  show(scene: Scene): void {
    const { picked, camera, solid, front, view } = scene;
    for (const fill of this.#fillers) fill(picked, camera.eye);
    const removed = view === "wireframe" ? 0 : solid.faces.length - front.length;
    setText(this.#removed, this.#say.outOf(removed, solid.faces.length));
    setText(this.verdict, picked ? verdictOn(picked, scene, this.#say) : this.#say.noFace);
    const product = picked ? `N·V = ${productOf(picked, camera.eye)}. ` : "";
    this.#spoken = `${product}${this.verdict.textContent} ${this.count.textContent}`;
  }

  #row(
    kind: string,
    symbol: string,
    rest: string,
    text: (face: Face | undefined, eye: Vector) => string,
  ): void {
    const value = create("span", kind === "given" ? {} : { class: "result" });
    const term = create("dt", {}, create("b", {}, symbol), rest);
    this.table.append(create("div", { class: kind }, term, create("dd", {}, value)));
    // A line may break between vectors, but not inside one.
    this.#fillers.push((face, eye) => setText(value, text(face, eye).replaceAll(", ", ",\u00a0")));
  }
}
