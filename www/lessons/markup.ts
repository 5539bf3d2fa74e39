// The names that mean something in a lesson's HTML.
import { nameSpelt } from "../settings/plain.ts";
import type { Entry } from "../settings/query.ts";
import { SOLID } from "../solid/names.ts";

export const RIVER = "kawanami-river";
export const FIGURE = `${RIVER}, ${SOLID}`;

/** The classes that begin the stages of a step. */
export const STAGES = ["predict", "try", "explain"] as const;
export const STAGE = STAGES.map((name) => `[class~=${name} i]`).join();

export const SWITCH = "button, input[type=checkbox]";

/** The settings among an element's attributes, by their proper names. `lang` is HTML's own. */
export const settingsOn = (element: Element): Entry[] =>
  [...element.attributes].flatMap(({ name, value }): Entry[] => {
    const setting = nameSpelt(name);
    return setting && setting !== "lang" ? [[setting, value]] : [];
  });
