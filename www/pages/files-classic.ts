// engine/files.ts for kawanami-classic.js, which carries each wasm inside itself, gzipped and in base64.
import type { Backend } from "../public.ts";

/** The build writes it in. */
declare const PACKED_WASM: Record<Backend, string>;

export const wasmName = (): string => "kawanami-classic.js";

export const distFolder = (): undefined => undefined;

export async function openWasm(backend: Backend): Promise<ReadableStream<Uint8Array>> {
  const bytes = Uint8Array.from(atob(PACKED_WASM[backend]), (character) => character.charCodeAt(0));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}
