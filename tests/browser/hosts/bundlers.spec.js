// The package under bundlers that treat `new URL(…, import.meta.url)` otherwise than Vite does.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BACKENDS, test } from "../support/index.js";
import { startServer } from "./programs.js";
import { createApp, expectLazyParts, LAZY_PARTS, PACKAGES, withServer } from "./projects.js";

const NEXT = join(PACKAGES, "next/dist/bin/next");
const NEXT_APP = {
  // The river needs no configuration. This keeps Next from looking up advisories on the network.
  "next.config.js": "export default { experimental: { agentUpgrade: false } };",
  "app/layout.jsx": `export default ({ children }) => (
    <html lang="en"><head><link rel="icon" href="data:," /></head><body>{children}</body></html>
  );`,
  // Below the root, so that an address which is wrongly taken as relative to the page leads nowhere.
  "app/course/waves/page.jsx": `"use client";
    import "kawanami";
    export default function Waves() {
      return <kawanami-river ${LAZY_PARTS} />;
    }`,
};

for (const [bundler, command] of [
  ["turbopack", "start"],
  ["webpack", "start"],
  ["turbopack", "dev"],
]) {
  test(`Next.js with ${bundler}, under \`next ${command}\``, async ({ newPage, site }) => {
    const cwd = createApp(NEXT_APP, ["next", "react", "react-dom"]);
    // `next dev` asks the registry for its newest version, so it is given one on loopback.
    const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", npm_config_registry: site };
    const options = { cwd, env, stdio: "pipe" };
    if (command === "start") execFileSync(process.execPath, [NEXT, "build", `--${bundler}`], options);
    const argsFor = (port) => [NEXT, command, "--hostname", "127.0.0.1", "--port", port];
    const { origin, stop } = await startServer(process.execPath, argsFor, options);
    try {
      for (const backend of BACKENDS) await expectLazyParts(newPage, backend, `${origin}/course/waves`);
    } finally {
      await stop();
    }
  });
}

test("esbuild, with the wasm files copied beside the bundle", async ({ newPage }) => {
  const folder = createApp({
    "main.js": 'import "kawanami";',
    "index.html": `<!doctype html><link rel="icon" href="data:,">
      <script type="module" src="out/main.js"></script><kawanami-river ${LAZY_PARTS}></kawanami-river>`,
  });
  // esbuild main.js --bundle --format=esm --outdir=out
  await build({
    absWorkingDir: folder,
    entryPoints: ["main.js"],
    bundle: true,
    format: "esm",
    outdir: "out",
  });
  // cp node_modules/kawanami/dist/*.wasm out/
  const dist = join(folder, "node_modules/kawanami/dist");
  for (const name of readdirSync(dist).filter((name) => name.endsWith(".wasm"))) {
    cpSync(join(dist, name), join(folder, "out", name));
  }
  await withServer(folder, async (origin) => {
    for (const backend of BACKENDS) await expectLazyParts(newPage, backend, origin);
  });
});
