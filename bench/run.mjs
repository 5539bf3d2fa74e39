import { join } from "node:path";
import { parseArgs } from "node:util";
import { basin } from "./commands/basin.mjs";
import { passes } from "./commands/passes.mjs";
import { race } from "./commands/race.mjs";
import { shots } from "./commands/shots.mjs";
import { wide } from "./commands/wide.mjs";
import { zones } from "./commands/zones.mjs";
import { readSize } from "./harness/cases.mjs";
import { BENCH } from "./harness/paths.mjs";
import { prepare } from "./harness/prepare.mjs";
import { publish } from "./harness/report.mjs";
import { startSession } from "./harness/session.mjs";

const USAGE = `Usage: npm run bench -- [command] [options]

  race             Kawanami against the peers, and each target (the default)
  passes QUERY...  GPU time of each pass. A query may end in a size: camera=tour@640x360
  wide             every setting through every door, and every page and drag, on both back ends at three sizes
  basin            frames dropped while a wall is dragged, and the wait for a steady pattern
  zones            what switching models gains, on meshes of a thousand to a million triangles
  shots QUERY...   screenshots
  prepare          install, build and bundle, and measure nothing

  --prepared       use dist/ and bench/built/ as they are: needs no npm, cargo or network
  --skip-build     prepare all else, but leave dist/ as it is
  --only REGEX     measure only the cases whose names match
  --frames N       frames to time in each case and round; for shots, frames to wait
  --warm-up N      frames to run first (60; for wide, 16)
  --rounds N       turns that each case takes in race and basin (3)
  --size WxH       of the window (1920x1080); wide has its own
  --with QUERY     settings for every case but the race's
  --out FOLDER     save the tables, JSON, chart and screenshots there`;

/** @type {Record<string, { run: typeof race, frames: number, warmUp?: number, takesQueries?: boolean, out?: string }>} */
const COMMANDS = {
  race: { run: race, frames: 100 },
  passes: { run: passes, frames: 60, takesQueries: true },
  wide: { run: wide, frames: 24, warmUp: 16 },
  basin: { run: basin, frames: 60 },
  zones: { run: zones, frames: 40 },
  shots: { run: shots, frames: 1, takesQueries: true, out: join(BENCH, "out") },
};

/**
 * @param {string} option
 * @param {string} text
 * @param {number} least
 */
function readCount(option, text, least) {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${option} takes a whole number from ${least} up, not "${text}"`);
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: "boolean", short: "h" },
      prepared: { type: "boolean" },
      "skip-build": { type: "boolean" },
      only: { type: "string", default: "" },
      frames: { type: "string" },
      "warm-up": { type: "string" },
      rounds: { type: "string", default: "3" },
      size: { type: "string", default: "1920x1080" },
      with: { type: "string", default: "" },
      out: { type: "string" },
    },
  });
  const [name = "race", ...queries] = positionals;
  const preparation = { buildDist: !values["skip-build"] };
  if (values.help) return console.log(USAGE);
  if (name === "prepare") return prepare(preparation);

  const command = COMMANDS[name];
  if (!command) throw new Error(`There is no command "${name}".\n\n${USAGE}`);
  if (queries.length > 0 && !command.takesQueries)
    throw new Error(`${name} takes no queries. Pick cases with --only.`);
  if (values.with && name === "race")
    throw new Error("The race's settings are fixed. Use --with with passes or wide.");
  const options = {
    size: readSize(values.size),
    frames: readCount("frames", values.frames ?? String(command.frames), 1),
    warmUpFrames: readCount("warm-up", values["warm-up"] ?? String(command.warmUp ?? 60), 0),
    rounds: readCount("rounds", values.rounds, 1),
    only: new RegExp(values.only, "i"),
    sharedQuery: values.with,
    queries: queries.length > 0 ? queries : [""],
    out: values.out ?? command.out,
  };

  if (!values.prepared) await prepare(preparation);
  const session = await startSession(options);
  try {
    publish(name, session, await command.run(session));
  } finally {
    await session.close();
  }
  if (session.failures.length > 0) process.exitCode = 1;
}

await main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
