// Small helpers for building DOM. No markup is ever parsed, so text stays text.

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(className: string, onClick: () => unknown): HTMLButtonElement {
  const element = create("button", { type: "button", class: className });
  element.addEventListener("click", onClick);
  return element;
}

/** Leaves equal text alone, so that a live region is not read out again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Names a button that shows only an icon. */
export function setName(element: HTMLElement, name: string): void {
  element.title = name;
  element.setAttribute("aria-label", name);
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The picture is too large"))));
  });
}

/** `near` is a node of the document that the reader is using. */
export function download(file: Blob, name: string, near: Element): void {
  const href = URL.createObjectURL(file);
  near.ownerDocument.adoptNode(create("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The window that a node is in now, which need not be this script's. */
export const windowOf = (node: Node): Window & typeof globalThis => node.ownerDocument?.defaultView ?? window;

/** A sandbox may drop downloads, and does not say so. Its frame has no origin, or one from which it can be seen. */
export function mayDropDownloads(): boolean {
  const sandbox = window.frameElement?.getAttribute("sandbox");
  return window.origin === "null"
    ? location.protocol !== "file:"
    : sandbox?.includes("allow-downloads") === false;
}
