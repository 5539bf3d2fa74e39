// Undo and Redo. It watches the reader's changes, so it also takes back a scene, Reset or typed text.
import { EVENTS } from "../settings/events.ts";
import { keeperOf } from "../settings/notation.ts";
import { type Changes, PREFERENCES, type Settings } from "../settings/store.ts";
import { namesInGroup } from "../settings/table.ts";
import { KINDS } from "./things.ts";

const MOST_STEPS = 200;
const NEVER_UNDONE = [...PREFERENCES, ...EVENTS, "time", "paused", "instruments"];
/** A change to one of these makes a step. Others are taken back only with a step that they were part of. */
const WATCHED = namesInGroup("basin");

export type Way = "undo" | "redo";

/** What the reader had given for some settings. */
interface Step {
  names: string[];
  changes: Changes;
}

const only = (names: string[], changes: Changes): Changes =>
  Object.fromEntries(Object.entries(changes).filter(([name]) => names.includes(keeperOf(name))));

function namesThatDiffer(before: Changes, after: Changes): string[] {
  const differing = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  return [...new Set(differing.map(keeperOf))].filter((name) => !NEVER_UNDONE.includes(name));
}

export class History {
  readonly #settings: Settings;
  readonly #steps: Record<Way, Step[]> = { undo: [], redo: [] };
  #noted: Changes;
  #isHeld = false;
  #isLossDue = false;
  /** The setting whose slider made the last step. Its further moves are the same step. */
  #sliding: string | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#noted = settings.changes;
    settings.onBeforeLoss(() => {
      this.note();
      this.#isLossDue = true;
    });
  }

  canTravel(way: Way): boolean {
    return this.#steps[way].length > 0;
  }

  /** Call it after any change. */
  note(): void {
    if (this.#isHeld) return;
    const [before, isLoss] = [this.#noted, this.#isLossDue];
    [this.#noted, this.#isLossDue] = [this.#settings.changes, false];
    const names = namesThatDiffer(before, this.#noted);
    if (!names.some((name) => isLoss || WATCHED.includes(name))) return;

    const { undo, redo } = this.#steps;
    const isSlide = names.length === 1 && !isLoss && !KINDS.some((kind) => names.includes(kind));
    if (!isSlide || this.#sliding !== names[0]) undo.push({ names, changes: only(names, before) });
    this.#sliding = isSlide ? names[0] : undefined;
    undo.splice(0, undo.length - MOST_STEPS);
    redo.length = 0;
  }

  /** All that happens until `release`, such as a drag, is one step. */
  hold(): void {
    this.note();
    this.#isHeld = true;
  }

  release(): void {
    this.#isHeld = false;
    this.note();
  }

  travel(way: Way): void {
    this.release();
    const step = this.#steps[way].pop();
    if (!step) return;
    this.#steps[way === "undo" ? "redo" : "undo"].push({
      names: step.names,
      changes: only(step.names, this.#noted),
    });
    this.#settings.replaceChanges([...step.names, "bursts"], step.changes);
    [this.#noted, this.#sliding] = [this.#settings.changes, undefined];
  }
}
