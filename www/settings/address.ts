// `keep-address`: the page's address follows the river. Its history entry also holds the link that was
// opened and the reader's changes apart, so that Reset still leads to the link after a reload or Back.
import { queryOfPage, toQuery } from "./query.ts";
import type { Changes, Settings } from "./store.ts";

/** Safari throws if the address is replaced more than a hundred times in half a minute. */
const WRITE_EVERY_MS = 350;
const KEY = "kawanami";

interface Visit {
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
function takeUnwritten(): Changes | undefined {
  const unwritten = sessionStorage.getItem(KEY + location.href);
  sessionStorage.removeItem(KEY + location.href);
  return unwritten ? JSON.parse(unwritten) : undefined;
}

export function keepAddress(element: HTMLElement, settings: Settings): void {
  const visit = visitInHistory();
  const link = visit?.link ?? queryOfPage();
  let timer = 0;
  let isBehind = false;

  function write(): void {
    isBehind = false;
    const address = new URL(location.href);
    address.search = toQuery(
      settings.entries().filter(([name]) => name !== "time" || settings.get("paused")),
    );
    address.hash = "";
    const state = { ...history.state, [KEY]: { link, changes: settings.changes } };
    ifAllowed(() => history.replaceState(state, "", address));
  }

  function writeInTurn(): void {
    timer = 0;
    if (!isBehind) return;
    timer = window.setTimeout(writeInTurn, WRITE_EVERY_MS);
    write();
  }

  settings.readQuery(link);
  const unwritten = ifAllowed(takeUnwritten);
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
    if (changes) settings.changes = changes;
  });
  addEventListener("pagehide", ({ persisted }) => {
    if (!isBehind || persisted) return;
    ifAllowed(() => sessionStorage.setItem(KEY + location.href, JSON.stringify(settings.changes)));
  });
}
