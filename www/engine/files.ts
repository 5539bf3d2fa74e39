// The files beside this script. The offline page is built with files-offline.ts in this one's place.
import { WASM_FILES } from "../generated/wasm-files.ts";
import type { Backend } from "../public.ts";

const STALL_MS = 20_000;

export const wasmName = (backend: Backend): string => WASM_FILES[backend].name;

/**
 * In development, Vite 7 and earlier move this script into a cache and leave its files in the package.
 * Next.js gives an `href` that is only a path.
 */
const wasmUrl = (backend: Backend): URL =>
  new URL(WASM_FILES[backend].url().href.replace("/.vite/deps/", "/kawanami/dist/"), document.baseURI);

/** The address of dist/, or undefined where a bundler has renamed our files and left the pages behind. */
export function distFolder(): URL | undefined {
  const url = wasmUrl("webgpu");
  return url.pathname.endsWith(wasmName("webgpu")) ? new URL(".", url) : undefined;
}

/** The wasm's bytes as they arrive. The stream fails if they stall, or are not as many as were built. */
export async function openWasm(
  backend: Backend,
  onProgress: (fraction: number) => void,
): Promise<ReadableStream<Uint8Array> | undefined> {
  const { bytes } = WASM_FILES[backend];
  const stalled = new AbortController();
  let timer = 0;
  const expectMore = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stalled.abort(), STALL_MS);
  };
  expectMore();

  let received = 0;
  const response = await fetch(wasmUrl(backend), { signal: stalled.signal });
  return response.body?.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        expectMore();
        received += chunk.length;
        onProgress(received / bytes);
        stream.enqueue(chunk);
      },
      flush(stream) {
        clearTimeout(timer);
        if (received !== bytes) stream.error(new Error(`${received} of ${bytes} bytes`));
      },
    }),
  );
}
