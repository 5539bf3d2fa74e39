// Works through the measuring steps as their words say, reading only what is on the screen, with
// whole pixels and whole steps of the clock. Every result must land within 3% of the key.
import { capture, expect, test } from "../support/index.js";
import { withoutWebgl } from "../support/spy.js";
import {
  card,
  crestsOnSection,
  curve,
  dips,
  dragBy,
  dragToX,
  expectWithin,
  lastDigitOf,
  numberIn,
  post,
  reading,
} from "./hands.js";
import { stepsOf } from "./lessons.js";

const DEVICES = {
  // What is left of a 1366×768 screen inside a browser's window.
  laptop: { viewport: { width: 1366, height: 650 } },
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
};

class Figure {
  /** Scrolls to a step's figure, which starts paused for a reader who prefers less motion. */
  static async at(page, lesson, id) {
    const figure = Object.assign(new Figure(), { page, id, key: stepsOf(lesson)[id].key });
    figure.river = page.locator(`#${id} kawanami-river`);
    await figure.river.evaluate((river) => river.scrollIntoView());
    await expect(figure.river.locator(".card").first()).toBeVisible();
    await figure.river.evaluate((river) => river.scrollIntoView());
    await expect(figure.river, "the picture and its instruments fit one screen").toBeInViewport({
      ratio: 0.85,
    });
    return figure;
  }

  check(what, measured) {
    const expected = numberIn(this.key[what]);
    const description = `${this.id} ${what}: ${measured.toFixed(3)} against ${expected}`;
    test.info().annotations.push({ type: "measured", description });
    expectWithin(0.03, measured, expected, `${this.id} ${what}`);
  }

  /** For a key with so few digits that its rounding is more than 3%. */
  checkRounded(what, measured) {
    const error = Math.abs(measured - numberIn(this.key[what]));
    expect
      .soft(error, `${this.id} ${what}: measured ${measured}`)
      .toBeLessThan(0.6 * lastDigitOf(this.key[what]));
  }

  /** Lets the basin become steady, and then plays it for some seconds. */
  async wait(seconds) {
    await this.river.evaluate(async (river, time) => {
      await river.settle();
      river.step(time);
    }, seconds);
  }

  async choose(variant) {
    await this.page.locator(`#${this.id} .variants button`).nth(variant).click();
    await this.river.evaluate((river) => river.scrollIntoView());
  }

  /** Puts the ruler's ends at two places on the section, and reads it. */
  async layRuler(fromX, toX) {
    await dragToX(this.river.locator(".marker.ruler-to"), toX);
    await dragToX(this.river.locator(".marker.ruler-from"), fromX);
    return reading(this.river, "ruler");
  }

  /** Puts the ruler's tips at two points of the picture, and reads it. */
  async layRulerOnPicture(from, to) {
    for (const [name, [x, y]] of Object.entries({ "ruler-to": to, "ruler-from": from })) {
      const grip = this.river.locator(`.handle.${name}`);
      const [tipX, tipY] = await tipOf(grip);
      await dragBy(grip, x - tipX, y - tipY);
    }
    return reading(this.river, "ruler");
  }

  async step(count) {
    await this.river.getByRole("button", { name: "Step", exact: true }).evaluate((button, presses) => {
      for (let done = 0; done < presses; done++) button.click();
    }, count);
  }

  /** Steps the river on until the feature that starts at `fromX` is at `toX`, and reads the stopwatch. */
  async time(features, fromX, toX) {
    for (const name of [/^Reset/, "Start"])
      await card(this.river, "stopwatch").getByRole("button", { name }).click();
    let [x, pace, count] = [fromX, 0, 3];
    while (count > 0) {
      await this.step(count);
      const due = x + pace * count;
      const [found] = (await features()).sort((a, b) => Math.abs(a - due) - Math.abs(b - due));
      [x, pace] = [found, (found - x) / count];
      count = Math.min(4 * count, Math.round((toX - x) / pace));
    }
    return reading(this.river, "stopwatch");
  }

  /** The picture's grey, as a function of a point on the screen. */
  async look() {
    const box = await this.river.locator(".overlay").boundingBox();
    const { data, width } = await capture(this.river);
    const grey = (x, y) => data[4 * (Math.floor(y - box.y) * width + Math.floor(x - box.x))];
    return { ...box, grey };
  }
}

const graphOf = (river) => card(river, "section").locator(".area").boundingBox();

async function tipOf(handle) {
  const { x, y, width, height } = await handle.boundingBox();
  return [x + width / 2, y + ((await handle.evaluate((pin) => pin.matches(".above"))) ? height : 0)];
}

/** The middles of the stretches of a line of pixels for which `isIn` holds. */
function middles(from, to, isIn) {
  const found = [];
  let start;
  for (let at = Math.ceil(from) + 1; at < to - 1; at++) {
    if (isIn(at) && !isIn(at - 1)) start = at;
    if (start && isIn(at) && !isIn(at + 1)) found.push((start + at + 1) / 2);
  }
  return found;
}

/** A place too near the edge of the screen cannot be reached with a finger. */
const inReach = (places) => places.filter((x) => x > 12);

/** Lays the ruler across a few waves on the section, and times a crest along it. */
async function measureWaves(figure, waves, lengthName, speedName) {
  const features = () => crestsOnSection(figure.river);
  for (let wait = 0; wait < 8 && inReach(await features()).length <= waves; wait++) await figure.step(5);
  const crests = inReach(await features());
  const length = await figure.layRuler(crests[0], crests[waves]);
  figure.check(lengthName, length / waves);
  figure.check(speedName, length / (await figure.time(features, crests[0], crests[waves])));
}

async function envelopeWaists(river) {
  const outline = await curve(river, "envelope");
  const widths = outline
    .slice(0, outline.length / 2)
    .map(([x, top], index) => [x, outline.at(-1 - index)[1] - top]);
  const narrow = Math.min(...widths.map(([, width]) => width)) + 4;
  return dips(widths, ([, width]) => Math.min(width, narrow));
}

/** Puts post B at a waist, then inches it to where its trace is flattest. */
async function calmestNear(river, waistX) {
  const readings = [];
  for (const offsetPx of [-2, -1, 0, 1, 2]) {
    await dragToX(river.locator(".marker.gauge-b"), waistX + offsetPx);
    readings.push(await post(river, "B"));
  }
  return readings.sort((a, b) => a.range - b.range)[0];
}

/** Drawing in software is slow, so it is left out where the student reads the section and not the picture. */
async function begin({ newPage, site }, lesson, { device, draws }) {
  const page = await newPage(draws ? "webgpu" : "webgl2", { ...DEVICES[device], reducedMotion: "reduce" });
  if (!draws) await page.addInitScript(withoutWebgl);
  await page.goto(`${site}/lessons/${lesson}.html`);
  await page.locator("kawanami-river").evaluateAll((rivers) => {
    for (const river of rivers) river.quality = "low";
  });
  return (id) => Figure.at(page, lesson, id);
}

for (const device of Object.keys(DEVICES)) {
  test(`wave speed, on a ${device}`, async ({ newPage, site }) => {
    const at = await begin({ newPage, site }, "wave-speed", { device, draws: false });
    await measureWaves(await at("measure"), 4, "wavelength", "crestSpeed");
    await measureWaves(await at("period"), 2, "wavelength", "crestSpeed");
    await measureWaves(await at("height"), 2, "wavelength", "crestSpeed");

    const shallow = await at("depth");
    await measureWaves(shallow, 2, "shortLength", "shortSpeed");
    await shallow.choose(1);
    await measureWaves(shallow, 1, "longLength", "longSpeed");

    const flowing = await (await begin({ newPage, site }, "wave-speed", { device, draws: true }))("current");
    const { x, y, width, height, grey } = await flowing.look();
    const row = y + height / 3;
    const crests = middles(x, x + width, (column) => grey(column, row) > 170);
    flowing.check("wavelength", (await flowing.layRulerOnPicture([crests[0], row], [crests[2], row])) / 2);
    flowing.check("withPeriod", (await post(flowing.river, "A")).period);
    await flowing.choose(1);
    await flowing.look();
    flowing.check("againstPeriod", (await post(flowing.river, "B")).period);

    const groups = await at("groups");
    const [start] = await envelopeWaists(groups.river);
    const area = await graphOf(groups.river);
    const end = start + (15 / 40) * area.width;
    const run = await groups.layRuler(start, end);
    groups.check("groupSpeed", run / (await groups.time(() => envelopeWaists(groups.river), start, end)));
  });

  test(`reflection, on a ${device}`, async ({ newPage, site }) => {
    const at = await begin({ newPage, site }, "reflection", { device, draws: false });
    const absorbed = await at("absorbed");
    await dragBy(absorbed.river.locator(".marker.gauge-b"), -70);
    absorbed.check("range", (await post(absorbed.river, "B")).range);

    const wall = await at("wall");
    wall.check("atWall", (await post(wall.river, "A")).range);
    const waists = (await envelopeWaists(wall.river)).reverse();
    for (const [index, name] of ["firstNode", "secondNode", "thirdNode"].entries()) {
      wall.check(name, (await calmestNear(wall.river, waists[index])).fromBank);
    }

    const partial = await at("partial");
    partial.check("most", (await post(partial.river, "A")).range);
    const least = await calmestNear(partial.river, (await envelopeWaists(partial.river)).at(-1));
    partial.check("least", least.range);

    const oblique = await (await begin({ newPage, site }, "reflection", { device, draws: true }))("oblique");
    const { x, y, width, height, grey } = await oblique.look();
    const [column, wallY] = await tipOf(oblique.river.locator(".handle.ruler-from"));
    const isCalm = (row) =>
      [0.3, 0.4, 0.5, 0.6].every((share) => Math.abs(grey(x + share * width, row) - 128) < 40);
    const [first, second] = middles(wallY, y + height, isCalm);
    oblique.check("first", await oblique.layRulerOnPicture([column, wallY], [column, first]));
    oblique.check("spacing", await oblique.layRulerOnPicture([column, first], [column, second]));

    const row = wallY + 6;
    const patches = async () => {
      const picture = await oblique.look();
      return middles(x, x + width, (place) => picture.grey(place, row) > 200);
    };
    const [from, , to] = inReach(await patches());
    const run = await oblique.layRulerOnPicture([from, row], [to, row]);
    oblique.check("slide", run / (await oblique.time(patches, from, to)));
  });

  test(`the two models, on a ${device}`, async ({ newPage, site }) => {
    const figure = await (await begin({ newPage, site }, "detail", { device, draws: true }))("models");
    const straight = await figure.look();
    const [middleX, middleY] = [straight.x + straight.width / 2, straight.y + straight.height / 2];
    const rows = middles(
      straight.y,
      straight.y + straight.height,
      (row) => straight.grey(middleX, row) > 170,
    );
    figure.check("physical", (await figure.layRulerOnPicture([middleX, rows[0]], [middleX, rows[2]])) / 2);

    await figure.choose(1);
    const folded = await figure.look();
    const diagonal = (by) => [middleX + by, middleY - by];
    const places = middles(0, straight.height / 2, (by) => folded.grey(...diagonal(by - 12)) > 170);
    figure.check(
      "chevrons",
      await figure.layRulerOnPicture(diagonal(places[0] - 12), diagonal(places[1] - 12)),
    );
  });
}

test("the ripple tank's graphs, on a phone", async ({ newPage, site }) => {
  const lesson = (name) => begin({ newPage, site }, name, { device: "phone", draws: false });

  const race = await (await lesson("stone"))("race");
  const [rings, graph] = [await crestsOnSection(race.river), await graphOf(race.river)];
  for (const [name, metres] of Object.entries({ inner: 2.5, outer: 3.5 })) {
    const next = rings.findIndex((x) => x > graph.x + (metres / 5) * graph.width);
    race.checkRounded(name, await race.layRuler(rings[next - 1], rings[next]));
  }

  const gaps = await (await lesson("gap"))("two-gaps");
  await gaps.wait(0.05);
  gaps.check("spacing", await gaps.layRuler(...(await envelopeWaists(gaps.river))));

  const moving = await (await lesson("moving-source"))("count");
  await moving.wait(15);
  moving.check("behindPeriod", (await post(moving.river, "A")).period);
  moving.check("aheadPeriod", (await post(moving.river, "B")).period);
});
