import { readFileSync } from "node:fs";

/** The bytes of the file that a button saves. */
export async function savedBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}
