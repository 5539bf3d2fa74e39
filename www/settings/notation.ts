// Settings that write and read another's value, as `frequency` does `period`'s. Any other setting passes
// through unchanged. The relations come from the table, and src/settings/notation.rs has the same arithmetic.
import { settingNamed } from "./table.ts";

/** The setting that keeps this one's value. */
export const keeperOf = (name: string): string => settingNamed(name)?.writes ?? name;

const factorOf = (name: string): number => settingNamed(name)?.factor ?? 1;

function inverted(name: string, value: number): number {
  if (!settingNamed(name)?.inverts) return value;
  const short = Math.round(1e9 / value) / 1e9;
  return Math.abs(short - 1 / value) < 2e-15 ? short : 1 / value;
}

export const toWritten = (name: string, value: number): number => factorOf(name) * inverted(name, value);

export const readFrom = (name: string, written: number): number => inverted(name, written / factorOf(name));
