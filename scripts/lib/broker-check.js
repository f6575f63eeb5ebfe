// Tries a broker as Battleship's pages would use it, in a room of its own, and leaves nothing behind there.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import mqtt from "mqtt";
import { WebSocket } from "ws";

/** The sizes of a transcript and of a sign of presence, as `src/rules/sea/online/keys.rs` makes them. */
const [LARGE, SMALL] = [1052, 133];
const PATIENCE_MS = 5000;

/**
 * @typedef {{ address: string, user: string, password: string, origin?: string | undefined }} Broker
 * @typedef {{ verdict: "ok" | "FAILED" | "skipped" | "warning", need: string, cause?: string }} Finding
 */

/** @template T @param {Promise<T>} answer @param {string} complaint @returns {Promise<T>} */
function inTime(answer, complaint) {
  /** @type {NodeJS.Timeout} */
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`${complaint} within ${PATIENCE_MS / 1000} seconds`)), PATIENCE_MS);
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}

/** One connection, with a will and a topic of its own, as a player has. */
class Visitor {
  /** @type {Buffer[]} */
  heard = [];
  will = randomBytes(SMALL);

  /** @param {Broker} broker @param {string} room */
  constructor({ address, user, password, origin }, room) {
    this.room = room;
    this.topic = `${room}/${randomBytes(6).toString("base64url")}`;
    this.client = mqtt.connect(address, {
      protocolVersion: 4,
      clientId: randomBytes(10).toString("hex"),
      reconnectPeriod: 0,
      will: { topic: this.topic, payload: this.will, qos: 0, retain: false },
      wsOptions: { ...(origin && { origin }) },
      ...(user && { username: user, password }),
    });
    this.client.on("message", (_, payload) => this.heard.push(payload));
    /** @type {Promise<never>} */
    this.ended = new Promise((_, reject) => {
      this.client.on("error", reject).on("close", () => reject(new Error("the broker closed the connection")));
    });
    this.ended.catch(() => {});
  }

  /** @template T @param {Promise<T>} answer @param {string} complaint */
  wait(answer, complaint) {
    return inTime(Promise.race([answer, this.ended]), complaint);
  }

  logIn() {
    return this.wait(new Promise((resolve) => this.client.once("connect", resolve)), "the broker did not answer");
  }

  subscribe(filter = `${this.room}/+`) {
    return this.wait(this.client.subscribeAsync(filter), "the broker did not answer");
  }

  /** @param {number} size */
  publish(size, retain = false, topic = this.topic) {
    const payload = randomBytes(size);
    this.client.publish(topic, payload, { retain });
    return payload;
  }

  /** @param {Buffer} payload */
  hasHeard(payload) {
    return this.heard.some((heard) => heard.equals(payload));
  }

  /** @param {Buffer} payload @param {string} complaint */
  hear(payload, complaint) {
    const arrival = new Promise((resolve) => {
      const look = () => this.hasHeard(payload) && resolve(payload);
      this.client.on("message", look);
      look();
    });
    return this.wait(arrival, complaint);
  }

  /** Waits for the echo of a new message. A broker keeps the order, so whatever it had to send earlier has come by then. */
  catchUp() {
    return this.hear(this.publish(SMALL), "the message did not come back");
  }
}

/** The visitors of one check. */
class Room {
  name = `kletka/${randomBytes(15).toString("base64url")}`;
  /** @type {Visitor[]} */
  visitors = [];

  /** @param {Broker} broker */
  constructor(broker) {
    this.broker = broker;
  }

  async enter() {
    const visitor = new Visitor(this.broker, this.name);
    this.visitors.push(visitor);
    await visitor.logIn();
    return visitor;
  }

  async listen() {
    const visitor = await this.enter();
    await visitor.subscribe();
    return visitor;
  }

  /** Whether a visitor who comes now is given this message. @param {Buffer} payload */
  async keeps(payload) {
    const latecomer = await this.listen();
    await latecomer.catchUp();
    return latecomer.hasHeard(payload);
  }

  async leave() {
    const leave = async (/** @type {Visitor} */ { client }) => {
      await inTime(client.endAsync(!client.connected), "").catch(() => client.stream.destroy());
    };
    await Promise.all(this.visitors.map(leave));
  }
}

/** @param {boolean} holds @param {string} complaint */
function demand(holds, complaint) {
  if (!holds) throw new Error(complaint);
}

/**
 * Each check depends on the first four. `docs/deploy.md` lists the same needs.
 * @type {[need: string, check: (room: Room) => Promise<unknown>][]}
 */
const CHECKS = [
  [
    "It takes a WebSocket connection with the subprotocol mqtt",
    async ({ broker: { address, origin } }) => {
      const socket = new WebSocket(address, "mqtt", { ...(origin && { origin }) }).on("error", () => {});
      await inTime(once(socket, "open"), "the address did not answer").finally(() => socket.terminate());
    },
  ],
  ["It lets a visitor log in with MQTT 3.1.1 and a will", (room) => room.enter()],
  ["It lets a visitor subscribe to kletka/ROOM/+", (room) => room.listen()],
  [
    "It passes a message on kletka/ROOM/SEAT to its sender and to the friend",
    async (room) => {
      const [sender, friend] = [await room.listen(), await room.listen()];
      await friend.hear(await sender.catchUp(), "the message did not reach the friend");
    },
  ],
  [
    `It passes a message of ${LARGE} bytes`,
    async (room) => {
      const sender = await room.listen();
      const large = sender.publish(LARGE);
      await sender.catchUp();
      demand(sender.hasHeard(large), "the message was dropped");
    },
  ],
  [
    "It retains a message for a visitor who comes later, until an empty one clears it",
    async (room) => {
      const sender = await room.listen();
      const retained = sender.publish(SMALL, true);
      const wasKept = await sender
        .catchUp()
        .then(() => room.keeps(retained))
        .finally(() => sender.publish(0, true));
      demand(wasKept, "the message was not retained");
      await sender.catchUp();
      demand(!(await room.keeps(retained)), "the message was not cleared");
    },
  ],
  [
    "It sends the will of a visitor whose connection drops",
    async (room) => {
      const [dropped, friend] = [await room.enter(), await room.listen()];
      dropped.client.stream.destroy();
      await friend.hear(dropped.will, "the will did not come");
    },
  ],
];
const BASIC_CHECKS = 4;
export const NEEDS = CHECKS.map(([need]) => need);

/** Every visitor can read the login, so its rights should end at Battleship's topics. @param {Room} room */
async function reachesOtherTopics(room) {
  const visitor = await room.listen();
  const topic = room.name.replace("kletka/", "kletka-check/");
  await visitor.subscribe(topic);
  const stray = visitor.publish(SMALL, false, topic);
  await visitor.catchUp();
  return visitor.hasHeard(stray);
}

/** @template T @param {Broker} broker @param {(room: Room) => Promise<T>} use */
function inARoom(broker, use) {
  const room = new Room(broker);
  return use(room).finally(() => room.leave());
}

/** @param {Broker} broker @returns {AsyncGenerator<Finding>} */
export async function* checkBroker(broker) {
  let canGoOn = true;
  for (const [index, [need, check]] of CHECKS.entries()) {
    if (!canGoOn) {
      yield { verdict: "skipped", need };
      continue;
    }
    try {
      await inARoom(broker, check);
      yield { verdict: "ok", need };
    } catch (error) {
      canGoOn = index >= BASIC_CHECKS;
      const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
      yield { verdict: "FAILED", need, cause: message || `${code}` };
    }
  }
  if (canGoOn && (await inARoom(broker, reachesOtherTopics).catch(() => false))) {
    yield { verdict: "warning", need: "It lets any visitor of the site use topics outside kletka/" };
  }
}
