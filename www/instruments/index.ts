import type { Host } from "../host.ts";

/** Called once an element, when its wasm has loaded and it first needs an instrument or a view's legend. */
export async function mount(_host: Host): Promise<void> {}
