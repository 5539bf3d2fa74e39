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

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
