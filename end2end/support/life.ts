// Finds Life's cells on the screen.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { button, expect, keys, layoutDone, type Pixel, press } from "./test.ts";

export const generation = (page: Page): Locator => page.getByTestId("generation");
export const population = (page: Page): Locator => page.getByTestId("population");

/** The middle of a cell, counted from the top left one in view. */
export async function cell(page: Page, x: number, y: number): Promise<Pixel> {
  await layoutDone(page);
  return page.locator(".dead").evaluate(
    (path: SVGPathElement, [x, y]) => {
      const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(path.getScreenCTM() ?? undefined);
      return [point.x, point.y] as Pixel;
    },
    [x, y] as Pixel,
  );
}

export async function click(page: Page, ...cells: Pixel[]): Promise<void> {
  for (const [x, y] of cells) await page.mouse.click(...(await cell(page, x, y)));
}

export async function drag(page: Page, from: Pixel, to: Pixel, which: "left" | "middle" = "left"): Promise<void> {
  await page.mouse.move(...(await cell(page, ...from)));
  await page.mouse.down({ button: which });
  await page.mouse.move(...(await cell(page, ...to)));
  await page.mouse.up({ button: which });
}

/** The cells that a path of the board draws, as "x,y" in reading order. */
export async function drawn(page: Page, kind = "alive"): Promise<string> {
  const path = (await page.locator(`.life-board .${kind}`).getAttribute("d")) ?? "";
  const runs = [...path.matchAll(/M(-?\d+) (-?\d+)h(\d+)/g)];
  return runs
    .flatMap(([, x, y, length]) => Array.from({ length: Number(length) }, (_, i) => `${Number(x) + i},${y}`))
    .join(" ");
}

export async function newGrid(page: Page, width: number | string, height: number | string): Promise<void> {
  await page.getByLabel("Width").fill(String(width));
  await page.getByLabel("Height").fill(String(height));
  await press(page, "New grid");
}

export const TABS = ["Study", "Discover", "Edit", "World", "File"] as const;

/** Opens a tab of More, and presses some buttons. */
export async function inTab(page: Page, tab: (typeof TABS)[number], ...names: (string | RegExp)[]): Promise<void> {
  if ((await button(page, "More").getAttribute("aria-expanded")) === "false") await press(page, "More");
  await page.getByRole("tab", { name: tab }).click();
  await press(page, ...names);
}

/** Presses Share, and gives the link that it has copied. */
export async function share(page: Page): Promise<string> {
  await press(page, "Share");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("The link is copied.");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await keys(page, "Escape");
  return link;
}

export async function openFile(page: Page, content: string | Buffer, name = "pattern.txt"): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function goTo(page: Page, target: string): Promise<void> {
  await inTab(page, "Study");
  await page.getByLabel("Go to generation").fill(target);
  await press(page, "Go");
}

/** Presses Random on an empty board, and gives the population as it is shown. */
export async function fillAtRandom(page: Page): Promise<string> {
  await press(page, "Random");
  await expect(population(page)).not.toHaveText("0");
  return population(page).innerText();
}

/** With My patterns open: keeps the board, and waits until it has been stored. */
export async function keepBoard(page: Page): Promise<void> {
  await press(page, "Keep this board");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Kept.");
}

export const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

export const GUIDED_GUN = `#N A guided gun
#O The Kletka developers
#C Two queen bees bounce between two blocks, and each time that they meet they make a glider.
#C [[ LABELSIZE 16 FIXED LABEL 18 -3 8 "Queen bees" ARROWSIZE 2 FIXED ARROW 16 -1 13 2 8 ]]
#C [[ "The whole gun" PAUSE 1 T 30 ZOOM 16 X 5 Y 5 "The first glider" T 60 ZOOM 8 ]]
#C [[ POI X -17 Y 0 ZOOM 32 "The left block" POI X 17 Y -2 ZOOM 32 "The right block" ]]
x = 36, y = 9
${GUN}`;

/** Blocks, 2^`level` cells a side. */
export function blockField(level: number): string {
  const nodes = Array.from({ length: level - 3 }, (_, i) => `${i + 4} ${i + 1} ${i + 1} ${i + 1} ${i + 1}`);
  return ["[M2]", "$.**$.**$", ...nodes].join("\n");
}

/** White has two blocks and black one; the other pieces stand alone. */
export const BATTLE_MOVES: Pixel[] = [
  ...["0,0 0,9 1,0 1,9 0,1 0,10 1,1 1,10 5,0 5,9", "6,0 9,9 5,1 13,9 6,1 17,9 10,0 5,15 14,0 9,15"]
    .join(" ")
    .split(" ")
    .map((pair) => pair.split(",").map(Number) as Pixel),
];

export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await keys(page, "Control+v");
}

export const clipboard = (page: Page): Promise<string> => page.evaluate(() => navigator.clipboard.readText());

/** Saves the board in a format of the list, and gives the file. */
export async function save(page: Page, format: string): Promise<{ name: string; content: Buffer }> {
  await inTab(page, "File");
  await page.getByLabel("File format").selectOption({ label: format });
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

/** How many live cells are in view, while they are large enough to be drawn as SVG. */
export const cellsInView = async (page: Page): Promise<number> => (await drawn(page)).split(" ").filter(Boolean).length;
