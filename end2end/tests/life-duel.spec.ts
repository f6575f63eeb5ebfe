import type { Page } from "@playwright/test";
import { board, choose, middleOf, squares } from "../support/duel.ts";
import { drawn, generation, population } from "../support/life.ts";
import {
  bounds,
  button,
  expect,
  keys,
  message,
  notice,
  open,
  PHONE,
  type Pixel,
  press,
  sample,
  stopTime,
  store,
  stored,
  tabTo,
  test,
} from "../support/test.ts";

const KEY = "kletka.life.duel";

const counts = (page: Page, which: "count" | "next") => page.getByTestId(new RegExp(`^${which}-`)).allInnerTexts();
const picture = (page: Page) =>
  Promise.all([".survives", ".dies", ".is-born", ".white:not(.stays-empty)"].map((classes) => squares(page, classes)));
const pass = (page: Page) => keys(page, "p", "c");

async function begin(page: Page, path: string, ...choices: string[]): Promise<void> {
  await open(page, path);
  await press(page, "Duel", ...choices, "Begin");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Waits for the computer's choice, and lets the time of its preview pass. Time must be stopped. */
async function letTheComputerMove(page: Page): Promise<void> {
  await expect(message(page)).toHaveText(/passes|kills|gives birth/);
  await page.clock.runFor(800);
}

test("a move is previewed with its births, deaths and counts, and made only when it is confirmed", async ({ page }) => {
  await begin(page, "life/?seed=1", "Friend");
  const afterAPass = await picture(page);
  await choose(page, ...(await squares(page, ".survives.black")).slice(0, 1));
  await expect(message(page)).toContainText("You kill the crossed cell");
  expect(await picture(page)).not.toEqual(afterAPass);
  expect(await counts(page, "count")).toEqual(["40", "40"]);

  const [foreseen, whites] = [await counts(page, "next"), await squares(page, ".white:is(.survives, .is-born)")];
  await press(page, "Confirm");
  await expect(message(page)).toContainText("White killed a cell. Black to move.");
  expect(await counts(page, "count")).toEqual(foreseen);
  expect(await squares(page, ".white:is(.survives, .dies)")).toEqual(whites);
});

test("a seed gives the duel that it gives natively, and stores nothing", async ({ page }) => {
  await stopTime(page);
  await begin(page, "life/?seed=1", "Hard", "Black");
  await letTheComputerMove(page);
  while (!(await button(page, "Rematch").count())) {
    await pass(page);
    if (!(await button(page, "Rematch").count())) await letTheComputerMove(page);
  }
  const rows = sample("../duel-of-seed-1.txt").split("\n");
  const whites = rows.flatMap((row, y) => [...row.matchAll(/w/g)].map(({ index }) => [index, y]));
  expect(await squares(page, ".survives")).toEqual(whites);
  await expect(message(page)).toHaveText("The computer wins. Black has no cells left.");
  expect(await stored(page, KEY)).toBeNull();

  await press(page, "Rematch");
  await expect(message(page)).toContainText("Your move.");
  expect(await counts(page, "count")).toEqual(["40", "40"]);
});

test("undo takes back a move with the computer's reply, once for a held key", async ({ page }) => {
  await stopTime(page);
  await begin(page, "life/?seed=1");
  for (const _ of [1, 2]) {
    await pass(page);
    await letTheComputerMove(page);
  }
  await expect(page.getByTestId("progress")).toHaveText("Move 3 of 50");
  for (const key of ["Control", "z", "z", "z"]) await page.keyboard.down(key);
  await expect(page.getByTestId("progress")).toHaveText("Move 2 of 50");
  await expect(button(page, "Pass")).toHaveAttribute("aria-pressed", "true");
});

test("the lesson can be done with the keyboard alone, and says what the cursor is on", async ({ page }) => {
  await open(page, "life/?seed=1");
  for (const name of ["Duel", "Learn in a minute"]) {
    await tabTo(page, button(page, name));
    await keys(page, "Enter");
  }
  await expect(board(page)).toBeFocused();
  await keys(page, "p", "c", "c", "ArrowLeft");
  await expect(page.getByTestId("cursor")).toHaveText("column 4, row 5: empty.");
  const walk = (way: string, steps: number) => Array<string>(steps).fill(`Arrow${way}`);
  await keys(page, "Enter", ...walk("Left", 2), ...walk("Down", 2), "Space");
  await keys(page, ...walk("Right", 6), ...walk("Up", 5), "Enter");
  await expect(page.getByTestId("report")).toContainText("Next generation: 4 and 4.");
  await expect(message(page)).toContainText("Confirm, or try others.");
  await keys(page, "c", "c", "Enter", "c");
  await expect(message(page)).toContainText("Not quite.");
  await keys(page, ...walk("Left", 2), ...walk("Down", 3), "Enter", "c");
  await expect(message(page)).toContainText("You are ready!");
  await keys(page, "c");
  await expect(button(page, "Begin")).toBeFocused();
  await keys(page, "Escape");
  await expect(board(page)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a birth is made by taps", async ({ page }) => {
    await open(page, "life/?seed=1");
    for (const name of ["Duel", "Friend", "Begin"]) await button(page, name).tap();
    const cells = [
      ...(await squares(page, ".is-born")).slice(0, 1),
      ...(await squares(page, ".dies.white")).slice(0, 2),
    ];
    for (const cell of cells) {
      await expect(button(page, "Confirm")).toBeDisabled();
      await page.touchscreen.tap(...(await middleOf(page, cell)));
    }
    await button(page, "Confirm").tap();
    await expect(message(page)).toContainText("White gave birth.");
  });
});

test("a double click chooses a cell or a pass once", async ({ page }) => {
  await begin(page, "life/?seed=1", "Friend");
  await page.mouse.dblclick(...(await middleOf(page, (await squares(page, ".survives"))[0] as Pixel)));
  await expect(message(page)).toContainText("You kill");
  await button(page, "Pass").dblclick();
  await expect(button(page, "Pass")).toHaveAttribute("aria-pressed", "true");
});

test("the replay plays the moves again, and gives the duel back", async ({ page }) => {
  await stopTime(page);
  await begin(page, "life/?seed=1", "Friend");
  const opening = await picture(page);
  for (const _ of [1, 2, 3]) await pass(page);
  await expect(message(page)).toContainText("Black to move");
  const latest = await picture(page);
  await press(page, "Replay");
  await expect(message(page)).toHaveText("White passes.");
  expect(await picture(page)).toEqual(opening);
  await press(page, "Play");
  await page.clock.runFor(3000);
  await expect(page.getByRole("slider")).toHaveValue("3");
  await press(page, "Earlier move", "Close");
  await expect(message(page)).toContainText("Black to move");
  expect(await picture(page)).toEqual(latest);
});

test("a duel stops the run, hears none of its keys, and gives the classic board back", async ({ page }) => {
  await stopTime(page);
  await open(page, "life/?seed=1");
  await press(page, "Random", "Start");
  const before = [await drawn(page), await bounds(page.locator(".dead"))];
  await press(page, "Duel", "Friend", "Begin");
  await keys(page, "n", "Control+z", "p", "c");
  await press(page, "Back to classic");
  await page.clock.runFor(1000);
  await expect(generation(page)).toHaveText("0");
  await expect(button(page, "Duel")).toBeFocused();
  expect([await drawn(page), await bounds(page.locator(".dead"))]).toEqual(before);

  await press(page, "Duel");
  await expect(message(page)).toContainText("White passed.");
  await press(page, "New duel");
  await expect(page.getByRole("dialog")).toContainText("the duel under way will be lost.");
});

test("a duel survives a reload in the computer's turn, and makes way for a pattern's link", async ({ page }) => {
  await stopTime(page);
  await begin(page, "life/");
  await pass(page);
  await expect(message(page)).toHaveText(/passes|kills|gives birth/);
  const before = await picture(page);
  await page.reload();
  await expect.poll(() => picture(page)).toEqual(before);
  await letTheComputerMove(page);
  await expect(page.getByTestId("progress")).toHaveText("Move 2 of 50");

  await page.goto("./life/#glider");
  await expect(population(page)).toHaveText("5");
  await page.reload();
  await press(page, "Duel");
  await expect(page.getByTestId("progress")).toHaveText("Move 2 of 50");
});

test("two tabs show the same duel, and a tab with the classic board is left alone", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, "life/");
  await begin(page, "life/", "Friend");
  await pass(page);
  await expect.poll(() => stored(other, KEY)).toContain('["pass"]');
  await press(other, "Duel");
  await expect(message(other)).toContainText("White passed.");
  await pass(other);
  await expect(message(page)).toContainText("Black passed.");
  await expect(notice(page)).toHaveCount(0);
});

test("a stored duel opens, and a damaged one is reported and kept", async ({ page }) => {
  await store(page, { [KEY]: sample(`${KEY}.json`) });
  await open(page, "life/");
  await expect(page.getByTestId("progress")).toHaveText("Move 4 of 50");

  const damaged = sample(`${KEY}.json`).replace("w", "b");
  await store(page, { [KEY]: damaged });
  await begin(page, "life/");
  await expect(notice(page)).toContainText("Cannot read the Life duel");
  expect(await stored(page, KEY)).toBe(damaged);
});

test("if the computer cannot be loaded, the duel says so", async ({ page }) => {
  await page.route("**/worker-*/**", (route) => route.abort());
  await begin(page, "life/?seed=1", "Black");
  await expect(message(page)).toHaveText("The computer could not be loaded.");
  await expect(button(page, "Reload the page")).toBeVisible();
});
