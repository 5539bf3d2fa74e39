export type Entry = [name: string, text: string];

/** This page's query. An editor that wrote `&` as `&#38;` has sent the rest of it into the fragment. */
export function queryOfPage(): string {
  const address = (location.search + location.hash).replace(/&#(0*38|x0*26);/gi, "&");
  return address.replace(/#.*/, "").slice(1);
}

/** Commas and semicolons are left as they are, so that `dippers=0,-4;0,4` can be read by eye. */
export const toQuery = (entries: Entry[]): string =>
  String(new URLSearchParams(entries)).replaceAll("%2C", ",").replaceAll("%3B", ";");

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;
