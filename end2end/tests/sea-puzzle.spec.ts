// Battleship solitaire.

import type { Locator, Page } from "@playwright/test";
import { test } from "../support/friends.ts";
import { ALL_CELLS, decks, headline, holding, inked, middle } from "../support/sea.ts";
import {
  button,
  expect,
  goByHeader,
  keys,
  open,
  PHONE,
  press,
  sample,
  stopTime,
  stored,
  touch,
} from "../support/test.ts";

const square = (page: Page, cell: number | undefined): Locator => page.locator(`#puzzle-${cell}`);
const advice = (page: Page): Locator => page.getByTestId("advice");
const clock = (page: Page): Locator => page.getByRole("timer");
const count = (page: Page, line: string): Locator => button(page, new RegExp(`^${line}:`));

/** Opens the sample's link with time stopped. */
async function begin(page: Page): Promise<void> {
  await stopTime(page);
  await open(page, `sea/${sample("sea-puzzle.txt")}`);
  await page.getByTestId("puzzle").waitFor();
}

/** The stored solution, and the decks of it that are not given. */
async function peek(page: Page): Promise<{ solution: number[]; hidden: number[]; water: number[] }> {
  const attempt = JSON.parse((await stored(page, "kletka.sea.puzzles")) ?? "").data.attempts.at(-1);
  const isOpen = (cell: number) => ((BigInt(`0x${attempt.given}`) >> BigInt(cell)) & 1n) === 0n;
  const solution = holding(attempt.solution, /#/);
  const water = ALL_CELLS.filter((cell) => !solution.includes(cell));
  return { solution, hidden: solution.filter(isOpen), water: water.filter(isOpen) };
}

test("a press cycles a cell, a drag fills, and a count floods its line and shows how it stands", async ({ page }) => {
  await begin(page);
  await square(page, 20).click();
  await expect(square(page, 20)).toHaveAttribute("data-ink", "water");
  await square(page, 20).click();
  await expect(square(page, 20)).toHaveAccessibleName("C1, deck");
  await expect(count(page, "Row C")).toHaveAttribute("data-standing", "broken");
  await square(page, 20).click();
  await expect(count(page, "Row C")).toHaveAttribute("data-standing", "met");
  await count(page, "Row C").click();
  await page.mouse.move(...(await middle(page, "puzzle", 30)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(page, "puzzle", 33)));
  await page.mouse.up();
  expect(await inked(page, "puzzle", "water")).toEqual(ALL_CELLS.slice(20, 34));
  await press(page, "Undo");
  expect(await inked(page, "puzzle", "water")).toEqual(ALL_CELLS.slice(20, 30));
});

test("decks join into ships, the list ticks itself off, and the result links to the same puzzle", async ({
  page,
  visitor,
}) => {
  await begin(page);
  const { solution, hidden } = await peek(page);
  await page.clock.runFor(65_000);
  for (const cell of hidden) await square(page, cell).click({ button: "right" });
  await expect(headline(page)).toHaveText("Solved in 1:05!");
  await expect(page.locator(".puzzle :is(.ship:not(.partial), [data-ink=given-one])")).toHaveCount(10);
  await expect(page.locator(".checklist .found")).toHaveCount(10);
  await press(page, "Share");
  const result = await page.getByTestId("result").innerText();
  expect(result).toMatch(/solved in 1:05, no hints/);
  const friend = await visitor("Friend", result.split(" ").at(-1) ?? "");
  await expect(friend.getByTestId("puzzle")).toBeFocused();
  expect((await peek(friend)).solution).toEqual(solution);
});

test("the marks, the undo and the clock survive a reload, and the clock stops on another page", async ({ page }) => {
  await begin(page);
  await square(page, 20).click();
  await page.clock.runFor(7000);
  await page.reload();
  await expect(clock(page)).toHaveText("0:07");
  await goByHeader(page, "Kletka");
  await page.clock.runFor(9000);
  await page.goBack();
  await expect(clock(page)).toHaveText("0:07");
  await expect(square(page, 20)).toHaveAttribute("data-ink", "water");
  await press(page, "Undo");
  expect(await inked(page, "puzzle", "water")).toEqual([]);
});

test("a hint points at a mistake, and hints alone solve a new puzzle of each level by keys", async ({ page }) => {
  await open(page, "sea/");
  await press(page, /^Today's puzzle/);
  for (const level of ["Easy", "Medium", "Hard"]) {
    await press(page, "More puzzles", new RegExp(`^${level} `));
    await expect(headline(page)).toContainText(level.toLowerCase());
    const { solution, water } = await peek(page);
    await square(page, water[0]).click({ button: "right" });
    await keys(page, "h");
    await expect(advice(page)).toContainText("Your deck in the red frame is a mistake");
    await expect(page.locator("[data-tint=wrong]")).toHaveId(`puzzle-${water[0]}`);
    await keys(page, "h");
    while (await button(page, "Hint").count()) {
      await keys(page, "h");
      await expect(page.locator("[data-tint=hinted]").first()).toBeVisible();
      await expect(advice(page)).toHaveText(/^[A-Z].{30,}\.$/);
      await keys(page, "h");
      await expect(page.locator("[data-tint=hinted]")).toHaveCount(0);
    }
    expect(await decks(page, "puzzle")).toEqual(solution);
    await expect(button(page, "Share")).toBeFocused();
  }
});

test("keys cycle a cell, put a deck, flood a line and undo", async ({ page }) => {
  await begin(page);
  await page.getByTestId("puzzle").focus();
  await keys(page, "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "d", "r", "c", "Control+z");
  expect(await inked(page, "puzzle", "water")).toEqual([20, ...ALL_CELLS.slice(22, 30)]);
  await expect(square(page, 21)).toHaveAttribute("data-ink", "deck");
});

test("another puzzle, or a battle, loses none that was begun, and a second tab follows", async ({ page, context }) => {
  await open(page, "sea/");
  await press(page, /^Today's puzzle/);
  await expect(headline(page)).toHaveText("Today's puzzle");
  const [cell] = (await peek(page)).water;
  const other = await context.newPage();
  await open(other, "sea/");
  await square(page, cell).click();
  await expect(square(other, cell)).toHaveAttribute("data-ink", "water");
  await other.close();
  await press(page, "More puzzles", /^Easy /);
  await expect(headline(page)).toHaveText("An easy puzzle");
  await press(page, "More puzzles", "Go on");
  await expect(square(page, cell)).toHaveAttribute("data-ink", "water");
  await press(page, "Back");
  await expect(button(page, /^Today's puzzle Go on from/)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap makes a deck, a finger fills, and a double tap on Hint only shows it", async ({ page }) => {
    await begin(page);
    const place = await middle(page, "puzzle", 20);
    for (const _ of ["water", "deck"]) await page.touchscreen.tap(...place);
    await expect(square(page, 20)).toHaveAttribute("data-ink", "deck");
    await touch(page, [[await middle(page, "puzzle", 30)], [await middle(page, "puzzle", 33)]]);
    await expect.poll(() => inked(page, "puzzle", "water")).toEqual([30, 31, 32, 33]);
    await button(page, "Hint").dblclick();
    await expect(button(page, "Rub it out")).toBeVisible();
  });
});
