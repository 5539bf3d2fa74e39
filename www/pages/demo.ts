// The demo page. It uses only the element's public members, as any author's page could.
import { LANGUAGES } from "../generated/settings.ts";
import pageStrings from "../generated/strings/demo.ts";
import panelStrings from "../generated/strings/panel.ts";
import type { KawanamiRiver } from "../public.ts";
import { settingNamed } from "../settings/table.ts";
import { button, create, setText } from "../ui/dom.ts";

const river = document.querySelector("kawanami-river") as KawanamiRiver;
const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const languageMenu = byId("language") as HTMLSelectElement;
// The table starts with the plain wave of the lessons. Here the scenes come first.
const [plainWave = "", ...scenes] = settingNamed("preset")?.words ?? [];
const presets = ["", ...scenes, plainWave].map((name) => ({
  name,
  choice: button("", () => river.asReader(() => river.showPreset(name || undefined))),
}));

const showsAll = (): boolean => river.controls.includes("all");

async function refresh(): Promise<void> {
  const language = river.lang;
  const [say, panel] = await Promise.all([pageStrings.load(language), panelStrings.load(language)]);
  document.documentElement.lang = languageMenu.value = language;
  languageMenu.setAttribute("aria-label", panel.labels.lang ?? "");
  setText(byId("tagline"), say.tagline);
  setText(byId("lessons"), say.lessons);
  setText(byId("share"), panel.share);
  setText(byId("more"), say.more);
  byId("lessons").setAttribute(
    "href",
    language === "en" ? "lessons/index.html" : `lessons/index.${language}.html`,
  );
  byId("more").setAttribute("aria-expanded", String(showsAll()));
  byId("presets").setAttribute("aria-label", panel.labels.preset ?? "");
  for (const { name, choice } of presets) {
    setText(choice, panel.words.preset?.[name] ?? name);
    choice.setAttribute("aria-pressed", String(name === (river.preset ?? "")));
  }
  document.body.classList.add("worded");
}

function nameOf(language: string): string {
  return new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
}

languageMenu.append(...LANGUAGES.map((lang) => create("option", { value: lang, lang }, nameOf(lang))));
byId("presets").append(...presets.map(({ choice }) => choice));

languageMenu.addEventListener("change", () =>
  river.asReader(() => Object.assign(river, { lang: languageMenu.value })),
);
byId("more").addEventListener("click", () => {
  river.asReader(() => Object.assign(river, { controls: showsAll() ? null : "all" }));
});
byId("share").addEventListener("click", () => river.share());
river.addEventListener("change", refresh);
refresh();
river.ready.then(refresh, refresh);
