import { detail } from "./detail.ts";
import type { Lesson } from "./lesson.ts";
import { mist } from "./mist.ts";
import { reflection } from "./reflection.ts";
import { waveSpeed } from "./wave-speed.ts";

/** By the name of each one's page, in the order of the index. */
export const LESSONS: Record<string, Lesson> = { "wave-speed": waveSpeed, reflection, detail, mist };
