// Everything that a reader can ask for, through each door, on both back ends and at three sizes.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BARE, mergeQueries, readSize } from "../harness/cases.mjs";
import { DIST } from "../harness/paths.mjs";
import { readSettings } from "../harness/settings.mjs";

/**
 * @typedef {import("../harness/cases.mjs").Case} Case
 * @typedef {Case & { screen: string, page: string, scene: string }} WideCase
 */

/** Each back end at each size. */
export const SCREENS = ["webgpu", "webgl2"].flatMap((backend) =>
  ["640x360", "1920x1080", "3840x2160"].map((size) => ({
    name: `${backend} ${size}`,
    size: readSize(size),
    backend,
  })),
);
export const DEFAULTS = "defaults";
const FILL_WINDOW = "width: 100vw; height: 100vh; border: 0";
const RIVER_COUNTS = [1, 6, 24];

/** What a setting needs beside it to have any effect. @type {Record<string, string>} */
const COMPANIONS = { span: "camera=top", "mist-off": "mist=0.6" };

/** Back ends are crossed with everything. The others change only the page's text and controls. */
const NOT_VARIED = ["backend", "controls", "lang", "readout-list"];

/** @param {import("../harness/settings.mjs").Setting} setting */
function valuesToTry({ kind, min, max, words = [] }) {
  if (kind === "number") return [String(min), String(max)];
  return kind === "flag" ? ["on", "off"] : words;
}

/** Queries that each differ from the defaults in one thing. */
function scenes() {
  return readSettings()
    .filter(({ name }) => !NOT_VARIED.includes(name))
    .flatMap((setting) =>
      valuesToTry(setting)
        .filter((value) => value !== setting.default)
        .map((value) => [`${setting.name}=${value}`, COMPANIONS[setting.name]].filter(Boolean).join("&")),
    );
}

/**
 * A page of someone else's that holds rivers.
 * @param {string} query
 * @param {string} style Of each river.
 */
function hostPage(query, style, count = 1) {
  const attributes = [...new URLSearchParams(query)]
    .map(([key, value]) => `${key}="${value.replaceAll('"', "&quot;")}"`)
    .join(" ");
  const river = `<kawanami-river ${attributes} style="${style}"></kawanami-river>`;
  const body = `<script type="module" src="/dist/kawanami.js"></script>${river.repeat(count)}`;
  return { path: "/host.html", body };
}

/**
 * The npm package has no entry of its own: it is the module that the element's door loads.
 * @type {Record<string, (query: string) => Pick<Case, "path" | "body">>}
 */
export const DOORS = {
  element: (query) => hostPage(query, FILL_WINDOW),
  iframe: (query) => ({
    path: "/host.html",
    body: `<iframe src="/dist/embed.html?${query}" style="${FILL_WINDOW}"></iframe>`,
  }),
  "demo page": (query) => ({ path: `/dist/index.html?${query}` }),
  "offline file": (query) => ({ path: `${pathToFileURL(join(DIST, "kawanami-offline.html"))}?${query}` }),
};

/** @param {string} sharedQuery */
function otherPages(sharedQuery) {
  const query = String(mergeQueries(BARE, sharedQuery));
  return [
    // A translation, named like page.ja.html, holds the same figures.
    ...readdirSync(join(DIST, "lessons"))
      .filter((file) => /^[^.]+\.html$/.test(file) && file !== "index.html")
      .map((file) => ({ page: `lesson ${file}`, path: `/dist/lessons/${file}` })),
    // Each river is a sixth of the window's width, so that 24 are in sight at once.
    ...RIVER_COUNTS.map((count) => ({
      page: `rivers: ${count}`,
      ...hostPage(query, "width: 16.5vw; height: 16.5vh", count),
    })),
  ];
}

/**
 * @param {string} sharedQuery
 * @returns {WideCase[]}
 */
export function wideCases(sharedQuery) {
  const throughDoors = Object.entries(DOORS).flatMap(([page, open]) =>
    ["", ...scenes()].map((scene) => {
      // The first case times start-up, so it has the controls that readers get.
      const query = String(mergeQueries(BARE, sharedQuery, scene || "controls=basic"));
      return { page, scene: scene || DEFAULTS, query, ...open(query) };
    }),
  );
  const pages = otherPages(sharedQuery).map((page) => ({ ...page, scene: DEFAULTS }));
  return SCREENS.flatMap(({ name: screen, ...conditions }) =>
    [...throughDoors, ...pages].map((one) => {
      const sharesPage = `${screen} ${one.page}`;
      return { ...one, ...conditions, screen, sharesPage, name: `${sharesPage} ${one.scene}` };
    }),
  );
}
