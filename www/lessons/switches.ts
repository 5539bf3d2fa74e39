// The buttons and tick boxes of a figure. Each carries settings as attributes, just as its river does.
import type { KawanamiRiver } from "../public.ts";
import { keeperOf, readFrom } from "../settings/notation.ts";
import { readPlain } from "../settings/plain.ts";
import { propertyOf, settingNamed } from "../settings/table.ts";
import { RIVER, settingsOn } from "./markup.ts";

/** A setting that the river lacks starts as the first button to name it has it. */
export function connectButtons(buttons: HTMLButtonElement[], river: KawanamiRiver): void {
  const namesOnRiver = (name: string): string[] =>
    settingsOn(river).flatMap(([given]) => (keeperOf(given) === keeperOf(name) ? given : []));
  for (const [name, text] of buttons.flatMap(settingsOn))
    if (namesOnRiver(name).length === 0) river.setAttribute(name, text);

  // The reader can also leave a button's settings, by turning the compass or the camera, and come back by Reset.
  const altered = new Set<string>();
  const textNow = (name: string): string | undefined => {
    const keeper = keeperOf(name);
    if (!altered.has(keeper)) return new Map(settingsOn(river)).get(name);
    const kept = new URLSearchParams(river.query).get(keeper) ?? "";
    return keeper === name ? kept : kept && String(readFrom(name, Number(kept)));
  };
  const show = (): void => {
    for (const button of buttons) {
      const holds = settingsOn(button).every(([name, text]) => textNow(name) === text);
      button.setAttribute("aria-pressed", String(holds));
    }
  };
  for (const button of buttons) {
    button.type = "button";
    button.addEventListener("click", () => {
      for (const [name, text] of settingsOn(button)) {
        for (const other of namesOnRiver(name)) if (other !== name) river.removeAttribute(other);
        river.setAttribute(name, text);
        altered.delete(keeperOf(name));
      }
      show();
    });
  }
  river.addEventListener("change", ({ detail }) => {
    altered.add(detail.name);
    show();
  });
  show();
}

/**
 * A box turns a flag, or one word of a list. It is ticked while the thing is on: for a list such as
 * `mist-off`, while the word is absent. False if its setting is of no such kind.
 */
export function connectTickBox(box: HTMLInputElement, river: KawanamiRiver): boolean {
  const [name = "", text = ""] = settingsOn(box)[0] ?? [];
  const setting = settingNamed(name);
  const [word] = setting?.kind === "list" ? ((readPlain(setting, text) ?? []) as string[]) : [];
  if (setting?.kind !== "flag" && !word) return false;

  const [property, listsWhatIsOff] = [propertyOf(name), name.endsWith("-off")];
  const show = (): void => {
    const value = Reflect.get(river, property);
    box.checked = word ? value.includes(word) !== listsWhatIsOff : value;
  };
  const turned = (): boolean | string[] => {
    if (!word) return box.checked;
    const others = (Reflect.get(river, property) as string[]).filter((other) => other !== word);
    return box.checked === listsWhatIsOff ? others : [...others, word];
  };
  box.autocomplete = "off";
  customElements.whenDefined(RIVER).then(() => {
    box.addEventListener("change", () => river.asReader(() => Reflect.set(river, property, turned())));
    river.addEventListener("change", show);
    new MutationObserver(show).observe(river, { attributes: true });
    show();
  });
  return true;
}
