export type Cause = "download" | "policy" | "noWasm" | "noWebgpu" | "noGraphics" | "noFloats" | "lost";

/** Why there is no picture. The strings have a message for each cause. */
export class Failure extends Error {
  constructor(
    readonly reason: Cause,
    readonly file = "",
    cause?: unknown,
  ) {
    super(reason, { cause });
  }
}
