// Servers that are programs of their own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { listen } from "../../../scripts/serve.mjs";
import { expect } from "../support/index.js";

/** Runs a program on a free port of loopback, once it answers at `path`. `argsFor(port)` gives its arguments. */
export async function startServer(program, argsFor, { path = "/", ...options } = {}) {
  const { origin, close } = await listen(() => {});
  close();
  const child = spawn(program, argsFor(new URL(origin).port), options);
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  async function stop() {
    child.kill();
    await exited;
  }
  try {
    await expect(() => fetch(origin + path)).toPass({ timeout: 90_000 });
  } catch (cause) {
    await stop();
    throw new Error(`${program} did not answer.\n${output}`, { cause });
  }
  return { origin, stop };
}
