// Chooses a back end and loads its wasm, once for all the rivers of a page.
import type { Backend } from "../public.ts";
import { withRetry } from "../retry.ts";
import type { Engine } from "./api.ts";
import { Failure } from "./failure.ts";
import { openWasm, wasmName } from "./files.ts";
import * as webgpuGlue from "./webgpu-glue.ts";

type OnProgress = (fraction: number) => void;

const engines = new Map<Backend, Promise<Engine>>();
const watchers = new Set<OnProgress>();
let adapter: Promise<GPUAdapter | null> | undefined;

/** The adapter is asked for first, since a machine without one has no use for that wasm. */
export async function bestBackend(): Promise<Backend> {
  adapter ??= navigator.gpu?.requestAdapter().catch(() => null);
  return (await adapter) ? "webgpu" : "webgl2";
}

/** Whether the page may compile any wasm at all: here, the empty module. */
function mayCompile(): Promise<unknown> {
  return WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).catch(() => false);
}

async function instantiate(backend: Backend): Promise<Engine> {
  const report: OnProgress = (fraction) => {
    for (const watcher of watchers) watcher(fraction);
  };
  // Our own response has the right MIME type, whatever the server's had.
  const headers = { "Content-Type": "application/wasm" };
  const compiling = openWasm(backend, report).then((bytes) =>
    WebAssembly.compileStreaming(new Response(bytes, { headers })),
  );
  try {
    // The usual back end's glue is part of this script, where it weighs less.
    const fetching = backend === "webgpu" ? webgpuGlue : import("./webgl2-glue.ts");
    const [glue, module] = await Promise.all([fetching, compiling]);
    await glue.instantiate({ module_or_path: module });
    return { ...glue, backend };
  } catch (error) {
    throw new Failure((await mayCompile()) ? "download" : "policy", wasmName(backend), error);
  }
}

export async function loadEngine(backend: Backend, onProgress: OnProgress): Promise<Engine> {
  if (!globalThis.WebAssembly) throw new Failure("noWasm");
  const engine = engines.get(backend) ?? withRetry(() => instantiate(backend));
  engines.set(backend, engine);
  watchers.add(onProgress);
  try {
    return await engine;
  } catch (failure) {
    engines.delete(backend);
    throw failure;
  } finally {
    watchers.delete(onProgress);
  }
}
