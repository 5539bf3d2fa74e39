// A lesson page's script. It uses the element only as any author can.
import type { KawanamiRiver } from "../public.ts";
import { toQuery } from "../settings/query.ts";
import { connectAnswers, keepPredictions } from "./answers.ts";
import { connectPrinting } from "./printing.ts";

/** `?lang=ja` leads to that language's page, as it does at the other doors. */
function followLanguageInAddress(): void {
  const wish = new URLSearchParams(location.search).get("lang")?.trim().toLowerCase().split(/[-_]/)[0];
  const link = [...document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")].find(
    ({ hreflang }) => hreflang === wish,
  );
  if (link) location.replace(link.href + location.hash);
}

function connectVariants(figure: HTMLElement, river: KawanamiRiver): void {
  const buttons = [...figure.querySelectorAll<HTMLElement>("[data-settings]")];
  const settingsOf = (button: HTMLElement): [string, string][] => [
    ...new URLSearchParams(button.dataset.settings),
  ];
  for (const button of buttons) {
    button.addEventListener("click", () => {
      for (const [name, value] of settingsOf(button)) river.setAttribute(name, value);
      for (const other of buttons) other.setAttribute("aria-pressed", String(other === button));
    });
  }
  // The reader can also leave a variant, by turning the compass or the camera, and come back by Reset.
  river.addEventListener("change", () => {
    const now = new URLSearchParams(river.query);
    for (const button of buttons) {
      const holds = settingsOf(button).every(([name, value]) => (now.get(name) ?? "") === value);
      button.setAttribute("aria-pressed", String(holds));
    }
  });
}

/** The link opens the figure as it now stands. */
function connectLink(link: HTMLAnchorElement, river: KawanamiRiver): void {
  for (const type of ["pointerdown", "focus", "click"]) {
    link.addEventListener(type, () => {
      const query = new URLSearchParams(river.query);
      // A teacher who has opened the answers may be copying it for her class.
      query.set("hide-answers", "on");
      query.set("lang", document.documentElement.lang);
      if (river.query) link.search = toQuery([...query]);
    });
  }
}

followLanguageInAddress();

for (const figure of document.querySelectorAll("figure")) {
  const [river, link] = [figure.querySelector("kawanami-river"), figure.querySelector("a")];
  if (river) connectVariants(figure, river);
  if (river && link) connectLink(link, river);
}

connectAnswers();
keepPredictions();
connectPrinting();
