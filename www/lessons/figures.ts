// Sets each river and solid in a <figure>. A river has its switches above it, and its link and its HTML below.
import { escapeHtml } from "../escape-html.mjs";
import type { KawanamiRiver } from "../public.ts";
import { type Entry, toQuery } from "../settings/query.ts";
import { SOLID } from "../solid/names.ts";
import type { lesson } from "../strings/en.ts";
import { create } from "../ui/dom.ts";
import { checkButtonValues } from "./button-values.ts";
import { pageLanguage } from "./language.ts";
import { RIVER_PAGE } from "./loading.ts";
import { RIVER, SWITCH, settingsOn } from "./markup.ts";
import type { Mistakes } from "./mistakes.ts";
import { connectButtons, connectTickBox } from "./switches.ts";

/** The link opens the figure as it now stands. */
function linkTo(river: KawanamiRiver, text: string): HTMLElement {
  const link = create("a", { href: RIVER_PAGE.href }, text);
  const follow = (): void => {
    const query = new URLSearchParams(river.query || settingsOn(river));
    // A teacher who has opened the answers may be copying it for her class.
    query.set("hide-answers", "on");
    query.set("lang", pageLanguage());
    link.search = toQuery([...query]);
  };
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, follow);
  follow();
  return link;
}

function captionOf(river: KawanamiRiver, say: typeof lesson): HTMLElement {
  const attribute = ([name, text]: Entry): string => ` ${name}="${escapeHtml(text)}"`;
  const element = `<${RIVER}${settingsOn(river).map(attribute).join("")}></${RIVER}>`;
  const code = create("code", {}, `<script type="module" src="kawanami.js"></script>\n${element}`);
  const markup = create("details", {}, create("summary", {}, say.markup), create("pre", {}, code));
  return create("figcaption", {}, linkTo(river, say.openAlone), markup);
}

/** The next river in the switch's step, or else the last. */
function riverOf(control: Element, main: HTMLElement): KawanamiRiver | undefined {
  const step = control.closest("section");
  const rivers = [...main.querySelectorAll(RIVER)].filter((river) => river.closest("section") === step);
  const follows = (river: Element): number =>
    control.compareDocumentPosition(river) & Node.DOCUMENT_POSITION_FOLLOWING;
  return rivers.find(follows) ?? rivers.at(-1);
}

function layOutFigure(
  river: KawanamiRiver,
  switches: Element[],
  say: typeof lesson,
  mistakes: Mistakes,
): void {
  const figure = create("figure");
  river.before(figure);
  if (switches.length > 0) {
    const controls = switches.map((control) => control.closest("label") ?? control);
    figure.append(
      create("div", { class: "variants", role: "group", "aria-label": say.variants }, ...controls),
    );
  }
  const buttons = switches.filter((control) => control instanceof HTMLButtonElement);
  connectButtons(buttons, river);
  checkButtonValues(buttons, mistakes);
  for (const box of switches.filter((control) => control instanceof HTMLInputElement)) {
    if (!box.closest("label")) mistakes.note(mistakes.say.noLabel, river);
    if (!connectTickBox(box, river)) mistakes.note(mistakes.say.notTickable(toQuery(settingsOn(box))), river);
  }
  figure.append(river, river.closest("section") ? captionOf(river, say) : "");
}

export function layOutFigures(main: HTMLElement, say: typeof lesson, mistakes: Mistakes): void {
  const switches = [...main.querySelectorAll(SWITCH)].filter((control) => settingsOn(control).length > 0);
  const owners = switches.map((control) => riverOf(control, main));
  for (const [index, control] of switches.entries())
    if (!owners[index]) mistakes.note(mistakes.say.noFigure, control);
  for (const river of main.querySelectorAll(RIVER)) {
    const own = switches.filter((_, index) => owners[index] === river);
    layOutFigure(river, own, say, mistakes);
  }
  for (const solid of main.querySelectorAll(SOLID)) {
    const figure = create("figure");
    solid.before(figure);
    figure.append(solid);
  }
}
