// What src/web exports, as wasm-bindgen describes it. Both wasm files have the same API.

import type { Backend } from "../public.ts";
import type * as glue from "./webgpu-glue.ts";

export type { Governor, Gpu, Notice as RawNotice, Painter, River } from "../generated/webgpu.js";

export type Value = ReturnType<glue.River["get"]>;

/** Compiles the pipelines that `announce` asks for, side by side. It resolves when they are ready. */
export type CompileAhead = (announce: () => void) => Promise<unknown>;

export type Engine = typeof glue & { backend: Backend };
