/**
 * @typedef {{ width: number, height: number }} Size
 *
 * @typedef {object} Case A page to measure.
 * @property {string} name
 * @property {string} path On the benchmark's site, or a file: address.
 * @property {string} [body] The page's markup, where it is not a file of dist/.
 * @property {string} [query] The settings of its river.
 * @property {string} [sharesPage] Neighbours with the same word here and the same size take turns in one
 *   page, by setting its river to their query. That is quick, but only the first has a start-up to time.
 * @property {string} [backend] The one that it must draw with. For WebGL2, the browser seems to lack WebGPU.
 * @property {Size} [size] Of the window, where it is not the run's.
 */

/**
 * Joins queries. Where two set the same thing, the later wins.
 * @param {string[]} queries
 */
export function mergeQueries(...queries) {
  return new URLSearchParams(Object.fromEntries(queries.flatMap((query) => [...new URLSearchParams(query)])));
}

/** The bare picture. Quality is high, because `auto` would change the work while it is being timed. */
export const BARE = "quality=high&controls=none";

/**
 * @param {string} name
 * @param {string[]} queries
 * @returns {Case}
 */
export function embedCase(name, ...queries) {
  const query = String(mergeQueries(BARE, ...queries));
  return { name, query, path: `/dist/embed.html?${query}` };
}

/**
 * The same, where start-up is not the question.
 * @type {typeof embedCase}
 */
export function quickCase(name, ...queries) {
  return { ...embedCase(name, ...queries), sharesPage: mergeQueries(...queries).get("backend") ?? "auto" };
}

/**
 * @param {string} text Such as 1920x1080.
 * @returns {Size}
 */
export function readSize(text) {
  const match = /^([1-9]\d*)[x×]([1-9]\d*)$/i.exec(text.trim());
  if (!match) throw new Error(`A size is written like 1920x1080, not "${text}"`);
  return { width: Number(match[1]), height: Number(match[2]) };
}

/**
 * A query typed on the command line. It may end in a size of its own: camera=tour@640x360.
 * @param {string} text
 * @param {string} sharedQuery
 * @returns {Case}
 */
export function typedCase(text, sharedQuery) {
  const [query, size] = text.split("@");
  return { ...quickCase(text || "defaults", sharedQuery, query), size: size ? readSize(size) : undefined };
}
