// `keep-address`: the page's address follows the river. Its history entry also holds the link that was
// opened and the reader's changes apart, so that Reset still leads to the link after a reload or Back.
import { keeperOf } from "./notation.ts";
import { nameSpelt } from "./plain.ts";
import { type Entry, queryOfPage, toQuery } from "./query.ts";
import { type Changes, PREFERENCES, type Settings } from "./store.ts";

/** Safari throws if the address is replaced more than a hundred times in half a minute. */
const WRITE_EVERY_MS = 350;
const KEY = "kawanami";

interface Visit {
  /** When the link was opened, which tells this visit from others in the same tab. */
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

/** The changes that were still waiting to be written when the page was left. */
function takeUnwritten(id: string): Changes | undefined {
  const unwritten = sessionStorage.getItem(id);
  sessionStorage.removeItem(id);
  return unwritten ? JSON.parse(unwritten) : undefined;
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
  const visit = visitInHistory();
  const { id, link } = visit ?? { id: `${KEY} ${Date.now()}`, link: queryOfPage() };
  let timer = 0;
  let isBehind = false;

  function write(): void {
    isBehind = false;
    const address = new URL(location.href);
    address.search = toQuery(
      overAttributes(element, settings, settings.entries()).filter(
        ([name]) => name !== "time" || settings.get("paused"),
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
  const unwritten = ifAllowed(() => takeUnwritten(id));
  if (visit) settings.changes = unwritten ?? visit.changes;
  if (visit && unwritten) write();

  element.addEventListener("change", () => {
    isBehind = true;
    if (!timer) writeInTurn();
  });
  settings.onBeforeLoss = () => {
    write();
    ifAllowed(() => history.pushState(history.state, ""));
    // The new entry is written as soon as the choice has been made.
    clearTimeout(timer);
    timer = 0;
  };
  addEventListener("popstate", () => {
    const changes = visitInHistory()?.changes;
    if (!changes) return;
    const isPreference = ([name]: [string, unknown]): boolean => PREFERENCES.includes(name);
    const restored = Object.entries(changes).filter((change) => !isPreference(change));
    settings.changes = Object.fromEntries([
      ...restored,
      ...Object.entries(settings.changes).filter(isPreference),
    ]);
  });
  addEventListener("pagehide", ({ persisted }) => {
    if (!isBehind || persisted) return;
    ifAllowed(() => sessionStorage.setItem(id, JSON.stringify(settings.changes)));
  });
}
