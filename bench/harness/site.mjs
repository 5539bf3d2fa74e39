// Serves dist/ and the peers on loopback, from memory and already gzipped, so that neither the
// disk nor the compressor is timed.

import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { BUILT, DIST } from "./paths.mjs";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Isolation sharpens performance.now() from 100 µs to 5 µs. */
const HEADERS = {
  "content-encoding": "gzip",
  "cross-origin-embedder-policy": "require-corp",
  "cross-origin-opener-policy": "same-origin",
};

const PAGE_START = `<!doctype html><html lang="en"><link rel="icon" href="data:,">
<style>body { margin: 0; display: flex; flex-wrap: wrap; overflow: hidden }</style><body>`;

/** @param {Buffer | string} content */
const compress = (content) => promisify(gzip)(content, { level: 9 });

export async function serveSite() {
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  const folders = Object.entries({ dist: DIST, peers: join(BUILT, "peers") });
  for (const [name, folder] of folders.filter(([, folder]) => existsSync(folder))) {
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
    await Promise.all(
      paths
        .filter((path) => statSync(join(folder, path)).isFile())
        .map(async (path) => {
          files.set(
            `/${name}/${path.replaceAll("\\", "/")}`,
            await compress(readFileSync(join(folder, path))),
          );
        }),
    );
  }

  const server = createServer((request, response) => {
    const [path] = (request.url ?? "").split("?");
    const body = files.get(path);
    const type = MEDIA_TYPES[extname(path)] ?? "application/octet-stream";
    if (body) response.writeHead(200, { ...HEADERS, "content-type": type }).end(body);
    else response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;

  return {
    close: () => server.close(),
    /**
     * The address of a case. One that brings its own markup is first published at its path.
     * @param {import("./cases.mjs").Case} testCase
     */
    async addressOf({ path, body }) {
      const address = new URL(path, origin);
      if (body) files.set(address.pathname, await compress(PAGE_START + body));
      return address.href;
    },
  };
}
