// Writes www/generated/: what the TypeScript knows of the settings, the wasm files and the languages.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ROOT } from "../shell.mjs";
import { hashedName, importTypeScript } from "./bundle.mjs";

/** @typedef {import("../../www/settings/table.ts").Table} Table */
/** @typedef {import("../../www/settings/setting.ts").Setting} Setting */
/** @typedef {{ backend: string, name: string, bytes: Buffer }} WasmFile */

const GENERATED = join(ROOT, "www", "generated");

/** What pages need to know of a setting, besides its name. */
const PAGE_FIELDS =
  "group kind default unit min max step track words low high most fields name corners writes factor inverts".split(
    " ",
  );

/** English comes first, and stands in for the others. */
export const LANGUAGES = [
  ...new Set(["en", ...readdirSync(join(ROOT, "www", "strings")).map((file) => basename(file, ".ts"))]),
];

/**
 * @param {string} path
 * @param {string[]} lines
 */
function write(path, lines) {
  mkdirSync(dirname(join(GENERATED, path)), { recursive: true });
  writeFileSync(join(GENERATED, path), `${lines.join("\n")}\n`);
}

/** @param {Table} table */
function writeSettings({ settings, presets, textLimitBytes }) {
  // The names are written once, since `controls` lists them all too.
  const names = JSON.stringify(settings.map(({ name }) => name)).slice(1, -1);
  const withoutNulls = settings.map((setting) => ({
    ...setting,
    name: undefined,
    track: setting.track ?? undefined,
    corners: setting.corners ?? undefined,
  }));
  const rows = JSON.stringify(withoutNulls, PAGE_FIELDS).replace(names, "...NAMES");
  write("settings.ts", [
    `import type { Setting } from "../settings/setting.ts";`,
    `export const TEXT_LIMIT_BYTES = ${textLimitBytes};`,
    `const NAMES = [${names}] as const;`,
    `const ROWS: Omit<Setting, "name">[] = ${rows};`,
    `export const SETTINGS: readonly Setting[] = ROWS.map((row, index) => ({ ...row, name: NAMES[index]! }));`,
    `export const PRESETS: Record<string, Record<string, string>> = ${JSON.stringify(presets)};`,
    `export const LANGUAGES: readonly string[] = ${JSON.stringify(LANGUAGES)};`,
  ]);
}

/** @param {Setting} setting */
function typeOf({ kind, words = [], low = [], default: initial }) {
  const word = words.map((text) => JSON.stringify(text)).join(" | ");
  const point = `[${low.map(() => "number").join(", ")}]`;
  const type = {
    number: "number",
    flag: "boolean",
    choice: word,
    list: `(${word})[]`,
    point,
    items: "number[][]",
  }[kind];
  return initial === "" && kind !== "list" && kind !== "items" ? `${type} | undefined` : type;
}

/** @param {Table} table */
function writeProperties({ settings }) {
  // Every HTML element has `lang` already, as a string.
  const members = settings
    .filter(({ name }) => name !== "lang")
    .flatMap((setting) => [
      `  /** ${setting.meaning}${setting.unit ? ` (${setting.unit})` : ""} */`,
      `  get ${setting.property}(): ${typeOf(setting)};`,
      `  set ${setting.property}(value: ${typeOf(setting).replace(" | undefined", "")} | Typed);`,
    ]);
  write("properties.ts", [
    "/** Text as a person would type it, or nothing, which brings the default back. */",
    "type Typed = string | null | undefined;",
    "",
    "export interface SettingProperties {",
    ...members,
    "}",
  ]);
}

/**
 * @param {string} backend
 * @param {string} folder
 * @returns {WasmFile}
 */
function writeEngine(backend, folder) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(folder, name));
  const bytes = read("kawanami_bg.wasm");
  write(`${backend}.js`, [String(read("kawanami.js"))]);
  write(`${backend}.d.ts`, [String(read("kawanami.d.ts"))]);
  return { backend, bytes, name: hashedName(`kawanami-${backend}`, bytes, "wasm") };
}

/**
 * @param {Record<string, string>} folders
 * @returns {WasmFile[]}
 */
function writeEngines(folders) {
  const files = Object.entries(folders).map(([backend, folder]) => writeEngine(backend, folder));
  // Bundlers carry a file along only if its address is written in just this form.
  write("wasm-files.ts", [
    "export const WASM_FILES = {",
    ...files.map(({ backend, name, bytes }) => {
      const url = `new URL("./${name}", import.meta.url)`;
      return `  ${backend}: { name: "${name}", bytes: ${bytes.length}, url: () => ${url} },`;
    }),
    "};",
  ]);
  return files;
}

/** Each export of a language file is a part, which travels with the code that shows it. */
async function writeStrings() {
  const others = LANGUAGES.slice(1);
  const allWords = LANGUAGES.map((language) => readFileSync(join(ROOT, "www", "strings", `${language}.ts`)));
  for (const part of Object.keys(await importTypeScript("www/strings/en.ts"))) {
    for (const language of others) {
      write(`strings/${part}-${language}.ts`, [
        `export { ${part} as default } from "../../strings/${language}.ts";`,
      ]);
    }
    write(`strings/${part}.ts`, [
      `import { Catalogue } from "../../catalogue.ts";`,
      `import { ${part} } from "../../strings/en.ts";`,
      `export default new Catalogue("${hashedName(part, Buffer.concat(allWords), "")}", ${part}, {`,
      ...others.map((language) => `  "${language}": () => import("./${part}-${language}.ts"),`),
      "});",
    ]);
  }
}

/**
 * @param {Table} table
 * @param {Record<string, string>} wasmFolders
 * @returns {Promise<WasmFile[]>}
 */
export async function generate(table, wasmFolders) {
  rmSync(GENERATED, { recursive: true, force: true });
  writeSettings(table);
  writeProperties(table);
  await writeStrings();
  return writeEngines(wasmFolders);
}
