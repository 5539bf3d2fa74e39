// A control for any setting, chosen by its kind.

import type { Setting } from "../settings/setting.ts";
import type { Settings } from "../settings/store.ts";
import { create, setText } from "../ui/dom.ts";
import { createSlider, type Field } from "../ui/slider.ts";

/** Puts one of a setting's words into the reader's language. */
type Translate = (word: string) => string;

function labelled(name: string, control: HTMLElement, show: () => void): Field {
  const caption = create("label", { for: name });
  control.id = name;
  return {
    element: create("div", { class: "field stacked" }, caption, control),
    refresh(label) {
      setText(caption, label);
      show();
    },
  };
}

function createMenu(
  { name, words = [], default: initial }: Setting,
  settings: Settings,
  say: Translate,
): Field {
  const options = [...(initial ? [] : [""]), ...words].map((value) => create("option", { value }));
  const menu = create("select", {}, ...options);
  menu.addEventListener("change", () => {
    if (name === "preset") settings.showPreset("reader", menu.value || null);
    else settings.set("reader", { [name]: menu.value || null });
  });
  return labelled(name, menu, () => {
    for (const option of options) setText(option, say(option.value));
    menu.value = String(settings.get(name) ?? "");
  });
}

/** A box of one line would run the rows of a table together. */
function pasteAsList(box: HTMLInputElement, event: ClipboardEvent): void {
  const rows =
    event.clipboardData
      ?.getData("text")
      .trim()
      .split(/[\r\n]+/) ?? [];
  if (rows.length < 2) return;
  event.preventDefault();
  box.setRangeText(rows.join("; "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  box.dispatchEvent(new Event("change"));
}

/** What is typed here goes to the same reader as an attribute. */
function createTextBox({ name, low = [], fields }: Setting, settings: Settings): Field {
  const placeholder = fields
    ? `${fields.map((field) => field.name).join(", ")}; …`
    : low.map((_, axis) => "xyz"[axis]).join(", ");
  const box = create("input", { type: "text", placeholder });
  box.addEventListener("change", () => settings.set("reader", { [name]: box.value.trim() || null }));
  if (fields) box.addEventListener("paste", (event) => pasteAsList(box, event));
  let shown: string | undefined;
  return labelled(name, box, () => {
    const value = settings.get(name) ?? [];
    const items = (fields ? value : [[value].flat()]) as number[][];
    const text = items
      .map((item) => item.map((number) => Number(Number(number).toFixed(3))).join(", "))
      .join("; ");
    // Half-typed text survives a refresh that does not concern it.
    if (text !== shown) box.value = shown = text;
  });
}

function createCheckBox(onToggle: () => void): {
  label: HTMLElement;
  box: HTMLInputElement;
  text: HTMLElement;
} {
  const box = create("input", { type: "checkbox" });
  const text = create("span");
  box.addEventListener("change", onToggle);
  return { label: create("label", { class: "check" }, box, text), box, text };
}

function createSwitch({ name }: Setting, settings: Settings): Field {
  const { label, box, text } = createCheckBox(() =>
    settings.set("reader", { [name]: box.checked ? "on" : "off" }),
  );
  return {
    element: create("div", { class: "field" }, label),
    refresh(caption) {
      setText(text, caption);
      box.checked = settings.get(name) === true;
    },
  };
}

function createCheckList({ name, words = [] }: Setting, settings: Settings, say: Translate): Field {
  const onToggle = (): void =>
    settings.set("reader", { [name]: String(words.filter((_, at) => checks[at]?.box.checked)) });
  const checks = words.map((word) => ({ word, ...createCheckBox(onToggle) }));
  const legend = create("legend");
  return {
    element: create("fieldset", { class: "checks" }, legend, ...checks.map(({ label }) => label)),
    refresh(label) {
      setText(legend, label);
      for (const { word, box, text } of checks) {
        setText(text, say(word));
        box.checked = (settings.get(name) as string[]).includes(word);
      }
    },
  };
}

export function createField(setting: Setting, settings: Settings, say: Translate): Field {
  if (setting.track) return createSlider(setting, setting.track, settings);
  if (setting.kind === "flag") return createSwitch(setting, settings);
  if (setting.kind === "choice") return createMenu(setting, settings, say);
  if (setting.kind === "list") return createCheckList(setting, settings, say);
  return createTextBox(setting, settings);
}
