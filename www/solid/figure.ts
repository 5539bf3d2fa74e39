// Puts the figure's parts together, and keeps them in step with the reader's choices.
import type { solid as Words } from "../strings/en.ts";
import { create, setText } from "../ui/dom.ts";
import type { Choices } from "./attributes.ts";
import { Controls } from "./controls.ts";
import { drawLines, paintFaces } from "./eye-view.ts";
import { connectInput } from "./input.ts";
import { COLUMNS, facesAt, ROWS } from "./raster.ts";
import { sceneOf } from "./scene.ts";
import { drawSideView } from "./side-view.ts";
import { svg } from "./sketch.ts";
import { Working } from "./working.ts";

export class Figure {
  readonly root: HTMLElement;
  readonly #canvas = create("canvas", { width: `${COLUMNS}`, height: `${ROWS}` });
  readonly #lines = svg("svg", { "aria-hidden": "true" });
  readonly #sideView = svg("svg", { class: "result", "aria-hidden": "true" });
  readonly #status = create("p", { class: "spoken", role: "status" });
  readonly #picture: HTMLElement;
  readonly #controls: Controls;
  readonly #working: Working;
  readonly #say: typeof Words;
  #choices: Choices;

  /** `authors` gives the choices that it starts with, and that Reset brings back. */
  constructor(say: typeof Words, authors: () => Choices) {
    this.#say = say;
    this.#choices = authors();
    this.#working = new Working(say);
    this.#controls = new Controls(
      say,
      (changes) => this.#choose(changes),
      () => this.#choose(authors()),
    );
    const keyable = { class: "picture", role: "application", tabindex: "0", "aria-describedby": "hint" };
    this.#picture = create("div", keyable, this.#canvas, this.#lines);
    connectInput(this.#picture, {
      eye: () => this.#choices.eye,
      moveEye: (eye, isDone) => (isDone ? this.#choose({ eye }) : this.show({ eye })),
      tap: (x, y) => this.#pickAt(Math.floor(x * COLUMNS), Math.floor(y * ROWS)),
    });

    const title = (text: string): HTMLElement => create("p", { class: "title" }, text);
    const { switches, faces } = this.#controls;
    const { count, table, verdict } = this.#working;
    this.root = create(
      "div",
      { class: "figure" },
      switches,
      create("div", { class: "seen" }, title(say.eyeView), this.#picture, faces, count),
      create("div", { class: "worked" }, title(say.sideView), this.#sideView, table, verdict),
      create("p", { id: "hint" }, say.hint),
      this.#status,
    );
    this.show({});
  }

  show(changes: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...changes };
    const scene = sceneOf(this.#choices);
    paintFaces(this.#canvas, scene);
    drawLines(this.#lines, scene);
    drawSideView(this.#sideView, scene, this.#say.eye);
    this.#controls.show(scene);
    this.#working.show(scene);
    this.#picture.setAttribute("aria-label", this.#say.shapes[this.#choices.shape]);
  }

  #choose(changes: Partial<Choices>): void {
    this.show(changes);
    setText(this.#status, this.#working.spoken);
  }

  /** A tap on the picked face goes through it to the next. */
  #pickAt(column: number, row: number): void {
    const { solid, camera, picked, raster } = sceneOf(this.#choices);
    const under = facesAt(solid.faces, camera, column, row);
    // Without the depth test, the face that she sees there need not be the nearest.
    const shown = under.filter(({ index }) => index === raster?.owners[row * COLUMNS + column]);
    const inTurn = [...new Set([...shown, ...under])];
    const next = inTurn[(picked ? inTurn.indexOf(picked) : -1) + 1] ?? inTurn[0];
    this.#choose({ face: next?.letter });
  }
}
