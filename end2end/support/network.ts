// Stands between the players and a broker, so that a test can cut one player's line, or restart the broker.

import { connect, createServer, type Socket } from "node:net";
import { listen } from "../../scripts/lib/ports.js";
import type { Service } from "./brokers.ts";

export class Network {
  address = "";
  /** The bytes that have gone to the broker, and from it. */
  readonly bytes = { sent: 0, received: 0 };
  private broker?: Service;
  private readonly server = createServer((socket) => this.accept(socket));
  /** Each open socket, with its player, who is known by their browser's user agent. */
  private readonly lines = new Map<Socket, string>();
  private readonly offline = new Set<string>();

  constructor(private readonly startBroker: () => Promise<Service>) {}

  async start(): Promise<void> {
    this.broker = await this.startBroker();
    this.address = `ws://127.0.0.1:${await listen(this.server)}/mqtt`;
  }

  private accept(socket: Socket): void {
    socket.on("error", () => socket.destroy());
    socket.once("data", (request) => {
      const player = /^user-agent: (\w+)/im.exec(request.toString())?.[1] ?? "";
      if (!this.broker || this.offline.has(player)) return void socket.destroy();
      const onward = connect(this.broker.port, "127.0.0.1").setNoDelay();
      onward.on("error", () => socket.destroy()).write(request);
      socket.setNoDelay().pipe(onward).pipe(socket);
      this.lines.set(socket, player);
      socket.on("close", () => this.lines.delete(socket) && onward.end());
      socket.on("data", ({ length }) => Object.assign(this.bytes, { sent: this.bytes.sent + length }));
      onward.on("data", ({ length }) => Object.assign(this.bytes, { received: this.bytes.received + length }));
    });
  }

  socketsOf(player?: string): Socket[] {
    return [...this.lines].filter(([, owner]) => owner === (player ?? owner)).map(([socket]) => socket);
  }

  /** The player stays cut off until `mend`. */
  cut(player: string): void {
    this.offline.add(player);
    for (const socket of this.socketsOf(player)) socket.destroy();
  }

  mend(player: string): void {
    this.offline.delete(player);
  }

  /** The player's present line carries nothing more, and nobody is told, as when a phone has slept. */
  freeze(player: string): void {
    for (const socket of this.socketsOf(player)) socket.unpipe().pause().cork();
  }

  /** It comes back with nothing retained. */
  async restartBroker(): Promise<void> {
    await this.stopBroker();
    this.broker = await this.startBroker();
  }

  private async stopBroker(): Promise<void> {
    const broker = this.broker;
    this.broker = undefined;
    for (const socket of this.socketsOf()) socket.destroy();
    await broker?.stop();
  }

  async stop(): Promise<void> {
    this.server.close();
    await this.stopBroker();
  }
}
