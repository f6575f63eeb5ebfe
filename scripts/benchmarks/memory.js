// What Life's hardest inputs cost a tab: its memory at the peak, and its longest task. It needs Linux.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { counter, onPage, openTab, press, renderers, report, scratchFile, soup, watch } from "./tools.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page) => Promise<void>} Step */

const DEVICES = { laptop: {}, phone: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true } };
const PATIENCE = { timeout: 100_000 };

/** @param {number} process @param {"VmRSS" | "VmHWM"} field */
const megabytes = (process, field) =>
  Number(readFileSync(`/proc/${process}/status`, "utf8").match(`${field}:\\s*(\\d+)`)?.[1]) / 1024;

/** @param {string} name @param {string} text */
const zipped = (name, text) => scratchFile(name, gzipSync(text, { level: 1 }));

/**
 * A macrocell file of so many tiles, of which no two are alike.
 * @param {number} count @param {string} rule @param {number} apart Each is alone in a square of 2^this tiles a side.
 */
function distinctTiles(count, rule = "B3/S23", apart = 0) {
  const leaves = Array.from({ length: 1000 }, (_, index) => index + 1);
  const picture = (/** @type {number} */ bits) => bits.toString(2).replaceAll("0", ".").replaceAll("1", "*");
  const lines = leaves.map((bits) => `${picture(bits >> 5)}$${picture(bits & 31)}$`);
  /** @param {number} level @param {number[]} children */
  const node = (level, [a = 0, b = 0, c = 0, d = 0]) => lines.push(`${level} ${a} ${b} ${c} ${d}`);
  const quarters = leaves.map((leaf) => node(5, [node(4, [leaf])]));
  let nodes = Array.from({ length: count }, (_, n) =>
    node(6, [quarters[n % 1000] ?? 0, quarters[Math.floor(n / 1000)] ?? 0]),
  );
  for (let level = 7; nodes.length > 1; level++) {
    const below = nodes;
    const each = level < 7 + apart ? 1 : 4;
    const children = (/** @type {number} */ n) => below.slice(each * n, each * (n + 1));
    nodes = Array.from({ length: Math.ceil(below.length / each) }, (_, n) => node(level, children(n)));
  }
  return zipped(`tiles${count}.mc.gz`, `[M2]\n#R ${rule}\n${lines.join("\n")}\n`);
}

/** A pattern with a table of 256 states that is just within the limits. */
function largestTable() {
  const states = Array.from({ length: 256 }, (_, state) => state);
  const variables = [..."abcdefgh"].map((name) => `var ${name}={${states}}`);
  const lines = Array.from({ length: 65_000 }, (_, n) => `a,${n % 256},${n >> 8},b,c,d,e,f,g,${n && n % 251}`);
  const head = "@RULE Large\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none";
  return scratchFile("large.rle", ["x = 3, y = 1, rule = Large\nABC!", head, ...variables, ...lines].join("\n"));
}

/** @param {Page} page */
const working = (page) => page.getByTestId("message").getByText("Working");

/** @param {string} file @returns {Step} */
const open = (file) => async (page) => {
  await page.setInputFiles("input[type=file]", file);
  await working(page).waitFor();
  await working(page).waitFor({ state: "hidden", ...PATIENCE });
};

/** @param {string} generation @returns {Step} */
const goTo = (generation) => async (page) => {
  await openTab(page, "Study");
  await page.getByLabel("Go to generation").fill(generation);
  await press(page, "Go");
  await page.locator(".leaping").waitFor({ state: "detached", ...PATIENCE });
};

/** @type {Step} */
async function tryToGoFar(page) {
  await page.getByLabel("Go to generation").fill("1e9");
  await press(page, "Go");
  await page.waitForTimeout(15_000);
}

/** @type {Step} */
async function run(page) {
  await page.getByLabel("Speed").fill("6");
  await press(page, "Start");
  await page.waitForTimeout(4000);
  // A run that has met a limit has stopped by itself.
  if (await page.getByRole("button", { name: "Pause" }).isVisible()) await press(page, "Pause");
  await page.getByRole("button", { name: "Start" }).waitFor(PATIENCE);
}

/** @type {Step} */
async function save(page) {
  await openTab(page, "File");
  await page.getByLabel("File format").selectOption("Macrocell");
  await press(page, "Save");
  await working(page).waitFor({ state: "hidden", ...PATIENCE });
}

/** @type {Step} */
async function fillAgainAndAgain(page) {
  // On a phone the panel takes the place of these controls.
  await press(page, "More");
  for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("4096");
  await press(page, "New grid", ...Array(45).fill("Random"), "More");
}

/** @returns {[string, Step[]][]} */
function trials() {
  const gliders = ["bo62b", "2bo61b", "3o61b"].map((row) => row.repeat(500)).join("$");
  const churn = [400_000, 210_000, 200_000].flatMap((count) => [open(distinctTiles(count)), goTo("1"), save]);
  return [
    ["250,000 gliders, to 10^6", [open(zipped("gliders.gz", `${`${gliders}62$`.repeat(500)}!`)), goTo("1e6")]],
    ["2048×2048 soup, to 10^9", [open(soup(2048)), goTo("1e9")]],
    ["524,288 equal tiles", [open(zipped("tiles.gz", `${`${"o63b".repeat(1024)}64$`.repeat(512)}!`)), goTo("1")]],
    ["600,000 unlike tiles: save and run", [open(distinctTiles(600_000)), save, goTo("1")]],
    ["Three large files in turn: run and save", churn],
    ["60 MB of RLE: run and save", [open(soup(7800)), goTo("300"), save]],
    ["15,000 explosions, for 15 s", [open(distinctTiles(15_000, "B2/S", 2)), tryToGoFar]],
    ["4096×4096 Star Wars soup: run and save", [open(soup(4096, "", "345/2/4")), run, save]],
    ["Range 500 on a 4096×4096 soup", [open(soup(4096, "", "R500,C3,S400000-600000,B500000-501000")), run]],
    ["The largest rule table: run", [open(largestTable()), run]],
    ["45 soups of 4096×4096, to 2000", [fillAgainAndAgain, goTo("2000")]],
  ];
}

export async function memory() {
  for (const [title, steps] of trials().filter(([title]) => title.includes(process.env.ONLY ?? ""))) {
    for (const [device, options] of Object.entries(DEVICES)) {
      const measure = async (/** @type {Page} */ page) => {
        await press(page, "More");
        await page.getByLabel("Go to generation").waitFor();
        const [tab = 0] = (await renderers()).toSorted((a, b) => megabytes(b, "VmRSS") - megabytes(a, "VmRSS"));
        const idle = megabytes(tab, "VmRSS");
        const { longest, seconds } = await watch(page, async () => {
          for (const step of steps) await step(page);
        });
        const figures = `${idle.toFixed(0)} + ${(megabytes(tab, "VmHWM") - idle).toFixed(0)} MB, a task of ${longest} ms`;
        const said = await page.getByTestId("message").innerText();
        report(
          `${title}, ${device}`,
          `${figures}, ${seconds.toFixed(0)} s. Generation ${await counter(page, "generation")}. ${said.slice(0, 50)}`,
        );
      };
      await onPage("life/", measure, options);
    }
  }
}
