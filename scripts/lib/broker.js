// An MQTT broker within this process, for playing and testing on one machine. It keeps everything in memory.

import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * Takes over the server's WebSocket connections, until the server closes.
 * @param {import("node:http").Server} server
 * @param {number} keepsForMs How long a retained message lasts, so that an abandoned battle does not stay for ever.
 * @returns {Promise<Aedes>}
 */
export async function embedBroker(server, keepsForMs = DAY_MS) {
  const broker = await Aedes.createBroker();
  const sockets = new WebSocketServer({ server });
  sockets.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
  server.on("close", () => broker.close());
  expireRetained(broker, keepsForMs);
  return broker;
}

/** @param {Aedes} broker @param {number} afterMs */
function expireRetained(broker, afterMs) {
  /** @type {Map<string, NodeJS.Timeout>} */
  const timers = new Map();
  broker.on("publish", ({ topic, retain, payload }) => {
    if (!retain) return;
    clearTimeout(timers.get(topic));
    timers.delete(topic);
    const clear = () => broker.publish({ cmd: "publish", topic, payload: "", qos: 0, dup: false, retain }, () => {});
    if (payload.length > 0) timers.set(topic, setTimeout(clear, afterMs).unref());
  });
}
