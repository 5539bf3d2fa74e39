// Buttons that keep their words and their state up to date.
import { setAttributes } from "../instruments/parts.ts";
import { button, create, setName, setText } from "../ui/dom.ts";
import type { Words } from "./describe.ts";

export interface Control {
  element: HTMLElement;
  refresh(say: Words): void;
}

interface ButtonOptions {
  act(): void;
  face?: Element;
  /** What it shows, and what it is called if that is not the same. */
  text?(say: Words): string;
  name?(say: Words): string;
  isPressed?(): boolean;
  /** It keeps the focus while it has nothing to do. */
  isIdle?(): boolean;
}

export function createButton({ act, face, text, name, isPressed, isIdle }: ButtonOptions): Control {
  const element = button(text ? "" : "square", act);
  const caption = create("span");
  element.append(...(face ? [face] : []), ...(text ? [caption] : []));
  return {
    element,
    refresh(say) {
      if (text) setText(caption, text(say));
      if (name) setName(element, name(say));
      if (isPressed) setAttributes(element, { "aria-pressed": String(isPressed()) });
      if (isIdle) setAttributes(element, { "aria-disabled": String(isIdle()) });
    },
  };
}

export function createGroup(className: string, members: Control[], name?: (say: Words) => string): Control {
  const attributes = { class: className, ...(name && { role: "group" }) };
  const element = create("div", attributes, ...members.map((member) => member.element));
  return {
    element,
    refresh(say) {
      if (name) setAttributes(element, { "aria-label": name(say) });
      for (const member of members) member.refresh(say);
    },
  };
}
