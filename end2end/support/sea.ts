// Places and fights in Battleship.

import type { Locator, Page } from "@playwright/test";
import { bounds, centre, expect, message, open, type Pixel, press, stopTime, stored } from "./test.ts";

type Board = "own" | "enemy" | "puzzle";

export const frame = (page: Page): Locator => page.getByTestId("frame");
export const ship = (page: Page, index: number): Locator => page.getByTestId(`ship-${index}`);
export const headline = (page: Page): Locator => page.getByTestId("headline");

/** The first deck of each ship, largest first, as row × 10 + column. */
export const FIRST_DECKS = [0, 5, 20, 24, 27, 40, 43, 45, 47, 49];

export const middle = (page: Page, board: Board, cell: number): Promise<Pixel> =>
  centre(page.locator(`#${board}-${cell}`));

/** Takes a ship by one of its decks and holds it over a cell. */
export async function dragOver(page: Page, index: number, cell: number, deck = 0): Promise<void> {
  const { x, y, width, height } = await bounds(ship(page, index));
  const side = Math.min(width, height);
  await page.mouse.move(x + side * (width > height ? deck + 0.5 : 0.5), y + side * (width > height ? 0.5 : deck + 0.5));
  await page.mouse.down();
  const [toX, toY] = await middle(page, "own", cell);
  // A drag needs more than one move before `dragover` fires. The last is off centre, as a person's would be.
  await page.mouse.move(toX, toY, { steps: 3 });
  await page.mouse.move(toX + side / 4, toY - side / 4, { steps: 2 });
}

export const decks = (page: Page, board = "own"): Promise<number[]> =>
  page
    .locator(`.${board} [role=gridcell][aria-label*=deck]`)
    .evaluateAll((cells) => cells.map((cell) => Number(cell.id.split("-")[1])));

export async function setPace(page: Page, pace: string): Promise<void> {
  await press(page, "Options", pace, "Close");
}

/** Shoots these cells in turn, by `shoot`, until the battle is over. */
export async function fight(page: Page, cells: number[], shoot: (cell: number) => Promise<void>): Promise<void> {
  for (const cell of cells) {
    const report = message(page).filter({ hasText: /Your shot|Every deck found/ });
    if ((await report.innerText()).includes("Every deck")) return;
    await shoot(cell);
    await expect(page.locator(`#enemy-${cell}`)).toHaveAttribute("data-ink", /hit|miss/);
  }
}

export const ALL_CELLS = Array.from({ length: 100 }, (_, cell) => cell);

/** The stored battle: its shots, and the enemy's decks, which the page itself does not show. */
export async function peek(page: Page): Promise<{ shots: number[]; enemy: number[]; water: number[] }> {
  const { shots, fleets } = JSON.parse((await stored(page, "kletka.sea")) ?? "").data.stage.fighting;
  return { shots, enemy: holding(fleets[1], /[^.]/), water: holding(fleets[1], /\./) };
}

/** The cells of a stored fleet whose character matches. */
export const holding = (fleet: string, symbol: RegExp): number[] =>
  ALL_CELLS.filter((cell) => symbol.test(fleet[cell] ?? ""));

/** The decks of the enemy's ships that have these letters, under rules that name ships. */
export async function enemyShips(page: Page, letters: string): Promise<number[]> {
  const { fleets } = JSON.parse((await stored(page, "kletka.sea")) ?? "").data.stage.fighting;
  return holding(fleets[1], new RegExp(`[${letters}]`));
}

export const chooseRules = (page: Page, rules: "School" | "Classic" | "Salvo"): Promise<void> =>
  press(page, /^\w+ rules$/, new RegExp(`^${rules} (Ten|Five|As) `));

export const stamp = (page: Page): Locator => page.getByTestId("stamp");

/** The cells of a board that have one of these inks. */
export const inked = (page: Page, board: Board, ...inks: string[]): Promise<number[]> =>
  page
    .locator(`.${board} :is(${inks.map((ink) => `[data-ink=${ink}]`)})`)
    .evaluateAll((cells) => cells.map((cell) => Number(cell.id.split("-")[1])));

export const shoot = (page: Page, cell: number | undefined): Promise<void> => page.locator(`#enemy-${cell}`).click();

/** With time stopped: lets the computer shoot until it is the player's turn. */
export async function awaitTurn(page: Page): Promise<void> {
  while (!(await message(page).innerText()).match(/Your (shot|salvo)/)) await page.clock.runFor(450);
}

/** Stops time, and begins a battle with the captain. It is the player's turn. */
export async function begin(page: Page, rules?: "Classic" | "Salvo"): Promise<void> {
  await stopTime(page);
  await open(page, "sea/");
  if (rules) await chooseRules(page, rules);
  await press(page, "At random", "Start");
  await awaitTurn(page);
}
