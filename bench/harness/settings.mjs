import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT } from "./paths.mjs";

/**
 * @typedef {object} Setting The fields of Rust's table that the benchmark reads.
 * @property {string} name
 * @property {"number" | "flag" | "choice" | "list" | "point"} kind
 * @property {string} default
 * @property {string} group
 * @property {number} [min]
 * @property {number} [max]
 * @property {object | null} [track]
 * @property {string[]} [words]
 */

/** @returns {Setting[]} */
export const readSettings = () => JSON.parse(readFileSync(join(BUILT, "settings.json"), "utf8")).settings;
