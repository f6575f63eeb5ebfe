// A plain file server on loopback: no rewrite rules, as on the simplest static host.

import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

/**
 * @param {string} directory
 * @param {number} port 0 takes any free one.
 * @returns {Promise<{ url: string, server: import("node:http").Server, close: () => void }>}
 */
export function serve(directory, port = 0) {
  // With `dev` it looks at the disk for each request. It sends FILE.br where that exists.
  const files = sirv(directory, { dev: true, brotli: true, extensions: ["html"] });
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
    if (!pathname.endsWith("/") && statSync(join(directory, pathname), { throwIfNoEntry: false })?.isDirectory()) {
      response.writeHead(301, { location: `${pathname}/${search}` }).end();
      return;
    }
    files(request, response, () => {
      const page = join(directory, "404.html");
      response.writeHead(404, { "content-type": "text/html" }).end(existsSync(page) ? readFileSync(page) : "");
    });
  });
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}/`, server, close });
    });
  });
}
