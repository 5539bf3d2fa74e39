// files.ts for the offline page, which carries each wasm inside itself, gzipped and in base64.
import type { Backend } from "../public.ts";

export const wasmName = (): string => "kawanami-offline.html";

export const distFolder = (): undefined => undefined;

export async function openWasm(backend: Backend): Promise<ReadableStream<Uint8Array>> {
  const binary = atob(document.getElementById(`wasm-${backend}`)?.textContent ?? "");
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}
