// `keep-address`: the page's address follows the river. Its history entry also holds the link that was
// opened and the reader's changes apart, so that Reset still leads to the link after a reload or Back.
import { EVENTS } from "./events.ts";
import { keeperOf } from "./notation.ts";
import { nameSpelt } from "./plain.ts";
import { type Entry, queryOfPage, toQuery } from "./query.ts";
import { type Changes, PREFERENCES, type Settings } from "./store.ts";

/** Safari throws if the address is replaced more than a hundred times in half a minute. */
const WRITE_EVERY_MS = 350;
const KEY = "kawanami";

interface Visit {
  /** Tells this history entry from others in the same tab. */
  id: string;
  link: string;
  changes: Changes;
}

/** A sandbox may forbid history and storage, and Share still gives the link. */
function ifAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const visitInHistory = (): Visit | undefined => history.state?.[KEY];

const newId = (): string => `${KEY} ${Math.random()}`;

const partingKey = (): string => `${KEY} ${location.pathname}`;

/**
 * The visit as it was when the page was left. Its history entry may be older, since the last write may not have
 * been due. If that write came while a reload was under way, Chromium gives the new page no state at all.
 */
function takeParting(): Visit | undefined {
  const parting: Visit | null = JSON.parse(sessionStorage.getItem(partingKey()) ?? "null");
  sessionStorage.removeItem(partingKey());
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReload = navigation?.type === "reload" && window === top;
  return parting && (isReload || parting.id === visitInHistory()?.id) ? parting : undefined;
}

/** Entries for the element's own page, whose attributes come back unless the address overrules them. */
export function overAttributes(element: Element, settings: Settings, entries: Entry[]): Entry[] {
  const overruled = [...element.attributes].flatMap(({ name: spelling, value }): Entry[] => {
    const name = nameSpelt(spelling);
    if (!name || entries.some(([given]) => keeperOf(given) === keeperOf(name))) return [];
    const textOf = (setting: string): string => String(settings.get(setting) ?? "");
    return textOf(name) === value ? [] : [[keeperOf(name), textOf(keeperOf(name))]];
  });
  return [...entries, ...overruled];
}

export function keepAddress(element: HTMLElement, settings: Settings): void {
  const parting = ifAllowed(takeParting);
  const visit = parting ?? visitInHistory();
  const link = visit?.link ?? queryOfPage();
  let id = visit?.id ?? newId();
  let timer = 0;
  let hasChanged = false;
  let isBehind = false;

  function write(): void {
    isBehind = false;
    const address = new URL(location.href);
    // A running clock is left out, and with it the events that were timed from where it started.
    const offTheClock = ["time", ...(new URLSearchParams(link).has("time") ? EVENTS : [])];
    address.search = toQuery(
      overAttributes(element, settings, settings.linkEntries()).filter(
        ([name]) => !offTheClock.includes(name) || settings.get("paused"),
      ),
    );
    address.hash = "";
    const state = { ...history.state, [KEY]: { id, link, changes: settings.changes } };
    ifAllowed(() => history.replaceState(state, "", address));
  }

  function writeInTurn(): void {
    timer = 0;
    if (!isBehind) return;
    timer = window.setTimeout(writeInTurn, WRITE_EVERY_MS);
    write();
  }

  settings.readQuery(link);
  if (visit) settings.changes = visit.changes;
  if (parting) write();

  element.addEventListener("change", () => {
    isBehind = hasChanged = true;
    if (!timer) writeInTurn();
  });
  settings.onBeforeLoss(() => {
    write();
    ifAllowed(() => history.pushState(history.state, ""));
    id = newId();
    // The new entry is written as soon as the choice has been made.
    clearTimeout(timer);
    timer = 0;
  });
  addEventListener("popstate", () => {
    const entry = visitInHistory();
    if (!entry) return;
    id = entry.id;
    const isPreference = ([name]: [string, unknown]): boolean => PREFERENCES.includes(name);
    const restored = Object.entries(entry.changes).filter((change) => !isPreference(change));
    settings.changes = Object.fromEntries([
      ...restored,
      ...Object.entries(settings.changes).filter(isPreference),
    ]);
  });
  addEventListener("pagehide", ({ persisted }) => {
    if (!hasChanged || persisted) return;
    const parting: Visit = { id, link, changes: settings.changes };
    ifAllowed(() => sessionStorage.setItem(partingKey(), JSON.stringify(parting)));
  });
}
