// `scripts/relay`, against brokers with good and bad settings.

import { execFile, execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NEEDS } from "../../scripts/lib/broker-check.js";
import { inProject } from "../../scripts/lib/browser.js";
import { freePort } from "../../scripts/lib/ports.js";
import { findPages } from "../../scripts/lib/relay.js";
import { serve } from "../../scripts/lib/server.js";
import { type Changes, embedded, HAS_MOSQUITTO, HAS_NGINX, mosquitto, nginx } from "../support/brokers.ts";
import { atBattle, test as base, fire, shooter } from "../support/friends.ts";
import { expect, press } from "../support/test.ts";

const test = base.extend<{ folder: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "kletka-"));
    cpSync(inProject("dist"), folder, { recursive: true });
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

interface Outcome {
  status: number;
  output: string;
  verdicts: string;
}

/** Runs the command from within `folder`, on that folder. */
const relay = (folder: string, ...words: string[]): Promise<Outcome> =>
  new Promise((resolve) =>
    execFile(inProject("scripts/relay"), ["--site", ".", ...words], { cwd: folder }, (error, stdout, stderr) => {
      const verdicts = stdout.match(/(?<=^ {2})\w+/gm)?.join(" ") ?? "";
      resolve({ status: Number(error?.code ?? 0), output: stdout + stderr, verdicts });
    }),
  );

const ALL_OK = NEEDS.map(() => "ok").join(" ");
const contents = (folder: string): string[] => findPages(folder).pages.map((page) => readFileSync(page, "utf8"));

test("the docs list each need that the command checks", () => {
  const docs = readFileSync(inProject("docs/deploy.md"), "utf8").replaceAll("`", "");
  expect([...docs.matchAll(/^- \[ \] (.*)\.$/gm)].map(([, need]) => need)).toEqual(NEEDS);
});

test.describe("against Mosquitto", () => {
  test.skip(!HAS_MOSQUITTO, "Mosquitto is not installed");

  test("the documented settings pass, and friends then play on the site", async ({ folder, visitor }) => {
    const broker = await mosquitto();
    expect(await relay(folder, `ws://127.0.0.1:${broker.port}`)).toMatchObject({ status: 0, verdicts: ALL_OK });
    const site = await serve(folder);
    const both = await atBattle(visitor, `${site.url}sea/`);
    await fire((await shooter(both)) ?? both[0]);
    await Promise.all([...both.map(({ page }) => page.close()), site.close(), broker.stop()]);
  });

  const FAULTS: Record<string, { settings?: Changes; rights?: Changes; verdicts: string }> = {
    "no WebSocket": { settings: { "protocol websockets": "" }, verdicts: "FAILED skipped" },
    "no anonymous visitors": {
      settings: { "allow_anonymous true": "allow_anonymous false" },
      verdicts: "ok FAILED skipped",
    },
    "rights to other topics": { rights: { "kletka/+/+": "kletka/+" }, verdicts: "FAILED skipped" },
    "rights to read alone": { rights: { readwrite: "read" }, verdicts: "FAILED skipped" },
    "a low limit of size": { settings: { "limit 1100": "limit 1000" }, verdicts: "ok ok ok ok FAILED ok ok" },
    "no retaining": {
      settings: { "persistence false": "retain_available false" },
      verdicts: "ok ok ok ok ok FAILED ok",
    },
  };
  for (const [fault, { verdicts, ...changes }] of Object.entries(FAULTS)) {
    test(`${fault} is named, and the site is left as it was`, async ({ folder }) => {
      const broker = await mosquitto(changes);
      const before = contents(folder);
      const outcome = await relay(folder, `ws://127.0.0.1:${broker.port}`);
      expect(outcome).toMatchObject({ status: 1, verdicts: expect.stringContaining(verdicts) });
      expect(contents(folder)).toEqual(before);
      await broker.stop();
    });
  }

  test("a login is tried and never printed, and rights beyond Battleship's get a warning", async ({ folder }) => {
    const passwords = join(folder, "passwords");
    execFileSync("mosquitto_passwd", ["-c", "-b", passwords, "kletka", "p@ss"]);
    for (const path of [folder, passwords]) chmodSync(path, 0o755);
    const broker = await mosquitto({
      settings: { "allow_anonymous true": `password_file ${passwords}` },
      rights: { "topic readwrite kletka/+/+": "pattern readwrite #" },
    });
    const check = (password: string) =>
      relay(folder, "--check-only", `ws://kletka:${password}@127.0.0.1:${broker.port}`);
    const before = contents(folder);
    const [right, wrong] = [await check("p%40ss"), await check("wrong")];
    expect([right.status, right.verdicts, wrong.status]).toEqual([0, `${ALL_OK} warning`, 1]);
    expect(wrong.output).toContain("Not authorized");
    expect(right.output + wrong.output).not.toMatch(/p(@|%40)ss|wrong/);
    expect(contents(folder)).toEqual(before);
    await broker.stop();
  });

  test("a relay on the site's own host is checked through the site's address", async ({ folder }) => {
    test.skip(!HAS_NGINX, "nginx with its stream module is not installed");
    expect((await relay(folder, "/relay")).output).toContain("Name the site with --address");
    const broker = await mosquitto();
    const front = await nginx(folder, broker);
    const outcome = await relay(folder, "/relay", "--address", `http://127.0.0.1:${front.port}/`);
    expect(outcome).toMatchObject({ status: 0, verdicts: ALL_OK });
    await Promise.all([front.stop(), broker.stop()]);
  });
});

test("a broker that refuses a subscription, clears nothing or drops wills is named", async ({ folder }) => {
  const { broker, port, stop } = await embedded();
  const verdicts = async () => (await relay(folder, "--check-only", `ws://127.0.0.1:${port}`)).verdicts;
  broker.authorizePublish = (client, packet, done) => {
    const isWill = client?.closed || !client?.connected;
    if (packet.payload.length === 0) packet.retain = false;
    done(isWill ? new Error("refused") : null);
  };
  expect(await verdicts()).toBe("ok ok ok ok ok FAILED FAILED warning");
  broker.authorizeSubscribe = (_client, _subscription, done) => done(null, null);
  expect(await verdicts()).toMatch(/^ok ok FAILED skipped/);
  await stop();
});

test("a bad address, a closed port and a folder without a site are each refused with the cause", async ({ folder }) => {
  for (const [words, cause] of [
    [["broker.example"], "the relay must look like"],
    [[`ws://127.0.0.1:${await freePort()}`], "ECONNREFUSED"],
    [["ws://broker.example", "--address", "https://example.org"], "only wss://"],
    [["/relay", "--no-check", "--site", "fonts"], "holds no built site"],
    [[], "Usage"],
  ] as const) {
    expect(await relay(folder, ...words)).toMatchObject({ status: 1, output: expect.stringContaining(cause) });
  }
});

test("a relay takes the place of the last one, and can be taken out again", async ({ folder }) => {
  const withoutId = () => contents(folder).map((page) => page.replace(/data-release="\w+"/, ""));
  const before = withoutId();
  await relay(folder, "--no-check", "wss://me:secret@first.example/mqtt");
  await relay(folder, "--no-check", "wss://second.example/mqtt");
  for (const page of contents(folder)) {
    expect([page.match(/second\.example/g)?.length, /first\.example|secret"/.test(page)]).toEqual([2, false]);
  }
  expect((await relay(folder, "--no-check", "wss://second.example/mqtt")).output).toContain("already");
  await relay(folder, "--remove");
  expect(withoutId()).toEqual(before);
});

test.describe("for a returning player", () => {
  test.use({ serviceWorkers: "allow" });

  test("the site with its new relay is offered as an update", async ({ folder, page }) => {
    const site = await serve(folder);
    await page.goto(`${site.url}sea/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await relay(folder, "--no-check", "/relay");
    await page.reload();
    await press(page, "Update");
    await expect(page.locator("meta[name=relay]")).toHaveAttribute("content", "/relay");
    site.close();
  });
});
