// Golly's own program and patterns, where they are installed.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { lab, medians } from "./tools.js";

const PATTERNS = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";
const files = existsSync(PATTERNS) ? readdirSync(PATTERNS, { recursive: true, encoding: "utf8" }) : [];
/** bgolly gets more memory than our engines may take, in megabytes. */
const MEMORY = "512";

export const GOLLY_RULES = join(PATTERNS, "../Rules/");
export const hasGolly = !spawnSync("bgolly").error;

/** @param {string} name */
export function gollyPattern(name) {
  const file = files.find((file) => basename(file) === name);
  if (!file) console.log(`Skipped: ${name}, which was not found. GOLLY_PATTERNS sets the folder of Golly's patterns.`);
  return file && join(PATTERNS, file);
}

/**
 * Seconds that bgolly computes for: its time, less that of a run of no generations. It is infinite after `patience`.
 * @param {string} algorithm @param {string} file @param {number} generations @param {number} [patience]
 */
export function golly(algorithm, file, generations, patience = 600) {
  const [whole = 0, idle = 0] = [generations, 0].map((count) => {
    const began = performance.now();
    const words = ["-a", algorithm, "-M", MEMORY, "-s", GOLLY_RULES, "-q", "-q", "-m", String(count), file];
    const { status, signal, stderr } = spawnSync("bgolly", words, { timeout: Math.ceil(1000 * (count && patience)) });
    if (signal === "SIGTERM") return Number.POSITIVE_INFINITY;
    if (status !== 0) throw new Error(`bgolly failed on ${file}: ${stderr}`);
    return (performance.now() - began) / 1000;
  });
  return whole - idle;
}

/**
 * The median seconds of the lab and of bgolly, over three rounds.
 * @param {string} algorithm @param {string} file @param {number} generations @param {string[]} flags The lab's flags.
 */
export function besideGolly(algorithm, file, generations, ...flags) {
  const round = () => [
    lab("life", file, "--generations", generations, ...flags).seconds,
    golly(algorithm, file, generations),
  ];
  return medians(Array.from({ length: 3 }, round));
}

/** The quicker of bgolly's two algorithms for this work, and its time. @param {string} file @param {number} generations */
export function betterAlgorithm(file, generations) {
  // One of them may need years, so both are given ever more time until one is done.
  for (let patience = 4; ; patience *= 4) {
    const hash = golly("HashLife", file, generations, patience);
    const isMacrocell = /\.mc(\.gz)?$/.test(file);
    // QuickLife does not read macrocell files.
    const quick = isMacrocell
      ? Number.POSITIVE_INFINITY
      : golly("QuickLife", file, generations, Math.min(patience, hash + 1));
    const seconds = Math.min(hash, quick);
    if (Number.isFinite(seconds)) return { algorithm: hash < quick ? "HashLife" : "QuickLife", seconds };
  }
}
