// Writes the catalogue of named Life patterns: the Lexicon's facts, with the behaviour that the lab computes.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inProject, LAB } from "./browser.js";
import { readLexicon } from "./lexicon.js";

/** @typedef {{ kind: string, period?: number, shift?: number[], apgcode?: string, gun_code?: string, lifespan?: number }} Behaviour */

const OUTPUT = inProject("data/life-catalogue.json");
const HEADER = {
  source: "Life Lexicon, release 29 (2018), by Stephen A. Silver, Dave Greene, David Bell and others",
  address: "http://conwaylife.com/ref/lexicon/lex_home.htm",
  licence: "CC BY-SA 3.0",
  licence_address: "https://creativecommons.org/licenses/by-sa/3.0/",
  changes: "Only names, cells, discoverers and years were taken, and Kletka computed each pattern's behaviour.",
};

/** The RLE body, size and population of a diagram's bounding box. @param {string[]} diagram */
function measure(diagram) {
  const left = Math.min(...diagram.map((row) => row.indexOf("O")).filter((x) => x >= 0));
  const cells = diagram.map((row) => row.slice(left, row.lastIndexOf("O") + 1));
  const rows = cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
  const body = rows.join("$").replaceAll(".", "b").replaceAll("O", "o");
  return {
    runs: body.replace(/(.)\1+/g, (run, symbol) => run.length + symbol),
    size: [Math.max(...rows.map((row) => row.length)), rows.length],
    population: body.split("o").length - 1,
  };
}

/** @param {ReturnType<typeof measure>} cells @param {string} file A scratch file. @returns {Behaviour} */
function identify({ runs, size }, file) {
  writeFileSync(file, `x = ${size[0]}, y = ${size[1]}, rule = B3/S23\n${runs}!\n`);
  const { kind, period, shift, apgcode, gun_code, lifespan } = JSON.parse(
    execFileSync(LAB, ["identify", file], { encoding: "utf8" }),
  );
  return { kind, period, shift, apgcode, gun_code, lifespan };
}

/**
 * Whether the lab found the period and speed of a label such as "2c/5 orthogonally, p5". Wicks and fuses pass, because
 * their diagrams are cut short.
 * @param {string} label @param {Behaviour} found
 */
function agrees(label, { kind, period = kind === "still" ? 1 : 0, shift = [0] }) {
  const stated = label.match(/\bp(\d+)/);
  if (!stated || /wick|fuse/.test(label)) return true;
  const speed = label.match(/(\d*)(?:,\d+\))?c\/(\d+)/);
  const step = speed ? (Number(speed[1] || 1) * period) / Number(speed[2]) : 0;
  return Number(stated[1]) === period && step === Math.max(...shift.map(Math.abs));
}

const lexicon = process.argv[2];
if (!lexicon) throw new Error("The Lexicon's folder is missing. Run scripts/catalogue");
const folder = mkdtempSync(join(tmpdir(), "kletka-catalogue-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const results = readLexicon(lexicon).map(({ diagram, label, ...facts }) => {
  const cells = measure(diagram);
  const start = performance.now();
  const entry = { ...facts, ...cells, ...identify(cells, join(folder, "pattern.rle")) };
  return { entry, label, seconds: (performance.now() - start) / 1000 };
});
const entries = results.map(({ entry }) => entry);
const lines = entries.map((entry) => JSON.stringify(entry)).join(",\n");
writeFileSync(OUTPUT, `${JSON.stringify(HEADER).slice(0, -1)},"entries":[\n${lines}\n]}\n`);

console.log(`${entries.length} entries, ${statSync(OUTPUT).size} bytes`);
for (const kind of new Set(entries.map((entry) => entry.kind))) {
  console.log(`  ${kind}: ${entries.filter((entry) => entry.kind === kind).length}`);
}
for (const field of /** @type {const} */ (["other_names", "discoverers", "year"])) {
  console.log(`  with ${field}: ${entries.filter((entry) => entry[field]).length}`);
}
console.log(`The lab took ${results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(1)} s. The slowest:`);
for (const { entry, seconds } of results.toSorted((a, b) => b.seconds - a.seconds).slice(0, 10)) {
  console.log(`  ${entry.name} (${entry.kind}): ${seconds.toFixed(2)} s`);
}
const disputed = results.filter(({ entry, label }) => !agrees(label, entry));
console.log(`The lab does not confirm ${disputed.length} of the Lexicon's periods and speeds:`);
for (const { entry, label } of disputed) {
  console.log(`  ${entry.name} (${label}): ${entry.kind}${entry.period ? `, p${entry.period}` : ""}`);
}
