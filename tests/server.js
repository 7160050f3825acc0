// A static host for the tests, the benchmarks and the screenshots.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @typedef {{ status?: number, headers?: Record<string, string>, body?: string | Buffer }} Reply */

/**
 * @typedef {object} Host
 * @property {string} url where the folder is, with a closing slash
 * @property {Map<string, Reply>} replies by path under `url`, in place of the folder's files
 * @property {string[]} requests the path of each request so far
 * @property {string[]} misses those that got a 404
 * @property {() => void} close
 */

/** No two hosts have the same origin, so no test finds what another has stored. */
const usedPorts = new Set();

/**
 * Serves a folder on a free loopback port, under `base` alone.
 * @param {string} folder
 * @param {string} [base]
 * @returns {Promise<Host>}
 */
export async function serve(folder, base = "/") {
  /** @type {Pick<Host, "replies" | "requests" | "misses">} */
  const { replies, requests, misses } = { replies: new Map(), requests: [], misses: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const path = pathname.slice(base.length) || "index.html";
    const reply = replies.get(path);
    const body = reply?.body ?? (await readFile(join(folder, path)).catch(() => undefined));
    const status = reply?.status ?? (body !== undefined && pathname.startsWith(base) ? 200 : 404);
    requests.push(pathname);
    if (status === 404) misses.push(pathname);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(status, { "content-type": type, ...reply?.headers });
    response.end(status === 200 ? body : undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  if (usedPorts.has(port)) {
    server.close();
    return serve(folder, base);
  }
  usedPorts.add(port);
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${base}`, replies, requests, misses, close };
}
