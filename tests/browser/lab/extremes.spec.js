import { SETTINGS } from "../../../www/generated/settings.ts";
import { expect, test } from "../support/index.js";
import { openModel } from "../support/model.js";

const GROUPS = ["main", "waves", "river", "view", "instrument"];

test("no mix of settings at their ends makes an instrument throw, or show what is not a number", async ({
  newPage,
  site,
}) => {
  const query = "paused&instruments=readouts,gauge,ruler,stopwatch,section,compass,stats,protractor";
  const { river } = await openModel({ newPage, site }, query);
  await river.getByLabel("Water’s orbits").check();
  const settings = SETTINGS.filter(({ group }) => GROUPS.includes(group));
  const faults = await river.evaluate(async (element, table) => {
    let seed = 5;
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const pick = (items) => items[Math.floor(random() * items.length)];
    const within = (low, high) => pick([low, high, Number((low + (high - low) * random()).toFixed(2))]);
    const found = [];
    for (let round = 0; round < 250; round++) {
      const { name, kind, min, max, words, low, high } = pick(table);
      const values = {
        number: () => within(min, max),
        point: () => low.map((least, axis) => within(least, high[axis]) / pick([1, 100])),
      };
      if (random() < 0.25) element.removeAttribute(name);
      else element.setAttribute(name, values[kind]?.() ?? pick(words ?? ["on", "off"]));
      element.step(pick([0, 0.05, 7]));
      await Promise.resolve();
      const shown = element.shadowRoot.querySelector(".frame").outerHTML;
      const fault = /.{0,60}(NaN|Infinity|undefined).{0,20}/.exec(shown)?.[0];
      if (fault) found.push(`${element.query}: ${fault}`);
    }
    return found;
  }, settings);
  expect(faults.slice(0, 3)).toEqual([]);
});
