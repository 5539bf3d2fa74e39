// Numbers with their units, in the reader's language.

const INTL_UNITS: Record<string, string> = {
  m: "meter",
  s: "second",
  "m/s": "meter-per-second",
  "°": "degree",
  h: "hour",
};

/** Making a formatter takes far longer than using one. */
const formatters = new Map<string, Intl.NumberFormat>();

export function format(language: string, value: number, options: Intl.NumberFormatOptions): string {
  const key = language + JSON.stringify(options);
  const formatter = formatters.get(key) ?? new Intl.NumberFormat(language, options);
  formatters.set(key, formatter);
  return formatter.format(value);
}

export const withSymbol = (number: string, unit: string): string =>
  /^[a-z]/i.test(unit) ? `${number} ${unit}` : number + unit;

/** A value as it was set: "0.06 m". */
export const formatValue = (language: string, value: number, unit = ""): string =>
  withSymbol(format(language, value, { maximumFractionDigits: 3, useGrouping: false }), unit);

/** A value that was worked out, to three figures: "3.06 m". */
export const formatMeasure = (language: string, value: number, unit: string): string =>
  withSymbol(format(language, value, { minimumSignificantDigits: 3, maximumSignificantDigits: 3 }), unit);

/** For a screen reader: "0.06 meters". */
export function formatSpoken(language: string, value: number, unit = ""): string {
  if (!INTL_UNITS[unit]) return formatValue(language, value, unit);
  return format(language, value, { style: "unit", unit: INTL_UNITS[unit], unitDisplay: "long" });
}
