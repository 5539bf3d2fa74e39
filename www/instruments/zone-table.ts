// What the stats and the zones' legend both say about the three zones.
import { create } from "../ui/dom.ts";
import type { Lab, Words } from "./lab.ts";
import { swatch, table } from "./parts.ts";

export const ZONES = ["near", "middle", "far"] as const;

export function zoneTable(lab: Lab, ...columns: ((say: Words) => string)[]): ReturnType<typeof table> {
  const rows = ZONES.map((zone) => [
    swatch(`zone ${zone}`),
    lab.worded(create("span"), (say) => say.zones[zone]),
  ]);
  return table(lab, [(say) => say.zones.zone, ...columns], rows);
}

/** Where the near and the middle zone end, as text. */
export function zoneEnds(lab: Lab): [string, string] {
  const { nearEnd, middleEnd } = lab.scene.readouts();
  const { endless, absent } = lab.say.zones;
  // Without perspective the near zone takes all the water, and leaves the middle zone none.
  if (nearEnd > 0 && nearEnd === middleEnd) return [endless, absent];
  const text = (endM: number): string => (endM ? lab.measure(endM, "m") : absent);
  return [text(nearEnd), text(middleEnd)];
}
