/** A copy of the picture that needs no GPU device: for print, and for a river that has given up its surface. */
export class Still {
  readonly canvas = document.createElement("canvas");
  /** Whether it shows the present settings. */
  isCurrent = false;

  /** The source must have been drawn in this very task, or the browser may have cleared it. */
  copy(source: HTMLCanvasElement): void {
    this.canvas.width = source.width;
    this.canvas.height = source.height;
    // Kept in ordinary memory, it outlives a reset of the GPU.
    this.canvas.getContext("2d", { willReadFrequently: true })?.drawImage(source, 0, 0);
    this.isCurrent = true;
  }

  toPng(): Promise<Blob> {
    return new Promise((resolve, reject) => {
      this.canvas.toBlob((png) =>
        png ? resolve(png) : reject(new Error("The picture is too large to save")),
      );
    });
  }
}
