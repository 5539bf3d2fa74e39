import axe from "axe-core";

/** What axe-core finds wrong with a page's accessibility: each rule, with each element that breaks it. */
export async function violationsOn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
