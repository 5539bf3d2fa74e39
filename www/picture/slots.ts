// Decides which of a page's rivers hold a surface. The others show a still picture.
import type { Backend } from "../public.ts";

/** Each surface holds tens of megabytes, so those out of sight give theirs up beyond this many. */
const COMFORTABLE = 6;

export interface SlotHolder {
  readonly isInSight: boolean;
  /** Keeps a still picture, and releases the surface and the slot. */
  giveWay(): void;
}

/** The least recently used comes first. */
const holders = new Set<SlotHolder>();
/** A desktop browser keeps 16 WebGL contexts, and the page may want some of its own. */
let mostContexts = 12;
let queue: Promise<unknown> = Promise.resolve();
let startsUnderWay = 0;

function nextToGiveWay(backend: Backend): SlotHolder | undefined {
  const all = [...holders];
  const unseen = all.length >= COMFORTABLE ? all.find(({ isInSight }) => !isInSight) : undefined;
  return unseen ?? (backend === "webgl2" && all.length >= mostContexts ? all[0] : undefined);
}

/** Whether one more river can run without stopping another in sight. During a start, a free slot is spoken for. */
export const hasRoom = (backend: Backend): boolean =>
  startsUnderWay === 0 && !nextToGiveWay(backend)?.isInSight;

export function makeRoom(backend: Backend): void {
  for (let holder = nextToGiveWay(backend); holder; holder = nextToGiveWay(backend)) holder.giveWay();
}

/** This browser has turned out to keep fewer. Chrome on Android keeps 8. */
export function limitContexts(count: number): void {
  mostContexts = Math.min(mostContexts, count);
}

/** Takes a slot, or renews the claim to one. */
export function claimSlot(holder: SlotHolder): void {
  holders.delete(holder);
  holders.add(holder);
}

export function releaseSlot(holder: SlotHolder): void {
  holders.delete(holder);
}

/** Runs one river's start after another's has ended, so that each has drawn before it can lose its slot. */
export function inTurn<Result>(start: () => Promise<Result>): Promise<Result> {
  startsUnderWay++;
  const turn = queue.then(start).finally(() => startsUnderWay--);
  queue = turn.catch(() => {});
  return turn;
}
