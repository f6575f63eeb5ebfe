// A large pattern runs in the worker, and the page has only what is in view until something needs the cells.

import type { Page } from "@playwright/test";
import { generation, goTo, inTab, newGrid, population, save } from "../support/life.ts";
import { button, expect, inDatabase, keys, message, open, press, test } from "../support/test.ts";

const count = async (page: Page, counter = generation): Promise<number> =>
  Number((await counter(page).innerText()).replaceAll(",", ""));

async function runASoup(page: Page, speed = 6, path = "life/?seed=1"): Promise<void> {
  await open(page, path);
  await newGrid(page, 2048, 2048);
  await page.getByLabel("Speed").fill(String(speed));
  await press(page, "Random", "Start");
  await expect.poll(() => count(page)).toBeGreaterThan(1);
}

async function pause(page: Page): Promise<number> {
  await press(page, "Pause");
  await expect(button(page, "Start")).toBeVisible();
  return count(page);
}

/** The population that the soup has in a generation, when it is made in one jump from the start. */
async function populationAt(page: Page, target: number): Promise<string> {
  await press(page, "Reset");
  await expect(generation(page)).toHaveText("0");
  await goTo(page, String(target));
  await expect.poll(() => count(page)).toBe(target);
  return population(page).innerText();
}

test("the board goes to the worker once, and only the view comes back", async ({ page }) => {
  await page.addInitScript(() => {
    const sizes: { sent: number[]; heard: number[] } = { sent: [], heard: [] };
    Object.assign(window, { sizes });
    window.Worker = class extends Worker {
      constructor(script: string | URL) {
        super(script);
        this.addEventListener("message", ({ data }) => sizes.heard.push(data[0].length));
      }
      override postMessage(parts: Uint8Array[]): void {
        sizes.sent.push(parts[0]?.length ?? 0);
        super.postMessage(parts);
      }
    };
  });
  await runASoup(page);
  await expect.poll(() => count(page)).toBeGreaterThan(20);
  const { sent, heard } = await page.evaluate<{ sent: number[]; heard: number[] }>("window.sizes");
  // It is half a megabyte, and goes in three parcels.
  expect(sent.map((size) => size > 100).lastIndexOf(true)).toBe(2);
  expect(sent.slice(0, 3).reduce((sum, size) => sum + size)).toBeGreaterThan(500_000);
  expect(Math.max(...heard)).toBeLessThan(120_000);
});

test("Pause brings the whole of the generation on show, and Undo takes the run back", async ({ page }) => {
  await runASoup(page);
  const reached = await pause(page);
  const alive = await population(page).innerText();
  await press(page, "Undo");
  await expect(generation(page)).toHaveText("0");
  await inTab(page, "Edit", "Redo");
  await expect(population(page)).toHaveText(alive);
  expect(await populationAt(page, reached)).toBe(alive);
});

test("a press on the running board flips a cell of the generation on show", async ({ page }) => {
  await runASoup(page);
  await keys(page, ...Array(10).fill("Equal"));
  await page.getByTestId("board").click();
  await expect(button(page, "Start")).toBeVisible();
  const [reached, edited] = [await count(page), await count(page, population)];
  expect(reached).toBeGreaterThan(1);
  await press(page, "Undo");
  await expect.poll(async () => Math.abs((await count(page, population)) - edited)).toBe(1);
  expect(await count(page)).toBe(reached);
});

test("Save during a run writes the generation on show", async ({ page }) => {
  await runASoup(page);
  const { content } = await save(page, "RLE");
  await expect(message(page)).toContainText(".rle");
  expect(await count(page)).toBeGreaterThan(1);
  expect(content.subarray(0, 200).toString()).toMatch(new RegExp(`Gen=${await count(page)}\\b`));
});

test("a zoom between two generations shows the cells at once", async ({ page }) => {
  await page.clock.install();
  await runASoup(page, 2);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await page.getByTestId("board").hover();
  await keys(page, ...Array(10).fill("Equal"));
  await expect(page.locator(".life-board .alive")).toHaveAttribute("d", /^M/);
  await expect(button(page, "Pause")).toBeVisible();
});

test("a run is stored as it goes", async ({ page }) => {
  await runASoup(page, 6, "life/");
  const stored = async (): Promise<number> =>
    Number((await inDatabase(page, "kletka.life"))?.match(/"generation":"(\d+)/)?.[1] ?? 0);
  await expect.poll(stored).toBeGreaterThan(1);
  await page.reload();
  await expect.poll(() => count(page)).toBeGreaterThan(1);
  const [reached, alive] = [await count(page), await population(page).innerText()];
  await goTo(page, String(reached + 1));
  await expect(population(page)).not.toHaveText(alive);
});
