// What src/web exports, as wasm-bindgen describes it. Both wasm files have the same API.
import type * as wasm from "../generated/webgpu.js";
import type { Backend } from "../public.ts";

export type { Governor, Gpu, Notice as RawNotice, Painter, River } from "../generated/webgpu.js";

export type Value = ReturnType<wasm.River["get"]>;

export type Engine = Omit<typeof wasm, "default" | "initSync"> & { backend: Backend };
