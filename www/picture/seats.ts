// Decides which of a page's rivers hold a surface. The others show a still picture.
import type { Backend } from "../public.ts";

/** Each surface holds tens of megabytes, so those out of sight give theirs up beyond this many. */
const COMFORTABLE = 6;

export interface Sitter {
  readonly isInSight: boolean;
  /** Keeps a still picture, releases the surface and leaves the seat. */
  standUp(): void;
}

/** In order of last use. */
const seated = new Set<Sitter>();
/** A desktop browser keeps 16 WebGL contexts, and the page may want some of its own. */
let mostContexts = 12;
let queue: Promise<unknown> = Promise.resolve();
let startsUnderWay = 0;

function mustStandUp(backend: Backend): Sitter | undefined {
  const all = [...seated];
  const unseen = all.length >= COMFORTABLE ? all.find(({ isInSight }) => !isInSight) : undefined;
  return unseen ?? (backend === "webgl2" && all.length >= mostContexts ? all[0] : undefined);
}

/** Whether one more river can run without stopping another in sight. During a start, an empty seat is spoken for. */
export const hasRoom = (backend: Backend): boolean =>
  startsUnderWay === 0 && !mustStandUp(backend)?.isInSight;

export function makeRoom(backend: Backend): void {
  for (let sitter = mustStandUp(backend); sitter; sitter = mustStandUp(backend)) sitter.standUp();
}

/** This browser has turned out to keep fewer. Chrome on Android keeps 8. */
export function limitContexts(count: number): void {
  mostContexts = Math.min(mostContexts, count);
}

/** Takes a seat, or renews the claim to one. */
export function sit(sitter: Sitter): void {
  seated.delete(sitter);
  seated.add(sitter);
}

export function leave(sitter: Sitter): void {
  seated.delete(sitter);
}

/** Runs one river's start after another's has ended, so that each has drawn before it can lose its seat. */
export function inTurn<Result>(start: () => Promise<Result>): Promise<Result> {
  startsUnderWay++;
  const turn = queue.then(start).finally(() => startsUnderWay--);
  queue = turn.catch(() => {});
  return turn;
}
