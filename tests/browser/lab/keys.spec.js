// Holds every number in an answer key to the model: the shipped wasm, given the figure's own settings.
// keys/<lesson>.js has a function for each step, by its id. It takes the step's rivers, one a button,
// its given numbers, and the attributes of its solids, and returns its key.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../../scripts/build/generate.mjs";
import { LESSON_NAMES } from "../../../scripts/build/lessons.mjs";
import { DIST } from "../../../scripts/shell.mjs";
import { initSync, Scene } from "../../../www/generated/webgpu.js";
import { expect, test } from "../support/index.js";
import { lastDigitOf, numberIn } from "./hands.js";
import { stepsOf } from "./lessons.js";

const wasm = readdirSync(DIST).find((name) => /webgpu.*\.wasm$/.test(name));
initSync({ module: readFileSync(join(DIST, wasm)) });

function riverFor(settings) {
  const river = new Scene();
  for (const [name, text] of Object.entries(settings)) river.set(name, text);
  river.settle();
  river.finishSolving();
  return river;
}

for (const name of LESSON_NAMES) {
  test(`the key of ${name} is what the model gives, to the last digit printed`, async () => {
    const { default: workings } = await import(`./keys/${name}.js`);
    for (const [id, { figures, solids, given, key }] of Object.entries(stepsOf(name))) {
      const rivers = figures.map(riverFor);
      for (const river of rivers) expect(river.notices(), `notices in ${id}`).toEqual([]);

      const numbers = Object.fromEntries(Object.entries(given).map(([what, text]) => [what, numberIn(text)]));
      const worked = workings[id]?.(rivers, numbers, solids) ?? {};
      expect(Object.keys(worked).sort(), `the numbers of ${id}`).toEqual(Object.keys(key).sort());
      for (const [what, text] of Object.entries(key)) {
        for (const value of [worked[what]].flat()) {
          // A little over half, for the grid on which crests and nodes are looked for.
          const error = Math.abs(value - numberIn(text));
          expect
            .soft(error, `${id}: ${what} is ${value}, not ${text}`)
            .toBeLessThan(0.55 * lastDigitOf(text));
        }
      }
    }
  });

  test(`${name} has the same steps and key in every language, and its answers quote no other quantity`, () => {
    const outline = (language) => Object.values(stepsOf(name, language)).map(({ prose, ...rest }) => rest);
    for (const language of LANGUAGES) {
      expect(outline(language), language).toEqual(outline("en"));
      // One bare digit is a count or an equation's number.
      for (const { prose } of Object.values(stepsOf(name, language)))
        expect(prose).not.toMatch(/\d[.,]?\d|\d\s?(m|s|°|%)/);
    }
  });
}
