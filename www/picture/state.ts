// How far a picture is on its way to a surface that it can draw on. lifecycle.ts makes each move.
//
//   unloaded ──► loading ──► idle ──► opening ──► checking ──► running
//                   │          ▲                                  │
//                   ▼          └──────────── displaced ◄──────────┘
//                failed
//
// A picture that nobody sees gives up its surface straight to `idle`. One whose device is refused or lost
// goes back to `loading`, or to `failed` if no back end is left. A restart leads from any state to `loading`.
import type { Engine } from "../engine/api.ts";
import type { Failure } from "../engine/failure.ts";
import type { Surface } from "./devices.ts";

export type State =
  /** Nobody has asked for it yet. */
  | { name: "unloaded" }
  /** A back end is being chosen, and its wasm fetched. */
  | { name: "loading" }
  /** It needs no surface: it is out of sight, or its still is up to date. */
  | { name: "idle"; engine: Engine }
  /** It waits for its turn, a device and its pipelines. */
  | { name: "opening"; engine: Engine }
  /** The device may yet refuse its first frame. */
  | { name: "checking"; engine: Engine; surface: Surface }
  | { name: "running"; engine: Engine; surface: Surface }
  /** A river of this page, or of another frame, took its surface while it was in sight. It does not take one back unasked. */
  | { name: "displaced"; engine: Engine; by: "page" | "frame" }
  | { name: "failed"; failure: Failure };
