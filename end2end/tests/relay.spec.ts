// The ways in which a site is given its relay.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { WebSocket } from "ws";
import { inProject } from "../../scripts/lib/browser.js";
import { freePort } from "../../scripts/lib/ports.js";
import { addRelay, copyWithRelay, parseRelay } from "../../scripts/lib/relay.js";
import { embedded, HAS_MOSQUITTO, HAS_NGINX, mosquitto, nginx } from "../support/brokers.ts";
import { atBattle, fightToTheEnd, fire, presence, sendLink, shooter, test } from "../support/friends.ts";
import { stamp } from "../support/sea.ts";
import { expect, message } from "../support/test.ts";

const policyOf = (page: string) => /Content-Security-Policy" content="([^"]*)"/.exec(page)?.[1];

test("the relay's address is the only addition to the content security policy", () => {
  const page = readFileSync(inProject("dist/index.html"), "utf8");
  const withRelay = (setting: string) => policyOf(addRelay(page, parseRelay(setting)));
  expect(withRelay("wss://me:secret@broker.example:8884/mqtt?key=1")).toBe(
    `${policyOf(page)}; connect-src 'self' wss://broker.example:8884/mqtt`,
  );
  expect(withRelay("/relay")).toBe(policyOf(page));
  expect(page).not.toMatch(/connect-src|name="relay"/);
});

test("a build refuses a relay that is no WebSocket address, and says what it should be", () => {
  for (const KLETKA_RELAY of ["broker.example", "https://broker.example", "//broker.example", "wss://a.example/b;c"]) {
    const { status, stderr } = spawnSync(inProject("scripts/build"), { env: { ...process.env, KLETKA_RELAY } });
    expect([status, `${stderr}`]).toEqual([1, expect.stringContaining("KLETKA_RELAY must look like")]);
  }
});

test("a password that is not percent-encoded is refused with the way to write it", () => {
  for (const password of ["a/b", "12#b", "12?b", "100%"]) {
    const setting = (written: string) => `wss://me:${written}@broker.example/mqtt`;
    expect(() => parseRelay(setting(password))).toThrow("Percent-encode the login");
    expect(parseRelay(setting(encodeURIComponent(password))).password).toBe(password);
  }
});

test("the embedded broker drops what it has retained for too long", async () => {
  const { broker, stop } = await embedded(undefined, 10);
  const sizes: number[] = [];
  broker.on("publish", ({ retain, payload }) => retain && sizes.push(payload.length));
  broker.publish({ cmd: "publish", topic: "kletka/a/b", payload: "moves", qos: 0, dup: false, retain: true }, () => {});
  await expect.poll(() => sizes).toEqual([5, 0]);
  await stop();
});

test("the local server has a relay of its own", async ({ visitor }) => {
  const PORT = `${await freePort()}`;
  const server = spawn("node", ["scripts/lib/serve.js"], { cwd: inProject(), env: { ...process.env, PORT } });
  try {
    await once(server.stdout, "data");
    const both = await atBattle(visitor, `http://127.0.0.1:${PORT}/sea/`);
    await fire((await shooter(both)) ?? both[0]);
  } finally {
    server.kill();
  }
});

test("a broker's login is taken from the address, and a refusal is shown", async ({ visitor, withRelay }) => {
  const broker = await embedded('kletka:p@ss"');
  for (const [password, words] of [
    ["p%40ss%22", "Your friend is not here yet."],
    ["wrong", "The relay refuses the login."],
  ] as const) {
    const host = await visitor("Host", await withRelay(`ws://kletka:${password}@127.0.0.1:${broker.port}`));
    await sendLink(host, "A friend online", "Host");
    await expect(presence(host)).toHaveText(words);
    await host.close();
  }
  await broker.stop();
});

test("a refused subscription or publication is named, until the broker relents", async ({ visitor, withRelay }) => {
  const { broker, port, stop } = await embedded();
  const { authorizePublish, authorizeSubscribe } = broker;
  broker.authorizeSubscribe = (_client, _subscription, done) => done(null, null);
  broker.authorizePublish = (_client, _packet, done) => done(new Error("refused"));
  const host = await visitor("Host", await withRelay(`ws://127.0.0.1:${port}`));
  await sendLink(host, "A friend online", "Host");
  await expect(presence(host)).toHaveText("The relay refuses the subscription.");
  broker.authorizeSubscribe = authorizeSubscribe;
  await expect(presence(host)).toHaveText("The relay refuses our messages.");
  await expect(message(host)).toContainText("Tell the site's owner");
  broker.authorizePublish = authorizePublish;
  await host.evaluate(() => dispatchEvent(new Event("online")));
  await expect(presence(host)).toHaveText("Your friend is not here yet.");
  await expect(message(host)).toHaveText("");
  await host.close();
  await stop();
});

test.describe("with the settings that the docs give", () => {
  test.skip(!HAS_MOSQUITTO || !HAS_NGINX, "Mosquitto, or nginx with its stream module, is not installed");
  let address = "";
  let cleanups: (() => unknown)[] = [];

  test.beforeEach(async () => {
    const site = copyWithRelay(inProject("dist"), "/relay");
    const broker = await mosquitto();
    const front = await nginx(site, broker);
    address = `127.0.0.1:${front.port}`;
    cleanups = [front.stop, broker.stop, () => rmSync(site, { recursive: true })];
  });

  test.afterEach(async () => {
    for (const cleanup of cleanups) await cleanup();
  });

  test("nginx and Mosquitto carry a whole battle", async ({ visitor }) => {
    const both = await atBattle(visitor, `http://${address}/sea/`);
    await fightToTheEnd(both);
    for (const { page } of both) await expect(stamp(page)).toContainText("Verified");
  });

  test("a visitor who opens too many connections is turned away", async () => {
    const sockets = Array.from({ length: 40 }, () => new WebSocket(`ws://${address}/relay`, "mqtt"));
    const outcomes = await Promise.allSettled(sockets.map((socket) => once(socket, "open")));
    for (const socket of sockets) socket.terminate();
    expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(20);
  });

  test("a message that is too large is not passed on", async () => {
    const socket = new WebSocket(`ws://${address}/relay`, "mqtt");
    const ask = async (packets: string): Promise<string> => {
      socket.send(Buffer.from(packets, "latin1"));
      return (await once(socket, "message"))[0].toString("latin1");
    };
    await once(socket, "open");
    // The packets connect, subscribe to a topic, and publish 1101 bytes and then five bytes on it.
    const topic = "\x00\x0akletka/a/b";
    expect(await ask("\x10\x0d\x00\x04MQTT\x04\x02\x00\x3c\x00\x01a")).toBe("\x20\x02\x00\x00");
    expect(await ask(`\x82\x0f\x00\x01${topic}\x00`)).toBe("\x90\x03\x00\x01\x00");
    const small = `\x30\x11${topic}small`;
    expect(await ask(`\x30\xd9\x08${topic}${"x".repeat(1101)}${small}`)).toBe(small);
    socket.terminate();
  });
});
