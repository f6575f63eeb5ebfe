// A plain file server on loopback: no rewrite rules, as on the simplest static host.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

/** A link of Life's may come in the path, when a chat app has encoded its `#`. */
const LONGEST_REQUEST = 2 << 20;

/**
 * The `404.html` that is nearest to a path, so that a site under a base path has its own.
 * @param {string} directory @param {string} path
 */
function notFoundPage(directory, path) {
  let [folder, page] = [directory, ""];
  for (const name of path.split("/")) {
    folder = join(folder, name);
    if (!existsSync(folder)) break;
    if (existsSync(join(folder, "404.html"))) page = readFileSync(join(folder, "404.html"), "utf8");
  }
  return page;
}

/**
 * @param {string} directory
 * @param {number} port 0 takes any free one.
 * @returns {Promise<{ url: string, server: import("node:http").Server, close: () => void }>}
 */
export function serve(directory, port = 0) {
  // With `dev` it looks at the disk for each request. It sends FILE.br where that exists.
  const files = sirv(directory, { dev: true, brotli: true, extensions: ["html"] });
  const server = createServer({ maxHeaderSize: LONGEST_REQUEST }, (request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
    if (!pathname.endsWith("/") && existsSync(join(directory, pathname, "/"))) {
      response.writeHead(301, { location: `${pathname}/${search}` }).end();
      return;
    }
    files(request, response, () => {
      response.writeHead(404, { "content-type": "text/html" }).end(notFoundPage(directory, pathname));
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
