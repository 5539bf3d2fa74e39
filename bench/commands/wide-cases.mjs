// Everything that a reader can ask for, each differing from the defaults in one thing.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { embedCase, mergeQueries, quickCase, readSize } from "../harness/cases.mjs";
import { DIST } from "../harness/paths.mjs";
import { readSettings } from "../harness/settings.mjs";

/** @typedef {import("../harness/cases.mjs").Case} Case */

const SIZES = ["640x360", "1920x1080", "3840x2160"];
const BACKENDS = ["webgpu", "webgl2"];
const RIVER_COUNTS = [1, 6, 24];

/** What a setting needs beside it to have any effect. @type {Record<string, string>} */
const COMPANIONS = { span: "camera=top", "mist-off": "mist=0.6" };

/** Back ends have cases of their own. The others change only the page's text and controls. */
const NOT_VARIED = ["backend", "controls", "lang", "readout-list"];

/** @param {import("../harness/settings.mjs").Setting} setting */
function valuesToTry({ kind, min, max, words = [] }) {
  if (kind === "number") return [String(min), String(max)];
  return kind === "flag" ? ["on", "off"] : words;
}

/** @param {string} sharedQuery */
function settingCases(sharedQuery) {
  return readSettings()
    .filter(({ name }) => !NOT_VARIED.includes(name))
    .flatMap((setting) =>
      valuesToTry(setting)
        .filter((value) => value !== setting.default)
        .map((value) => [`${setting.name}=${value}`, COMPANIONS[setting.name]].filter(Boolean).join("&")),
    )
    .map((query) => quickCase(query, sharedQuery, query));
}

/** @param {string} sharedQuery */
function sizeCases(sharedQuery) {
  return BACKENDS.flatMap((backend) =>
    SIZES.map((size) => ({
      ...embedCase(`backend=${backend}@${size}`, sharedQuery, `backend=${backend}`),
      size: readSize(size),
    })),
  );
}

/**
 * A page of someone else's that holds rivers.
 * @param {string} name
 * @param {URLSearchParams} query
 * @param {string} style Of each river.
 * @param {number} count
 * @returns {Case}
 */
function hostCase(name, query, style, count) {
  const attributes = [...query]
    .map(([key, value]) => `${key}="${value.replaceAll('"', "&quot;")}"`)
    .join(" ");
  const river = `<kawanami-river ${attributes} style="${style}"></kawanami-river>`;
  const body = `<script type="module" src="/dist/kawanami.js"></script>${river.repeat(count)}`;
  return { name, path: "/host.html", body };
}

/**
 * The npm package has no case of its own: it is the module that the element's door loads.
 * @param {string} sharedQuery
 * @returns {Case[]}
 */
function pageCases(sharedQuery) {
  const query = mergeQueries("quality=high", sharedQuery);
  const fillWindow = "width: 100vw; height: 100vh; border: 0";
  const lessonFolder = join(DIST, "lessons");
  const lessons = existsSync(lessonFolder)
    ? readdirSync(lessonFolder, { recursive: true, encoding: "utf8" })
    : [];
  return [
    { name: "door: demo page", path: `/dist/index.html?${query}` },
    {
      name: "door: iframe",
      path: "/host.html",
      body: `<iframe src="/dist/embed.html?${query}" style="${fillWindow}"></iframe>`,
    },
    hostCase("door: element", query, fillWindow, 1),
    { name: "door: offline file", path: `${pathToFileURL(join(DIST, "kawanami-offline.html"))}?${query}` },
    // A translation, named like page.ja.html, holds the same figures.
    ...lessons
      .filter((file) => /^[^.]+\.html$/.test(file) && file !== "index.html")
      .map((file) => ({ name: `lesson: ${file}`, path: `/dist/lessons/${file}` })),
    // Each river is a sixth of the window's width, so that 24 are in sight at once.
    ...RIVER_COUNTS.map((count) =>
      hostCase(
        `rivers: ${count}`,
        mergeQueries(`${query}`, "controls=none"),
        "width: 16.5vw; height: 16.5vh",
        count,
      ),
    ),
  ];
}

/** @param {string} sharedQuery */
export function wideCases(sharedQuery) {
  return [
    embedCase("defaults", sharedQuery),
    ...sizeCases(sharedQuery),
    ...pageCases(sharedQuery),
    ...settingCases(sharedQuery),
  ];
}
