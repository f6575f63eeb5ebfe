// An MQTT broker within this process, for playing and testing on one machine. It keeps everything in memory.

import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

/**
 * Takes over the server's WebSocket connections, until the server closes.
 * @param {import("node:http").Server} server
 * @returns {Promise<Aedes>}
 */
export async function embedBroker(server) {
  const broker = await Aedes.createBroker();
  const sockets = new WebSocketServer({ server });
  sockets.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
  server.on("close", () => broker.close());
  return broker;
}
