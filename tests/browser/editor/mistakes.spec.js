// A wrong thing in a list is named with its cause, in each language, and costs only itself.
import { assign, expect, read, test } from "../support/index.js";
import { openModel } from "../support/model.js";
import { messagesOf } from "./support.js";

const NOTHING = { walls: null, posts: null, shoals: null, dippers: null, period: null };
const MISTAKES = [
  {
    given: { walls: "0,-2,0,2;3,3,3,3" },
    en: "walls: number 2, “3,3,3,3”, has no length, and is left out.",
    ja: "walls：2 番目の「3,3,3,3」は長さがないため、使いません。",
  },
  {
    given: { posts: "0,45,1;0,0,1" },
    en: "posts: number 1, “0,45,1”, is on land, and is left out.",
    ja: "posts：1 番目の「0,45,1」は陸の上にあるため、使いません。",
  },
  {
    given: { posts: "0,0,2", dippers: "5,0;1,0" },
    en: "dippers: number 2, “1,0”, is inside a post, and is left out.",
    ja: "dippers：2 番目の「1,0」は杭の中にあるため、使いません。",
  },
  {
    given: { shoals: "1,0,0,4,4,4,0,0,4" },
    en: "shoals: number 1, “1,0,0,4,4,4,0,0,4”, crosses itself, and is left out.",
    ja: "shoals：1 番目の「1,0,0,4,4,4,0,0,4」は辺が交差しているため、使いません。",
  },
  {
    given: { walls: "0,-2,0,2;4,<b>" },
    en: "walls: number 2, “4,<b>”, could not be read, and is left out. Write x1,y1,x2,y2.",
    ja: "walls：2 番目の「4,<b>」は読み取れないため、使いません。x1,y1,x2,y2 の形で書いてください。",
  },
  {
    given: { dippers: Array.from({ length: 18 }, (_, east) => `${east},0`).join(";") },
    en: "dippers: number 17, “16,0”, and any after it are left out: the limit is 16.",
    ja: "dippers：17 番目の「16,0」から先は使いません。上限は 16 個です。",
  },
  {
    given: { dippers: "0,0;1,0;60,0", period: 0.5 },
    en: /^dippers: number 3, “60,0”, lies outside the basin, which at this period is [\d.]+ m by [\d.]+ m\. .* lengthen the period\.$/,
    ja: /^dippers：3 番目の「60,0」は計算する範囲（この周期では [\d.]+ m × [\d.]+ m）の外にあります。.*周期を長くしてください。$/,
  },
];

test("each bad thing gets one notice that names it and the cause", async ({ newPage, site }) => {
  const { page, river } = await openModel(
    { newPage, site },
    "paused&wave-height=0.02&dipper-height=0.02&current=0",
  );
  for (const lang of ["en", "ja"]) {
    for (const mistake of MISTAKES) {
      await assign(river, { ...NOTHING, ...mistake.given, lang });
      await expect(page.getByRole("status")).toHaveText(mistake[lang]);
    }
  }
});

test("a list's box reads it as people type it, or paste it from a spreadsheet", async ({ newPage, site }) => {
  const { page, river } = await openModel({ newPage, site }, "paused&controls=dippers", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const box = page.getByRole("textbox");
  for (const text of [
    "1.5,-2;3,4;",
    "(1.5, −2), (3, 4)",
    "１．５，－２；３，４",
    "150 cm, -2 m; 3 m, 4 m",
    "1.5,-2\n3,4",
    "1.5\t-2\r\n3\t4\r\n",
  ]) {
    await assign(river, { dippers: null });
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await box.press("ControlOrMeta+v");
    await box.press("Enter");
    expect([String(await read(river, "dippers")), await messagesOf(river)], text).toEqual(["1.5,-2,3,4", []]);
  }
});
