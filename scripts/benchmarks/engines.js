// Life's engines beside Golly's, natively and in Chromium.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { LAB } from "../lib/browser.js";
import { jumpInBrowser, lab, median, report, soup } from "./tools.js";

const ROUNDS = 5;
const PATTERNS = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";
const hasGolly = !spawnSync("bgolly").error;

/** Seconds that bgolly computes for: its time, less that of a run of no generations. @param {string[]} flags @param {string} file @param {number} generations */
function golly(flags, file, generations) {
  const [whole = 0, idle = 0] = [generations, 0].map((count) => {
    const began = performance.now();
    execFileSync("bgolly", [...flags, "-q", "-q", "-m", String(count), file]);
    return (performance.now() - began) / 1000;
  });
  return whole - idle;
}

/** @param {string} title @param {string} file @param {number} generations @param {string[]} flags */
async function race(title, file, generations, flags) {
  /** @type {number[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [native, browser] = [lab("life", file, "--generations", generations), await jumpInBrowser(file, generations)];
    if (native.population !== browser.population) throw new Error(`${title}: the lab and the page disagree`);
    rounds.push([native.seconds, browser.seconds, hasGolly ? golly(flags, file, generations) : Number.NaN]);
  }
  const [native = 0, browser = 0, peer = 0] = [0, 1, 2].map((column) =>
    median(rounds.map((times) => times[column] ?? 0)),
  );
  const ratio = (/** @type {number} */ seconds) =>
    `${seconds.toFixed(3)} s${hasGolly ? ` (${(seconds / peer).toFixed(3)})` : ""}`;
  report(
    title,
    `native ${ratio(native)}, Chromium ${ratio(browser)}${hasGolly ? `, bgolly ${peer.toFixed(3)} s` : ""}`,
  );
}

/** @param {string} file */
function peakMemory(file) {
  const timed = spawnSync("/usr/bin/time", ["-f", "%M", LAB, "life", file, "--generations", "1000"], {
    encoding: "utf8",
  });
  return timed.status === 0 ? `${(Number(timed.stderr) / 1024).toFixed(0)} MB` : "skipped: GNU time is not installed";
}

export async function engines() {
  if (!hasGolly) console.log("Skipped: every ratio, as bgolly is not installed.");
  const [small, large] = [soup(512), soup(1620)];
  await race("512×512 soup, endless, 1000 generations", small, 1000, ["-i", "1"]);
  await race("512×512 soup, torus, 1000 generations", soup(512, ":T512,512"), 1000, ["-i", "1"]);
  await race("1620×1620 soup, endless, 1000 generations", large, 1000, ["-i", "1"]);
  report("Peak memory natively, 512×512 and 1620×1620", `${peakMemory(small)}, ${peakMemory(large)}`);
  const files = existsSync(PATTERNS) ? readdirSync(PATTERNS, { recursive: true, encoding: "utf8" }) : [];
  const turing = files.find((file) => file.endsWith("Turing-Machine-3-state.rle"));
  if (turing) await race("Turing machine, 65,536 generations", join(PATTERNS, turing), 65_536, ["-a", "HashLife"]);
  else
    console.log("Skipped: the Turing machine, as Golly's patterns were not found. GOLLY_PATTERNS sets their folder.");
}
