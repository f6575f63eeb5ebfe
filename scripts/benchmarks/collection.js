// Long runs of Golly's own patterns, natively, beside the better of bgolly's algorithms for each.

import { besideGolly, betterAlgorithm, gollyPattern, hasGolly } from "./golly.js";
import { median, report } from "./tools.js";

/** Each file with a count of generations, as a power of two. The count is doubled until bgolly takes a second. */
const RUNS = {
  "coral.rle": 14,
  "white-whale.rle": 22,
  "persian-rugs.lif": 10,
  "breeder2.rle": 23,
  "line-puffer-unstable.rle": 14,
  "line-puffer-superstable.rle": 14,
  "c4-diagonal-puffer.rle": 19,
  "2c5-spaceship-gun-p690.rle": 14,
  "7-in-a-row-Cordership-V-gun.rle": 14,
  "ark2.rle": 19,
  "fermat-primes.rle": 18,
  "four-primers.rle.gz": 14,
  "wicks-DRH-2002.rle": 17,
  "Cambrian-Explosion.rle": 25,
  "DRH-oscillators.rle": 16,
  "billiard-table.rle": 24,
  "constructor-memory-tape.rle": 16,
  "high-bandwidth-telegraph.rle.gz": 10,
  "single-channel-spiral-growth.rle.gz": 13,
  "catacryst.mc": 24,
  "gotts-dots.mc": 26,
  "hashlife-oddity2.mc": 13,
  "jagged.mc": 20,
  "unlimited-novelty.mc": 15,
  "linear-propagator-p237228340.mc.gz": 21,
  "puzzle.mc": 14,
};

/** @param {string} name @param {string} file @param {number} power @returns {number} */
function ratioOn(name, file, power) {
  const { algorithm, seconds } = betterAlgorithm(file, 2 ** power);
  if (seconds < 1) return ratioOn(name, file, power + 1);
  const [ours = 0, theirs = 0] = besideGolly(algorithm, file, 2 ** power);
  if (theirs < 1) return ratioOn(name, file, power + 1);
  report(
    `${name} to 2^${power}`,
    `${ours.toFixed(2)} s (${(ours / theirs).toFixed(2)}), ${algorithm} ${theirs.toFixed(2)} s`,
  );
  return ours / theirs;
}

export function collection() {
  if (!hasGolly) return console.log("Skipped: Golly's patterns, as bgolly is not installed.");
  const ratios = Object.entries(RUNS).flatMap(([name, power]) => {
    const file = gollyPattern(name);
    return file ? [ratioOn(name, file, power)] : [];
  });
  const figures = [Math.min(...ratios), median(ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
  if (ratios.length > 0) report(`Ratios of ${ratios.length} patterns: best, median, worst`, figures.join(", "));
}
