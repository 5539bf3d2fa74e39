// Shows the instruments and legends that the settings ask for, and keeps them up with the river.

import strings from "../generated/strings/instruments.ts";
import { cardsWanted } from "../settings/cards.ts";
import { create } from "../ui/dom.ts";
import cards from "./cards.css";
import { Compass } from "./compass.ts";
import drawings from "./drawings.css";
import { Faces } from "./faces.ts";
import { Gauge } from "./gauge.ts";
import type { Handle } from "./handle.ts";
import type { Host } from "./host.ts";
import type { Instrument } from "./instrument.ts";
import { keepHeight } from "./keep-height.ts";
import { Lab } from "./lab.ts";
import { Protractor } from "./protractor.ts";
import { Readouts } from "./readouts.ts";
import { Ruler } from "./ruler.ts";
import { Section } from "./section.ts";
import { Stats } from "./stats.ts";
import { Stopwatch } from "./stopwatch.ts";
import { AmplitudeLegend, LampLegend } from "./view-legends.ts";
import { Zones } from "./zones.ts";

/** Called once an element, when its wasm has loaded and it first needs an instrument or a view's legend. */
export async function mount(host: Host): Promise<void> {
  let language = host.language;
  await strings.load(language);
  host.styles.set("instruments", cards + drawings);
  const lab = new Lab(host);
  const layer = host.overlay.appendChild(create("div", { class: "marks" }));
  const tray = create("div", { class: "tray" });
  const made = new Map<string, Instrument>();
  let shown: Instrument[] = [];
  const handles = (): Handle[] => shown.flatMap((instrument) => instrument.handles ?? []);

  // In the order in which they stand: what is used while watching the water comes first.
  const makers: Record<string, () => Instrument> = {
    zones: () => new Zones(lab),
    faces: () => new Faces(lab),
    amplitude: () => new AmplitudeLegend(lab),
    lamp: () => new LampLegend(lab),
    section: () => new Section(lab, handles),
    stopwatch: () => new Stopwatch(lab),
    ruler: () => new Ruler(lab),
    protractor: () => new Protractor(lab),
    gauge: () => new Gauge(lab),
    compass: () => new Compass(lab),
    readouts: () => new Readouts(lab),
    stats: () => new Stats(lab),
  };

  function arrange(): void {
    const wanted = cardsWanted(host.settings);
    const next = Object.entries(makers)
      .filter(([name]) => wanted.includes(name))
      .map(([name, make]) => {
        const instrument = made.get(name) ?? make();
        made.set(name, instrument);
        return instrument;
      });
    if (next.length === shown.length && next.every((instrument, index) => instrument === shown[index]))
      return;
    for (const instrument of shown) if (!next.includes(instrument)) instrument.putAway?.();
    shown = next;
    tray.replaceChildren(...shown.filter(({ isSmall }) => isSmall).map(({ card }) => card));
    tray.classList.toggle("narrow", wanted.includes("stopwatch"));
    host.dock.replaceChildren(...new Set(shown.map(({ card, isSmall }) => (isSmall ? tray : card))));
    layer.replaceChildren(...shown.flatMap(({ marks }) => marks ?? []));
  }

  function update(hasChanged: boolean): void {
    if (!host.element.isConnected) return;
    if (language !== host.language) {
      language = host.language;
      strings.load(language).then(() => update(true));
    }
    if (hasChanged) arrange();
    if (shown.length === 0) return;
    lab.refresh(hasChanged);
    // The section marks the others' handles, so it goes last.
    for (const instrument of [...shown].reverse()) instrument.update(hasChanged);
  }

  host.onChange(() => update(true));
  // Heights that were read while a basin was being worked out are read again once it is steady.
  let wasSolving = false;
  host.onFrame(() => {
    const isSolving = lab.scene.isSolving();
    update(wasSolving && !isSolving);
    wasSolving = isSolving;
  });
  keepHeight(host, () => update(true));
}
