// A static file server on loopback. It is plain JavaScript because the tests import it too.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join, resolve, sep } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder at `url`, which ends in a slash. Port 0 means any that is free. With
 * `serverFirst`, the page uses the files that it keeps only once this server has gone.
 *
 * @param {string} folder
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serve(folder, port = 0, { serverFirst = false } = {}) {
  const root = resolve(folder);
  const server = createServer(async (request, response) => {
    try {
      const path = locate(root, request.url ?? "/");
      const file = await readFile(path);
      const isSet = serverFirst && basename(path) === "service-worker.js";
      const body = isSet ? `self.serverFirst = true;${file}` : file;
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * @param {string} root
 * @param {string} url
 */
function locate(root, url) {
  const name = decodeURIComponent(new URL(url, "http://127.0.0.1").pathname);
  const path = join(root, name.endsWith("/") ? `${name}index.html` : name);
  if (!path.startsWith(root + sep)) throw new Error("outside the folder");
  return path;
}
