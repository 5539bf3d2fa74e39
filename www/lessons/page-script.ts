// All the script that a lesson page has. It uses the element only as any author can.
import type { KawanamiRiver } from "../public.ts";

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
      if (river.query) link.search = `${river.query}&lang=${document.documentElement.lang}`;
    });
  }
}

/** A figure that has never been in sight has no picture yet, so each is drawn first. */
async function print(button: HTMLElement, progress: Element): Promise<void> {
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  const rivers = [...document.querySelectorAll("kawanami-river")];
  for (const [index, river] of rivers.entries()) {
    progress.textContent = `${button.dataset.busy} ${index + 1}/${rivers.length}`;
    try {
      await river.ready;
      const { width, height } = await createImageBitmap(await river.capture());
      river.style.setProperty("--printed-shape", `${width} / ${height}`);
    } catch {
      // It prints its own message and its values in place of a picture.
    }
  }
  progress.textContent = "";
  button.ariaDisabled = "false";
  window.print();
}

followLanguageInAddress();

for (const figure of document.querySelectorAll("figure")) {
  const [river, link] = [figure.querySelector("kawanami-river"), figure.querySelector("a")];
  if (river) connectVariants(figure, river);
  if (river && link) connectLink(link, river);
}

const [printButton, progress] = [document.getElementById("print"), document.getElementById("progress")];
if (printButton && progress) printButton.addEventListener("click", () => print(printButton, progress));

const allAnswers = document.querySelector<HTMLInputElement>("#answers");
allAnswers?.addEventListener("change", () => {
  for (const answer of document.querySelectorAll<HTMLDetailsElement>(".answer"))
    answer.open = allAnswers.checked;
});
