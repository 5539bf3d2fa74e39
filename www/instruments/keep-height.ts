// The blank cards' size is a guess. The picture makes up for its error, so that the page stays put.
import type { Host } from "./host.ts";

/** The least that is left of the picture's height when the cards need more than was held. */
const LEAST_SHARE = 0.5;

const heightOf = (box: HTMLElement): number => Number.parseFloat(getComputedStyle(box).height);

/** Lets `fill` replace the blank cards, with no change in the element's height. */
export function keepHeight(host: Host, fill: () => void): void {
  const { dock, frame, stage } = host;
  // With no blank cards, the first instrument was asked for later, and adds to the height.
  const hadBlanks = dock.hasChildNodes();
  const heldPx = heightOf(frame);
  dock.replaceChildren();
  fill();
  const sparePx = heldPx - heightOf(frame);
  if (!hadBlanks || !sparePx) return;

  const widthPx = stage.clientWidth;
  const heightPx = Math.max(heightOf(stage) + sparePx, LEAST_SHARE * heightOf(stage));
  // A shape gives way to an author's `::part(picture)`, and to a height on the element.
  stage.style.cssText = `height: auto; aspect-ratio: ${widthPx} / ${heightPx}`;
  // Once the page has moved for another reason, the picture may have its own shape back.
  host.onChange(() => {
    const hasNewWidth = stage.clientWidth > 0 && stage.clientWidth !== widthPx;
    if (hasNewWidth || !dock.hasChildNodes()) stage.style.height = stage.style.aspectRatio = "";
  });
}
