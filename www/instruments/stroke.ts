// A line over the picture, with a dark edge so that it shows on light water too.
import { setAttributes, svg } from "./parts.ts";

export class Stroke {
  readonly paths: SVGPathElement[];

  /** `kind` is the class that colours it. */
  constructor(kind: string) {
    this.paths = [svg("path", { class: `tape-edge ${kind}` }), svg("path", { class: kind })];
  }

  draw(d: string): void {
    for (const path of this.paths) setAttributes(path, { d });
  }
}
