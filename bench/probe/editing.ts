// An edit of a river's basin, at the screen's pace.

import { screenFrame, tick } from "./clock.ts";
import { after } from "./intercept.ts";

const SCREEN_FRAME_MS = 1000 / 60;

const memories: WebAssembly.Memory[] = [];
after(WebAssembly, "instantiate", (_, made) => {
  void made.then(
    ({ exports }) => exports?.memory instanceof WebAssembly.Memory && memories.push(exports.memory),
  );
});

export const wasmBytes = (): number => Math.max(...memories.map(({ buffer }) => buffer.byteLength));

/** Runs a task of its own between the page's. The result stops it, and gives its longest wait. */
function watchTasks(): () => number {
  const { port1, port2 } = new MessageChannel();
  let [lastMs, longestMs] = [performance.now(), 0];
  port1.onmessage = () => {
    [lastMs, longestMs] = [performance.now(), Math.max(longestMs, performance.now() - lastMs)];
    port2.postMessage(0);
  };
  port2.postMessage(0);
  return () => {
    port1.close();
    return longestMs;
  };
}

/** Gives a list one text in each frame, and then plays on until the basin is steady. */
export async function edit(list: string, texts: string[]) {
  const river = document.querySelector("kawanami-river") as HTMLElement & { settle(): Promise<void> };
  const startMs = await screenFrame();
  const stopWatching = watchTasks();
  let endMs = startMs;
  for (const text of texts) {
    endMs = await screenFrame();
    Reflect.set(river, list, text);
    tick();
  }
  const [longestTaskMs, letGoMs] = [stopWatching(), performance.now()];
  let settleMs = 0;
  void river.settle().then(() => {
    settleMs = performance.now() - letGoMs;
  });
  while (settleMs === 0) await screenFrame().then(tick);
  return { dropped: Math.round((endMs - startMs) / SCREEN_FRAME_MS) - texts.length, longestTaskMs, settleMs };
}
