// The other families of rule, natively beside the algorithm that bgolly has for each.

import { besideGolly, betterAlgorithm, GOLLY_RULES, gollyPattern, hasGolly } from "./golly.js";
import { report, soup } from "./tools.js";

const EXPLOSIVE = "B2-ck3-acij4-acqy5-aik6-ae7c8/S01e2n3cr4aceqt5einq6c7e8";
const BOSCO = "R5,C0,M1,S34..58,B34..45,NM";

/** Each has a title, a file, a count of generations, and bgolly's algorithm if it has only one.
 * @returns {[string, string | undefined, number, string?][]} */
const trials = () => [
  ["tlife, which settles: 2048×2048 soup", soup(2048, "", "B3/S2-i34q"), 20_000],
  ["LeapLife: 2048×2048 soup", soup(2048, "", "B2n3/S23-q"), 8000],
  ["Just Friends: 2048×2048 soup", soup(2048, "", "B2-a/S12"), 8000],
  ["A rule with letters that explodes: 512×512 soup", soup(512, "", EXPLOSIVE), 1400],
  ["Star Wars: 512×512 soup", soup(512, "", "345/2/4"), 300, "Generations"],
  ["Brian's Brain: 512×512 soup", soup(512, "", "/2/3"), 500, "Generations"],
  ["WireWorld's prime computer", gollyPattern("primes.mc"), 2 ** 20, "RuleLoader"],
  ["Langton's loops", gollyPattern("Langtons-Loops.rle"), 2 ** 30, "RuleLoader"],
  ["Bosco's rule: 512×512 soup", soup(512, "", BOSCO), 500, "Larger than Life"],
  ["Bosco's rule: 512×512 torus", soup(512, ":T512,512", BOSCO), 3000, "Larger than Life"],
];

export async function families() {
  if (!hasGolly) return console.log("Skipped: bgolly is not installed.");
  for (const [title, file, generations, only] of trials()) {
    if (!file) continue;
    const algorithm = only ?? betterAlgorithm(file, generations).algorithm;
    const [ours = 0, peer = 0] = besideGolly(algorithm, file, generations, "--rules", GOLLY_RULES);
    report(
      `${title}, to ${generations}`,
      `${(ours / peer).toFixed(2)}: ${ours.toFixed(2)} s, ${algorithm} ${peer.toFixed(2)} s`,
    );
  }
}
