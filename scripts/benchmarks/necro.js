// Necromancer's balance, the cost of a step, its answer to keys, and its frame rate.

import { setTimeout as sleep } from "node:timers/promises";
import { asSave, crowded, newRun } from "../lib/saves.js";
import { describeTasks, inFirefox, lab, median, onPage, press, report, watch } from "./tools.js";

/** @typedef {import("../lib/saves.js").Game} Game @typedef {import("./tools.js").Page} Page */

const BOTS = ["idle", "camper", "newcomer", "sensible"];
const BUILDS = ["swarm", "bombs", "elite", "caster"];
/** The game was tuned on seed 1. */
const SEED = process.env.SEED ?? 20261231;
const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** @param {string} bot @param {string[]} flags */
const play = (bot, ...flags) => lab("necro", "--bot", bot, "--games", 200, "--seed", SEED, ...flags);

function scenarios() {
  report("Wins of 200, and the sensible bot's median", BOTS.join("  "));
  for (const scenario of [...lab("necro", "--list"), "generated"]) {
    const games = BOTS.map((bot) => play(bot, "--scenario", scenario));
    report(`  ${scenario}`, `${games.map(({ wins }) => String(wins).padEnd(8)).join("")}${games[3].median_seconds} s`);
  }
}

function runs() {
  const { heroes, regions } = lab("necro", "--catalogue");
  const each = (/** @type {string} */ flag, /** @type {string[]} */ values) => values.map((value) => [flag, value]);
  const variants = [
    ["--no-upgrades"],
    ...each("--build", BUILDS),
    ...each("--hero", heroes.slice(1)),
    ...each("--region", regions.slice(1)),
    ...each("--curse", ["5", "10"]),
  ];
  const rows = [...[...BOTS, "statue"].map((bot) => [bot]), ...variants.map((flags) => ["sensible", ...flags])];
  for (const [bot = "", ...flags] of rows) {
    report(`Runs of ${[bot, ...flags].join(" ")}`, JSON.stringify(play(bot, "--run", "--timed", ...flags)));
  }
  report("Unlocks in a career of the sensible bot", play("sensible", "--run", "--career").unlocks.join(" "));
}

function endlessHour() {
  for (const region of lab("necro", "--catalogue").regions) {
    const stretches = lab("necro", "--run", "--bot", "sensible", "--region", region, "--seed", SEED, "--endless", 60);
    report(`An hour of endless nights in the ${region}`, "");
    for (const { minute, ...figures } of stretches) report(`  to minute ${minute}`, JSON.stringify(figures));
  }
}

/** @param {Game} game */
const waiting = (game) => ({ "kletka.necro.waiting": asSave(game) });

/** Thirty zombies, and one alien that stands still, so that no step is blocked. @param {Game} game @returns {Game} */
function unhindered(game) {
  const { world } = crowded(game, 60);
  const rooted = world.aliens
    .slice(-1)
    .map((alien) => ({ ...alien, body: { ...alien.body, left: 6000, length: 6000 } }));
  return { ...game, world: { ...world, run: null, aliens: rooted, upgrades: [] } };
}

/** How many animation frames pass between a key and the first that shows the necromancer elsewhere. @param {Page} page */
async function framesToMove(page) {
  const delays = await page.evaluateHandle(() => {
    const found = /** @type {number[]} */ ([]);
    const place = () => document.querySelector(".world")?.getAttribute("style");
    addEventListener("keydown", () => {
      const before = place();
      // A message is taken after the frame's callbacks, so it sees what the frame has drawn.
      const look = (/** @type {number} */ frames) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => (place() === before ? look(frames + 1) : found.push(frames));
          port2.postMessage(0);
        });
      look(1);
    });
    return found;
  });
  for (let tap = 0; tap < 30; tap++) {
    await page.keyboard.press(tap % 2 ? "ArrowLeft" : "ArrowRight", { delay: 60 });
    await page.waitForTimeout(250 + tap);
  }
  return delays.jsonValue();
}

/** Runs in the page. The first and the last corner of each line are doubled. */
function unitsInView() {
  const lines = [...document.querySelectorAll("polyline")].filter((line) =>
    line.closest("[data-stamps=aliens], [data-stamps=zombies]"),
  );
  return lines.reduce((sum, line) => sum + Math.max(0, line.points.length - 2), 0);
}

/** Walks to and fro and casts for five seconds. @param {Page} page @param {number} slowdown */
async function frameRate(page, slowdown) {
  await press(page, "Resume");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.waitForTimeout(1000);
  const counts = /** @type {number[]} */ ([]);
  const { rate, longest } = await watch(page, async () => {
    for (let turn = 0; turn < 10; turn++) {
      await page.keyboard.press(turn % 2 ? "ArrowLeft" : "ArrowRight", { delay: 500 });
      await page.keyboard.press("Space");
      counts.push(await page.evaluate(unitsInView));
    }
  });
  return { rate, longest, counts };
}

/** Five rounds on fresh pages. @param {Game} game @param {number} slowdown @param {object} device */
async function frameRates(game, slowdown, device) {
  const rounds = [];
  for (let round = 0; round < 5; round++) {
    rounds.push(await onPage("necro/", (page) => frameRate(page, slowdown), { stored: waiting(game), ...device }));
  }
  const rates = rounds.map(({ rate }) => Math.round(rate));
  const counts = rounds.flatMap(({ counts }) => counts);
  const tasks = describeTasks(Math.max(...rounds.map(({ longest }) => longest)));
  return `${median(rates)} frames/s (of ${rates.join(", ")}), ${tasks}, ${Math.min(...counts)} to ${Math.max(...counts)} units`;
}

/** Runs in the page. @param {number} seconds @returns {Promise<number>} */
function framesPerSecond(seconds) {
  const began = performance.now();
  return new Promise((resolve) => {
    const count = (/** @type {number} */ frames) =>
      requestAnimationFrame(() => {
        const passed = (performance.now() - began) / 1000;
        if (passed < seconds) count(frames + 1);
        else resolve(frames / passed);
      });
    count(1);
  });
}

/** Plays as `frameRate` does. Firefox cannot be slowed, and reports no long tasks. @param {import("puppeteer-core").Page} page */
async function frameRateInFirefox(page) {
  await page.locator("button::-p-text(Resume)").click();
  await sleep(1000);
  const counts = /** @type {number[]} */ ([]);
  const walk = async () => {
    for (let turn = 0; turn < 10; turn++) {
      await page.keyboard.press(turn % 2 ? "ArrowLeft" : "ArrowRight", { delay: 500 });
      await page.keyboard.press(" ");
      counts.push(await page.evaluate(unitsInView));
    }
  };
  const [rate] = await Promise.all([page.evaluate(framesPerSecond, 5), walk()]);
  return { rate, counts };
}

/** Five rounds in fresh browsers. @param {Game} game */
async function frameRatesInFirefox(game) {
  if (!process.env.FIREFOX) return "skipped: Firefox is not installed";
  const rounds = [];
  for (let round = 0; round < 5; round++) rounds.push(await inFirefox("necro/", frameRateInFirefox, waiting(game)));
  const rates = rounds.map(({ rate }) => Math.round(rate));
  const counts = rounds.flatMap(({ counts }) => counts);
  return `${median(rates)} frames/s (of ${rates.join(", ")}), ${Math.min(...counts)} to ${Math.max(...counts)} units`;
}

export async function necro() {
  const start = newRun();
  const empty = { ...start, world: { ...start.world, health: 2000 } };
  const delays = await onPage("necro/", (page) => press(page, "Resume").then(() => framesToMove(page)), {
    stored: waiting(unhindered(start)),
  });
  report("Frames from a key to a move: median, worst", `${median(delays)}, ${Math.max(...delays)}`);
  for (const [what, game] of Object.entries({ "The first seconds": empty, "A melee": crowded(start, 112) })) {
    report(`${what}, on a laptop`, await frameRates(game, 1, {}));
    report(`${what}, on a phone slowed four times`, await frameRates(game, 4, PHONE));
  }
  report("A melee, in Firefox", await frameRatesInFirefox(crowded(start, 112)));
  endlessHour();
  scenarios();
  runs();
}
