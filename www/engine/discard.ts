/** Frees an object of the wasm's. One that was in use when the wasm crashed cannot be, and is left. */
export function discard(object: { free(): void }): void {
  try {
    object.free();
  } catch (error) {
    console.warn(error);
  }
}
