// Names a bad value on a button before anyone presses it.
import { readPlain } from "../settings/plain.ts";
import type { Entry } from "../settings/query.ts";
import { settingNamed } from "../settings/table.ts";
import { sleep } from "../sleep.ts";
import { create } from "../ui/dom.ts";
import { pageLanguage } from "./language.ts";
import { RIVER, settingsOn } from "./markup.ts";
import type { Mistakes } from "./mistakes.ts";

const POLL_MS = 100;
/** If the wasm has not come by then, the figures say so themselves. */
const PATIENCE_MS = 60_000;

function isPlainlyGood([name, text]: Entry): boolean {
  const setting = settingNamed(name);
  const value = setting && readPlain(setting, text);
  const parts = [value].flat();
  return value !== undefined && !parts.some(Number.isNaN) && parts.length === text.split(",").length;
}

/** Only the wasm can read units and ranges, so a river that is never shown is given the doubtful values. */
async function checkButton(button: Element, mistakes: Mistakes): Promise<void> {
  const doubtful = settingsOn(button).filter((entry) => !isPlainlyGood(entry));
  if (doubtful.length === 0) return;
  await customElements.whenDefined(RIVER);
  const river = create(RIVER, { lang: pageLanguage(), ...Object.fromEntries(doubtful) });
  for (
    let waitedMs = 0;
    Number.isNaN(river.readouts.wavelength) && waitedMs < PATIENCE_MS;
    waitedMs += POLL_MS
  )
    await sleep(POLL_MS);
  for (const { code, message } of river.readouts.notices)
    if (code === "unreadable" || code === "out-of-range") mistakes.note(message, button);
}

export async function checkButtonValues(buttons: Element[], mistakes: Mistakes): Promise<void> {
  for (const button of buttons) await checkButton(button, mistakes);
}
