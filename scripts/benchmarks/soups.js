// The soup search beside lifelib, its census of a million soups, and Find a collision.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { inProject, LAB } from "../lib/browser.js";
import { lab, medians, onPage, openTab, press, report, scratch, timeUntil, watch } from "./tools.js";

const SOUPS = 20_000;
const ROOTS = ["k_one", "k_two", "k_three", "k_four", "k_five"];
const OTHER_RULES = ["B36/S125", "B3/S2-i34q", "B36/S23"];
const COMMONEST = ["xs4_33", "xp2_7", "xs6_696", "xq4_153", "xs7_2596", "xs5_253", "xs6_356"];
const RARER = ["xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "xq4_6frc", "xq4_27dee6", "xq4_27deee6"];

/** Compiles the peer, if lifelib's headers are in the folder that LIFELIB names, or in Python's package. */
function lifelib() {
  const find = "import importlib.util as u; print(u.find_spec('lifelib').submodule_search_locations[0])";
  const headers = process.env.LIFELIB ?? spawnSync("python3", ["-c", find], { encoding: "utf8" }).stdout?.trim();
  if (!headers) return console.log("Skipped: lifelib, which was not found. LIFELIB sets the folder of its headers.");
  const [source, program] = [inProject("scripts/benchmarks/lifelib-soups.cpp"), join(scratch, "lifelib-soups")];
  execFileSync("g++", ["-std=c++17", "-O3", "-march=native", "-w", `-I${headers}`, source, "-o", program]);
  return program;
}

/** Soups a second. @param {string} root @param {number} threads */
function rate(root, threads, rule = "B3/S23") {
  const { soups, seconds } = lab("soups", "--root", root, "--soups", SOUPS, "--threads", threads, "--rule", rule);
  return soups / seconds;
}

function natively() {
  const peer = lifelib();
  const rounds = ROOTS.map((root) => {
    const output = peer && execFileSync(peer, [root, String(SOUPS)], { encoding: "utf8", stdio: "pipe" });
    const [theirs, one, two] = [output ? SOUPS / JSON.parse(output).seconds : Number.NaN, rate(root, 1), rate(root, 2)];
    return [one, theirs, one / theirs, two / one];
  });
  const [one = 0, theirs = 0] = medians(rounds);
  const spread = (/** @type {number} */ column) =>
    rounds
      .map((round) => round[column]?.toFixed(2))
      .toSorted()
      .join(", ");
  report("Life on one thread, soups a second", one.toFixed(0));
  if (peer) report(`Over lifelib's ${theirs.toFixed(0)}, for each root`, spread(2));
  report("Two threads over one, for each root", spread(3));
  for (const rule of OTHER_RULES) report(`${rule} on one thread, soups a second`, rate("k_one", 1, rule).toFixed(0));
}

/** The lab's peak memory is read from Linux's /proc, once a second. */
async function aMillion() {
  const search = spawn(LAB, ["soups", "--root", "k_million", "--soups", "1000000"]);
  /** @type {(string | undefined)[]} */
  const peaks = [];
  const peak = () => readFileSync(`/proc/${search.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1];
  const sampler = setInterval(() => process.platform === "linux" && peaks.push(peak()), 1000);
  const [output] = await Promise.all([text(search.stdout), once(search, "exit").then(() => clearInterval(sampler))]);
  /** @type {{ census: Record<string, number>, growing: string[], unsettled: string[], seconds: number }} */
  const { census, growing, unsettled, seconds } = JSON.parse(output);
  const objects = Object.values(census).reduce((sum, count) => sum + count);
  const fates = `${Object.keys(census).length} kinds, ${growing.length} growing, ${unsettled.length} unsettled`;
  report("A million soups", `${seconds.toFixed(0)} s, ${fates}`);
  report(
    "Percent of the seven commonest",
    COMMONEST.map((code) => ((100 * (census[code] ?? 0)) / objects).toFixed(2)).join(", "),
  );
  report("Pulsars, and the three standard spaceships", RARER.map((code) => census[code] ?? 0).join(", "));
  const tenths = [1, 5, 10].map((tenth) => peaks[Math.floor((tenth * peaks.length) / 10) - 1]);
  report("Peak memory after a tenth, a half and the whole, in KB", tenths.join(", "));
}

/** The page is told that it has two cores, so it starts one worker. */
const inBrowser = () =>
  onPage("life/", async (page) => {
    await page.evaluate(() => void Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
    await press(page, "More");
    await openTab(page, "Discover");
    await press(page, "Search soups");
    const { text } = await watch(page, () => page.waitForTimeout(30_000));
    report("One worker in Chromium, for 30 s", `${await page.getByTestId("searched").innerText()} ${text}`);
  });

const twoGliders = () =>
  onPage("life/?seed=1", async (page) => {
    await press(page, "Figures", /^Glider Richard/);
    await page.getByTestId("board").click();
    await press(page, "More");
    await openTab(page, "Discover");
    const seconds = await timeUntil(page, "Find a collision", ".outcomes li:first-child", "Everything dies");
    report(
      "Find a collision, with two gliders",
      `${seconds.toFixed(2)} s, ${await page.getByTestId("outcomes").innerText()}`,
    );
  });

export async function soups() {
  natively();
  await inBrowser();
  await twoGliders();
  await aMillion();
}
