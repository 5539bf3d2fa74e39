// What every command needs: the repository's root, and a way to run other programs from it.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");

/**
 * Ends the command with one line that says why.
 * @param {string} reason
 * @returns {never}
 */
export function stop(reason) {
  console.error(`\n${reason}`);
  process.exit(1);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(program, args, stdio) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  return spawnSync(program, args, { cwd: ROOT, stdio, shell, encoding: "utf8", maxBuffer: 1 << 26 });
}

/**
 * Runs a program, and stops if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ capture?: boolean }} options With `capture`, its output is returned and not shown.
 * @returns {string}
 */
export function run(program, args, { capture = false } = {}) {
  const result = spawn(program, args, ["ignore", capture ? "pipe" : "inherit", "inherit"]);
  if (result.error) stop(`Could not run ${program}: ${result.error.message}`);
  if (result.status !== 0) stop(`Failed: ${program} ${args.join(" ")}`);
  return result.stdout ?? "";
}

/**
 * What a program prints, or undefined if it is absent or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function ask(program, args) {
  const result = spawn(program, args, "pipe");
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Runs a script of an installed npm package.
 * @param {string} script Its path under node_modules.
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [join(ROOT, "node_modules", script), ...args]);
}
