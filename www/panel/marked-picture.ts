// The picture with what the instruments have drawn over it: lines, pins and labels, in their own styles.
import type { Host } from "./host.ts";

type Pen = CanvasRenderingContext2D;

function drawLine(pen: Pen, path: Element): void {
  const { stroke, strokeWidth, strokeOpacity, strokeDasharray } = getComputedStyle(path);
  Object.assign(pen, {
    strokeStyle: stroke,
    lineWidth: Number.parseFloat(strokeWidth),
    globalAlpha: strokeOpacity,
  });
  pen.setLineDash(strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
  pen.stroke(new Path2D(path.getAttribute("d") ?? ""));
}

/** A box with its text, whose middle is at the pen's origin. */
function drawLabel(pen: Pen, label: HTMLElement): void {
  const { backgroundColor, color, fontWeight, fontSize, fontFamily } = getComputedStyle(label);
  const { offsetWidth: width, offsetHeight: height } = label;
  pen.fillStyle = backgroundColor;
  pen.roundRect(-width / 2, -height / 2, width, height, label.matches(".tag") ? 4 : height);
  pen.fill();
  Object.assign(pen, { fillStyle: color, font: `${fontWeight} ${fontSize} ${fontFamily}` });
  pen.fillText(label.textContent, 0, 0);
}

/** Its tip is at the pen's origin. */
function drawPin(pen: Pen, handle: HTMLElement): void {
  const grip = handle.firstElementChild as HTMLElement;
  const dropPx =
    grip.offsetTop + grip.offsetHeight / 2 - (handle.matches(".above") ? handle.offsetHeight : 0);
  pen.fillStyle = getComputedStyle(grip).backgroundColor;
  pen.fillRect(-1, 0, 2, dropPx);
  pen.translate(0, dropPx);
  drawLabel(pen, grip);
}

export async function markedPicture({ picture, overlay }: Host): Promise<HTMLCanvasElement> {
  const water = await createImageBitmap(await picture.capture());
  const canvas = Object.assign(document.createElement("canvas"), {
    width: water.width,
    height: water.height,
  });
  const pen = canvas.getContext("2d") as Pen;
  pen.drawImage(water, 0, 0);
  pen.scale(water.width / overlay.clientWidth, water.height / overlay.clientHeight);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  for (const mark of overlay.querySelectorAll(".sheet path, .tag:not([hidden]), .handle:not(.astray)")) {
    pen.save();
    pen.beginPath();
    if (mark.matches("path")) drawLine(pen, mark);
    else {
      const box = mark as HTMLElement;
      pen.translate(box.offsetLeft, box.offsetTop);
      (box.matches(".handle") ? drawPin : drawLabel)(pen, box);
    }
    pen.restore();
  }
  return canvas;
}
