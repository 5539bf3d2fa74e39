// What a lesson's page has besides its steps.
import type { lesson } from "../strings/en.ts";
import { create } from "../ui/dom.ts";
import { RIVER } from "./markup.ts";

/** Supplies the head and the `<main>` that a short file leaves out. */
export function framePage(): HTMLElement {
  const { head, body } = document;
  document.getElementById("not-loaded")?.remove();
  body.classList.toggle("no-doctype", document.compatMode === "BackCompat");
  if (!document.querySelector("meta[name=viewport]"))
    head.append(create("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }));
  let main = document.querySelector("main");
  if (!main) {
    const header = body.querySelector(":scope > header:first-child");
    main = create("main", {}, ...[...body.childNodes].filter((node) => node !== header));
    body.append(main);
  }
  return main;
}

/** The help that this lesson's figures call for. */
function helpFor(rivers: Element[], { help, helpTitle }: typeof lesson): HTMLElement {
  const instruments = rivers.map((river) => river.getAttribute("instruments")).join();
  const items = [
    ...(/ruler|gauge/i.test(instruments) ? [help.buttons, help.handles] : []),
    ...(/stopwatch/i.test(instruments) ? [help.stopwatch] : []),
    help.view,
    help.keys,
  ].map((item) =>
    create(
      "li",
      {},
      ...item.split("**").map((text, index) => (index % 2 ? create("strong", {}, text) : text)),
    ),
  );
  return create("details", { class: "help" }, create("summary", {}, helpTitle), create("ul", {}, ...items));
}

/** The title, and above the first step the help, Print and "Show all answers". */
export function addTools(main: HTMLElement, say: typeof lesson): void {
  document.title ||= main.querySelector("h1")?.textContent ?? "";
  const rivers = [...main.querySelectorAll(RIVER)];
  const all = create("input", { type: "checkbox", id: "answers", autocomplete: "off" });
  const tools = create(
    "p",
    { class: "tools" },
    create("button", { type: "button", id: "print", "data-busy": say.drawing }, say.print),
    main.querySelector(".answer") ? create("label", {}, all, ` ${say.allAnswers}`) : "",
    create("span", { id: "progress", role: "status" }),
  );
  main.querySelector("section")?.before(rivers.length > 0 ? helpFor(rivers, say) : "", tools);
}
