// Ports on loopback, for programs that cannot be told to take any.

import { once } from "node:events";
import { createServer } from "node:net";

/** Starts a server on any free port. @param {import("node:net").Server} server */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}
