// Puts the model's facts into the reader's language.
import type { RawNotice, Scene } from "../engine/api.ts";
import { LANGUAGES } from "../generated/settings.ts";
import strings from "../generated/strings/core.ts";
import type { Notice } from "../public.ts";
import { hasWaves, lacksWind, numberInForce } from "../settings/in-force.ts";
import type { Setting } from "../settings/setting.ts";
import type { Settings } from "../settings/store.ts";
import { settingNamed } from "../settings/table.ts";
import { formatMeasure, formatValue } from "./format.ts";

/** The language of the nearest ancestor that names one, through shadow roots too. */
function languageAround(element: Element): string | null | undefined {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest("[lang]")?.getAttribute("lang") || (host && languageAround(host));
}

/** The setting's, else the page's, else the browser's. */
export function chooseLanguage(element: Element, setting: unknown): string {
  // A page that holds nothing but the river has no language of its own.
  const ofPage = element.hasAttribute("fill") ? element.getAttribute("lang") : languageAround(element);
  const wishes = [setting, ofPage, ...navigator.languages].map(
    (tag) => /\w*/.exec(`${tag}`.toLowerCase())?.[0],
  );
  return wishes.find((wish) => wish && LANGUAGES.includes(wish)) ?? "en";
}

function allowedBy(
  { name, kind, min = 0, max = 0, unit, words = [], low, high }: Setting,
  language: string,
): string {
  const { range, controlWords } = strings.get(language);
  if (name === "controls") return controlWords;
  if (kind === "number") return range(formatValue(language, min), formatValue(language, max, unit));
  if (kind === "point") return range(String(low), `${high} m`);
  return (kind === "flag" ? ["on", "off"] : words).join(", ");
}

function messageOf({ code, cause, setting, text, meant, numbers }: RawNotice, language: string): string {
  const { notices: say, range } = strings.get(language);
  const [first = 0, second = 0] = numbers;
  const entry = settingNamed(setting);
  if (cause === "veer") return say.notWithBasin(setting);
  if (cause === "paper") return say.notInPaper(setting);
  if (cause === "speed") return say.tooFast(setting, formatMeasure(language, first, "m/s"));
  if (entry?.fields && cause !== "length") {
    const { fields, most = 0, corners = 0 } = entry;
    const sizes = fields
      .filter(({ min }) => min > 0)
      .map(({ name, min, max }) => `${name} ${range(`${min}`, `${max} m`)}`);
    const [length = "", width = ""] = numbers.slice(1).map((side) => formatMeasure(language, side, "m"));
    const faults: Record<string, string> = {
      ...say.faults,
      item: (code === "unreadable" ? say.itemUnreadable : say.itemOutOfRange)(
        [fields.map(({ name }) => name).join() + (corners ? "…" : ""), ...sizes].join("; "),
      ),
      count: say.tooManyItems(most),
      corners: say.tooManyCorners(corners),
      basin: say.outsideBasin(length, width),
    };
    return say.aboutItem(setting, first, text, faults[cause] ?? "");
  }
  if (cause === "length") return say.tooLong(first, second);
  if (cause === "canvas") return say.tooLarge(`${first}×${second}`, numbers.slice(2).join("×"));
  if (cause === "height") {
    const word = code === "shallow" ? say.shallow : say.breaking;
    return word(formatMeasure(language, second, "m"));
  }
  if (cause === "name") return say.unknownName(setting, meant);
  if (meant) return say.unknownWord(setting, text, meant);
  if (cause === "ambiguous") return say.ambiguous(setting, text);
  const word = code === "unreadable" ? say.unreadable : say.outOfRange;
  return word(setting, text, entry ? allowedBy(entry, language) : "");
}

export const noticesOf = ({ notices }: Settings, language: string): Notice[] =>
  notices.map((notice) => ({ code: notice.code, message: messageOf(notice, language) }));

/** A few sentences that stand in for the picture: for a screen reader, in print, and when nothing can draw. */
export function describeRiver(scene: Scene, language: string): string {
  const { drawnHeight, wavelength, phaseSpeed } = scene.readouts();
  const given = (name: string): string =>
    formatValue(language, numberInForce(scene, name), settingNamed(name)?.unit);
  const say = strings.get(language).description;
  const statesAnswers = hasWaves(scene) && !scene.get("hide-answers");
  return [
    say.river(given("river-width"), given("depth"), lacksWind(scene) ? undefined : given("wind-direction")),
    say.waves(
      formatValue(language, drawnHeight, "m"),
      given("period"),
      statesAnswers
        ? [formatMeasure(language, wavelength, "m"), formatMeasure(language, phaseSpeed, "m/s")]
        : undefined,
    ),
  ].join("");
}

/**
 * What a river prints if its wasm never loaded: the settings as its author wrote them.
 * It also gets the slow first use of `Intl` done while the GPU is still being asked for.
 */
export function describeAsGiven(settings: Settings, language: string): string {
  const { labels } = strings.get(language);
  const written = new Map(settings.entries());
  const describe = (name: string): string => {
    const value = Number(settings.get(name));
    const text = Number.isNaN(value)
      ? written.get(name)?.slice(0, 60)
      : formatValue(language, value, settingNamed(name)?.unit);
    return `${labels[name]} ${text}`;
  };
  return Object.keys(labels).map(describe).join(", ");
}
