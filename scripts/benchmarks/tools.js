// What the benchmarks share: the lab, a page of the release, and ways to time it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { inProject, LAB, launchOptions, PAGE_CONTENT } from "../lib/browser.js";
import { serve } from "../lib/server.js";

/** @typedef {import("@playwright/test").Page} Page */

export const scratch = mkdtempSync(join(tmpdir(), "kletka-bench-"));
export const server = await serve(inProject("dist"));
const browser = await chromium.launch(launchOptions);

export async function close() {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
}

/** @param {(string | number)[]} words */
export const lab = (...words) => JSON.parse(execFileSync(LAB, words.map(String), { encoding: "utf8" }));

/** @param {string} what @param {string | number} figure */
export const report = (what, figure) => console.log(`${what.padEnd(58)} ${figure}`);

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** The median of each column. @param {number[][]} rows */
export const medians = (rows) => (rows[0] ?? []).map((_, column) => median(rows.map((row) => row[column] ?? 0)));

/** @param {number} longest The milliseconds of the longest task, or 0 if the browser has reported none. */
export const describeTasks = (longest) => (longest ? `a task of ${longest} ms` : "no task over 50 ms");

/** @param {string} name @param {string | Buffer} content */
export function scratchFile(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** A half-full soup as RLE. @param {number} side */
export function soup(side, grid = "", rule = "B3/S23") {
  let state = side;
  const cell = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 31 ? "o" : "b";
  };
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
  const runs = `${rows.join("$")}!`.replace(/.{70}/g, "$&\n");
  return scratchFile(
    `soup${side}${grid.slice(1, 2)}-${rule.replaceAll("/", "_")}.rle`,
    `x = ${side}, y = ${side}, rule = ${rule}${grid}\n${runs}\n`,
  );
}

/** @param {Page} page @param {(string | RegExp)[]} names */
export async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

/**
 * Opens a fresh page for `use`, and gives what that gives.
 * @template T @param {string} path @param {(page: Page) => Promise<T>} use
 * @param {import("@playwright/test").BrowserContextOptions & { stored?: Record<string, string> }} options
 */
export async function onPage(path, use, { stored, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block", ...options });
  if (stored) await page.addInitScript((values) => Object.assign(localStorage, values), stored);
  await page.goto(server.url + path);
  await page.locator(PAGE_CONTENT).waitFor();
  const outcome = await use(page);
  await page.close();
  return outcome;
}

/**
 * Opens a page in a fresh Firefox for `use`, and gives what that gives. Playwright cannot drive a stock Firefox.
 * @template T @param {string} path @param {(page: import("puppeteer-core").Page) => Promise<T>} use
 * @param {Record<string, string>} stored
 */
export async function inFirefox(path, use, stored) {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: { "dom.serviceWorkers.enabled": false },
    timeout: 90_000,
  });
  try {
    const page = await firefox.newPage();
    await page.evaluateOnNewDocument((values) => void Object.assign(localStorage, values), stored);
    await page.goto(server.url + path);
    await page.waitForSelector(PAGE_CONTENT);
    return await use(page);
  } finally {
    await firefox.close();
  }
}

/** The numbers of the browser's processes that hold pages. */
export async function renderers() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
}

/** Counts frames and long tasks while `work` is done. @param {Page} page @param {() => Promise<unknown>} work */
export async function watch(page, work) {
  const tally = await page.evaluateHandle(() => {
    const counts = { frames: 0, longest: 0, began: performance.now() };
    const count = () => requestAnimationFrame(() => ++counts.frames && count());
    count();
    new PerformanceObserver((tasks) => {
      counts.longest = Math.max(counts.longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
    return counts;
  });
  await work();
  const { frames, longest, seconds } = await tally.evaluate((counts) => ({
    ...counts,
    seconds: (performance.now() - counts.began) / 1000,
  }));
  const rate = frames / seconds;
  return { seconds, rate, longest, text: `${rate.toFixed(1)} frames/s, ${describeTasks(longest)}` };
}

/** @param {Page} page @param {string} name */
export const openTab = (page, name) => page.getByRole("tab", { name }).click();

/** Leaves More open. @param {Page} page @param {string} file */
export async function openPattern(page, file) {
  await press(page, "More");
  await page.setInputFiles("input[type=file]", file);
  await page
    .getByTestId("message")
    .getByText(/Opened|Cannot/)
    .waitFor();
}

/**
 * Seconds from a click on a button until an element holds a text. It fails after two minutes.
 * @param {Page} page @param {string} name @param {string} selector @param {string | RegExp} text
 */
export async function timeUntil(page, name, selector, text) {
  const timer = await page.evaluateHandle(
    ({ selector, text }) => ({
      seconds: new Promise((resolve, reject) => {
        const shown = () => document.querySelector(selector)?.textContent ?? "";
        setTimeout(() => reject(new Error(`${selector} holds "${shown()}", and not "${text}"`)), 120_000);
        const onClick = (/** @type {Event} */ click) =>
          new MutationObserver(() => {
            if (typeof text === "string" ? shown() === text : text.test(shown()))
              resolve((performance.now() - click.timeStamp) / 1000);
          }).observe(document.body, { subtree: true, childList: true, characterData: true });
        addEventListener("click", onClick, { once: true, capture: true });
      }),
    }),
    { selector, text },
  );
  await press(page, name);
  return /** @type {number} */ (await timer.evaluate(({ seconds }) => seconds));
}

/** A count as the page shows it in English. @param {number} count */
const asShown = (count) => count.toLocaleString("en", { useGrouping: count >= 10_000 });

/** @param {Page} page @param {"generation" | "population"} name */
export const counter = async (page, name) => Number((await page.getByTestId(name).innerText()).replaceAll(",", ""));

/**
 * Seconds that Go to generation takes on a file. Go is pressed `pause` milliseconds after the count has been typed.
 * @param {string} file @param {number} generations @param {number} [pause]
 */
export const jumpInBrowser = (file, generations, pause = 0) =>
  onPage("life/?seed=1", async (page) => {
    await openPattern(page, file);
    await page.getByLabel("Go to generation").fill(String(generations));
    await page.waitForTimeout(pause);
    const seconds = await timeUntil(page, "Go", "[data-testid=generation]", asShown(generations));
    return { seconds, population: await counter(page, "population") };
  });
