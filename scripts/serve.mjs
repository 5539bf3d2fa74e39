// A plain static server on loopback, for `npm start` and the tests.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** @typedef {import("node:http").RequestListener} Handler */

/**
 * @param {string} folder
 * @returns {Handler}
 */
export const filesOf = (folder) => sirv(folder, { dev: true, etag: true });

/**
 * @param {Handler} handler
 * @param {number} port 0 takes any free one.
 * @returns {Promise<{ origin: string, close: () => void }>}
 */
export async function listen(handler, port = 0) {
  const server = createServer({ maxHeaderSize: 1 << 20 }, handler).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${address.port}`,
    close: () => server.close().closeAllConnections(),
  };
}
