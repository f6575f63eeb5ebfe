// How long the page's thread is held while a large board is stored, read, exported and imported.

import { readFileSync } from "node:fs";
import { patternWithLargeRule } from "../lib/large-rule.js";
import { onPage, openPattern, press, report, scratchFile } from "./tools.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Long enough for a board to be handed over and written. */
const SETTLING_MS = 2500;

/** Runs in the page. The browser reports only tasks of 50 ms and more. */
function noteLongTasks() {
  new PerformanceObserver((tasks) => {
    const durations = tasks.getEntries().map((task) => task.duration);
    sessionStorage.longest = Math.max(sessionStorage.longest ?? 0, ...durations);
  }).observe({ type: "longtask" });
}

/**
 * Gives the longest task since the last call, in milliseconds.
 * @param {Page} page @param {() => Promise<unknown>} work @param {number} [settlingMs]
 */
async function longestTask(page, work, settlingMs = SETTLING_MS) {
  await work();
  await page.waitForTimeout(settlingMs);
  return page.evaluate(() => {
    const longest = Number(sessionStorage.longest ?? 0);
    sessionStorage.longest = 0;
    return longest;
  });
}

/** @param {Page} page */
async function watchTasks(page) {
  await page.addInitScript(noteLongTasks);
  await page.evaluate(noteLongTasks);
}

/** @param {Page} page @param {string} name */
const goByHeader = (page, name) => page.getByRole("banner").getByRole("link", { name }).click();

/** @param {(page: Page) => Promise<unknown>} make Puts the board on the page. @returns {Promise<Record<string, number>>} */
async function measure(make) {
  /** @type {Record<string, number>} */
  const tasks = {};
  let population = "";
  /** @param {Page} page */
  const isBack = (page) => page.getByTestId("population").getByText(population, { exact: true }).waitFor();
  const backup = await onPage("life/", async (page) => {
    // The first press of a visit starts the browser's sound, which is a long task by itself.
    await press(page, "Clear");
    await watchTasks(page);
    // The page stores a board 300 ms after it has been made.
    tasks.made = await longestTask(page, () => make(page), 100);
    tasks.stored = await longestTask(page, async () => {});
    population = await page.getByTestId("population").innerText();
    tasks["after a header link"] = await longestTask(page, async () => {
      await goByHeader(page, "Kletka");
      await goByHeader(page, "Life");
      await isBack(page);
    });
    tasks["after a reload"] = await longestTask(page, () => page.reload().then(() => isBack(page)));
    await goByHeader(page, "Kletka");
    const download = page.waitForEvent("download");
    tasks.exported = await longestTask(page, () => press(page, "Export").then(() => download));
    return scratchFile("backup.json", readFileSync(await (await download).path()));
  });
  await onPage("", async (page) => {
    await watchTasks(page);
    tasks.imported = await longestTask(page, async () => {
      await page.setInputFiles("input[type=file]", backup);
      await page.getByTestId("message").getByText("Imported.").waitFor();
    });
    await goByHeader(page, "Life");
    await isBack(page);
  });
  return tasks;
}

/** @param {number} side @returns {(page: Page) => Promise<unknown>} */
const soupOf = (side) => async (page) => {
  for (const label of ["Width", "Height"]) await page.getByLabel(label).fill(String(side));
  await press(page, "New grid", "Random");
};

/** A small soup goes through the same steps, to show what the page costs by itself. */
export async function storage() {
  const ruleFile = scratchFile("large.rle", patternWithLargeRule());
  const asText = (/** @type {number | undefined} */ ms) => (ms ? `${ms} ms` : "under 50 ms");
  const small = await measure(soupOf(20));
  for (const [title, make] of /** @type {const} */ ([
    ["4096×4096 soup", soupOf(4096)],
    ["2 MB rule file", (/** @type {Page} */ page) => openPattern(page, ruleFile)],
  ])) {
    for (const [step, longest] of Object.entries(await measure(make))) {
      report(`${title}, ${step}: longest task`, `${asText(longest)} (20×20 soup: ${asText(small[step])})`);
    }
  }
}
