// What src/web exports, as wasm-bindgen describes it. Both wasm files have the same API.

import type { Backend } from "../public.ts";
import type * as glue from "./webgpu-glue.ts";

export type { Governor, Notice as RawNotice, Painter, Scene } from "../generated/webgpu.js";

export type Value = ReturnType<glue.Scene["get"]>;

export type Engine = Omit<typeof glue, "instantiate"> & { backend: Backend };
