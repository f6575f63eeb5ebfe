// Finds the cells of Life's duel on the screen.

import type { Locator, Page } from "@playwright/test";
import { bounds, type Pixel } from "./test.ts";

export const board = (page: Page): Locator => page.locator(".duel-board");

/** The columns and rows of the squares that have these classes, in reading order. */
export const squares = (page: Page, classes: string): Promise<Pixel[]> =>
  board(page)
    .locator(classes)
    .evaluateAll((all) => all.map((square) => ["x", "y"].map((name) => Number(square.getAttribute(name))) as Pixel));

export async function middleOf(page: Page, [column, row]: Pixel): Promise<Pixel> {
  const { x, y, width } = await bounds(board(page));
  const side =
    width /
    (await board(page)
      .locator("svg")
      .evaluate((svg: SVGSVGElement) => svg.viewBox.baseVal.width));
  return [x + (column + 0.5) * side, y + (row + 0.5) * side];
}

export async function choose(page: Page, ...cells: Pixel[]): Promise<void> {
  for (const cell of cells) await page.mouse.click(...(await middleOf(page, cell)));
}
