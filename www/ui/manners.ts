import { SLIDER_KEYS } from "./slider.ts";

function usesKey(control: Element, key: string): boolean {
  if (control.matches("[type=range]")) return SLIDER_KEYS.test(key);
  if (control.matches("button, summary, [type=checkbox]")) return key === " " || key === "Enter";
  return control.matches("input, select, textarea") && key !== "Tab" && key !== "Escape";
}

/** Keeps the keys and drags that our controls use from also turning the host's slides. The rest pass. */
export function keepOwnInput(frame: HTMLElement): void {
  frame.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && usesKey(event.target as Element, event.key)) event.stopPropagation();
  });
  frame.addEventListener("pointermove", (event) => event.buttons && event.stopPropagation());
  frame.addEventListener("touchmove", (event) => event.stopPropagation(), { passive: true });
}
