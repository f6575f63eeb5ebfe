// Life's engines beside Golly's, natively and in Chromium.

import { spawnSync } from "node:child_process";
import { LAB } from "../lib/browser.js";
import { betterAlgorithm, golly, gollyPattern, hasGolly } from "./golly.js";
import { jumpInBrowser, lab, medians, report, soup } from "./tools.js";

const ROUNDS = 11;
/** The milliseconds that a quick hand takes to reach Go. Without them, the browser is still busy with the opening. */
const PAUSE = 500;

/** @param {string} title @param {string} file @param {number} generations */
async function race(title, file, generations) {
  const algorithm = hasGolly && betterAlgorithm(file, generations).algorithm;
  /** @type {number[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const native = lab("life", file, "--generations", generations);
    const [paused, hasty] = [await jumpInBrowser(file, generations, PAUSE), await jumpInBrowser(file, generations)];
    if (native.population !== paused.population) throw new Error(`${title}: the lab and the page disagree`);
    const peer = algorithm ? golly(algorithm, file, generations) : Number.NaN;
    rounds.push([native.seconds, paused.seconds, hasty.seconds, peer]);
  }
  const [native = 0, paused = 0, hasty = 0, peer = 0] = medians(rounds);
  const ratio = (/** @type {number} */ seconds) =>
    `${seconds.toFixed(3)} s${algorithm ? ` (${(seconds / peer).toFixed(3)})` : ""}`;
  const ours = `native ${ratio(native)}, Chromium ${ratio(paused)}, without a pause ${ratio(hasty)}`;
  report(title, algorithm ? `${ours}, ${algorithm} ${peer.toFixed(3)} s` : ours);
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
  await race("512×512 soup, endless, 1000 generations", small, 1000);
  await race("512×512 soup, torus, 1000 generations", soup(512, ":T512,512"), 1000);
  await race("1620×1620 soup, endless, 1000 generations", large, 1000);
  report("Peak memory natively, 512×512 and 1620×1620", `${peakMemory(small)}, ${peakMemory(large)}`);
  const turing = gollyPattern("Turing-Machine-3-state.rle");
  if (turing) await race("Turing machine, 65,536 generations", turing, 65_536);
}
