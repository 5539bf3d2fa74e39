// A figure that has never been in sight has no picture, and the browser's own Print does not wait for
// one. So each is drawn once while the reader is reading, and the page's Print button draws any that are left.
import type { KawanamiRiver } from "../public.ts";
import { sleep } from "../sleep.ts";

const IDLE_MS = 2000;
const ACTIVITY = ["pointerdown", "pointermove", "keydown", "scroll", "input"];

async function draw(river: KawanamiRiver): Promise<void> {
  try {
    await river.ready;
    const picture = await createImageBitmap(await river.capture());
    river.style.setProperty("--printed-shape", `${picture.width} / ${picture.height}`);
    picture.close();
  } catch {
    // It prints its own message and its values in place of a picture.
  }
}

async function drawWhenIdle(rivers: KawanamiRiver[]): Promise<void> {
  let activeAtMs = performance.now();
  const done = new AbortController();
  const note = (): void => {
    activeAtMs = performance.now();
  };
  for (const type of ACTIVITY)
    addEventListener(type, note, { capture: true, passive: true, signal: done.signal });
  for (const river of rivers) {
    while (performance.now() - activeAtMs < IDLE_MS) await sleep(IDLE_MS / 4);
    await draw(river);
  }
  done.abort();
}

async function print(rivers: KawanamiRiver[], button: HTMLElement, progress: Element): Promise<void> {
  if (button.getAttribute("aria-disabled") === "true") return;
  button.setAttribute("aria-disabled", "true");
  for (const [index, river] of rivers.entries()) {
    progress.textContent = `${button.dataset.busy} ${index + 1}/${rivers.length}`;
    await draw(river);
  }
  progress.textContent = "";
  button.setAttribute("aria-disabled", "false");
  window.print();
}

/** `element` settles when the element's script has run, or has failed to. */
export function connectPrinting(element: Promise<void>): void {
  const rivers = [...document.querySelectorAll("kawanami-river")];
  const [button, progress] = [document.getElementById("print"), document.getElementById("progress")];
  if (!button || !progress) return;
  const loaded = Promise.allSettled([element]);
  button.addEventListener("click", () => loaded.then(() => print(rivers, button, progress)));
  loaded.then(() => drawWhenIdle(rivers));
}
