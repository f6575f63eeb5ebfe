import type { Page } from "@playwright/test";
import { decks, fight, headline, peek, setPace } from "../support/sea.ts";
import { button, expect, message, open, press, stopTime, test } from "../support/test.ts";

const shoot = (page: Page, cell: number | undefined) => page.locator(`#enemy-${cell}`).click();

/** With time stopped: lets the computer shoot until it is the player's turn. */
async function awaitTurn(page: Page): Promise<void> {
  while (!(await message(page).innerText()).includes("Your shot")) await page.clock.runFor(450);
}

async function begin(page: Page): Promise<void> {
  await stopTime(page);
  await open(page, "sea/");
  await press(page, "At random", "Start");
  await awaitTurn(page);
}

test("a shot at a marked or shot cell is refused and costs no turn", async ({ page }) => {
  await begin(page);
  const [deck] = (await peek(page)).enemy;
  await page.locator(`#enemy-${deck}`).click({ button: "right" });
  await shoot(page, deck);
  await expect(message(page)).toHaveText("That cell is marked as empty. Your shot.");
  await page.locator(`#enemy-${deck}`).click({ button: "right" });
  await shoot(page, deck);
  await expect(message(page)).toHaveText(/^You: [A-J]\d+, hit. Your shot.$/);
  await expect(page.locator(".enemy .last")).toHaveId(`enemy-${deck}`);
  await shoot(page, deck);
  await expect(message(page)).toHaveText("That cell has already been shot. Your shot.");
});

test("nothing on the page tells of a sunk ship or of the enemy's fleet", async ({ page }) => {
  await begin(page);
  for (const deck of (await peek(page)).enemy.slice(0, 19)) await shoot(page, deck);
  expect(await page.locator(".sea").evaluate((sea) => sea.outerHTML)).not.toMatch(/sunk|wound/i);
  const looks = await page.locator(".enemy [role=gridcell]:not(.last)").evaluateAll((cells) => {
    return [...new Set(cells.map((cell) => cell.outerHTML.replace(/enemy-\d+|"[A-J]\d+| class="(cursor)?"/g, "")))];
  });
  expect(looks).toHaveLength(2);
  await expect(page.locator(".enemy .ship")).toHaveCount(0);
});

test("the options announce sunk ships and mark what hits rule out", async ({ page }) => {
  await open(page, "sea/");
  await press(page, "Options");
  await page.getByLabel("Announce sunk ships").check();
  await page.getByLabel("Mark the cells").check();
  await press(page, "Instant", "Close", "At random", "Start");
  const { enemy } = await peek(page);
  const lone = enemy.filter((cell) => ![-10, -1, 1, 10].some((step) => enemy.includes(cell + step)));
  await fight(page, lone.slice(0, 1), (cell) => shoot(page, cell));
  await expect(message(page)).toContainText("sunk");
  expect(await page.locator(".enemy [data-ink=mark]").count()).toBeGreaterThanOrEqual(3);
});

test("a reload during the computer's turn gives nobody an extra shot", async ({ page }) => {
  await begin(page);
  await shoot(page, (await peek(page)).water[0]);
  const before = (await peek(page)).shots;
  await page.clock.runFor(300);
  await page.reload();
  await expect(message(page)).toContainText("Captain to shoot.");
  await shoot(page, (await peek(page)).water[1]);
  expect((await peek(page)).shots).toEqual(before);
  await page.clock.runFor(450);
  expect((await peek(page)).shots).toEqual([...before, expect.any(Number)]);
});

test("a new game, or another page, gets no stray shot from a computer that was thinking @base", async ({ page }) => {
  await begin(page);
  await shoot(page, (await peek(page)).water[0]);
  const before = (await peek(page)).shots;
  await page.getByRole("link", { name: "Life" }).click();
  await page.clock.runFor(3000);
  expect((await peek(page)).shots).toEqual(before);
  await page.goBack();
  await page.clock.runFor(400);
  await press(page, "Resign", "Strike the flag", "Play again", "At random", "Start");
  await page.clock.runFor(400);
  expect((await peek(page)).shots).toEqual([]);
  await expect(message(page)).toHaveText("Captain to shoot.");
});

test("a win is logged and reviewed, and its layout can be used again", async ({ page }) => {
  await open(page, "sea/");
  await setPace(page, "Instant");
  await press(page, "At random", "Admiral", "Start");
  const layout = await decks(page);
  await button(page, "Ship of 4 decks").click();
  await expect(button(page, "Ship of 4 decks")).toHaveAttribute("aria-pressed", "true");
  await fight(page, (await peek(page)).enemy, (cell) => shoot(page, cell));
  await expect(headline(page)).toHaveText("You win!");

  await press(page, "Review", "Next shot");
  await expect(page.getByTestId("summary")).toHaveText(/^Skill: \d+% .* Luck: [\d.]+ hits more/);
  await expect(page.locator(".account")).toContainText("Shot 2 of 20");
  await expect(page.locator(".heat [aria-label$='%']")).toHaveCount(99);
  await expect(page.locator(".heat .best")).toHaveCount(1);

  await page.reload();
  await press(page, "Options");
  await expect(page.getByRole("row", { name: "Admiral" }).getByRole("cell")).toHaveText(["1", "0", "20.0"]);
  await press(page, "Close", "Play again", "As last time");
  expect(await decks(page)).toEqual(layout);
});

test("two people play with a cover between them", async ({ page }) => {
  const expectCover = () => expect(page.locator(".ship, [role=grid]")).toHaveCount(0);
  await open(page, "sea/");
  await press(page, "At random", "A friend", "Start");
  await expectCover();
  await press(page, "I am Player 2", "At random", "Start");
  await expectCover();
  const first = await button(page, /^I am/).innerText();
  await press(page, first);
  const own = await decks(page);
  for (let cell = 0; !(await button(page, "Pass the turn").count()); cell++) await shoot(page, cell);
  await press(page, "Pass the turn");
  await expectCover();
  await expect(button(page, /^I am/)).not.toHaveText(first);
  await press(page, /^I am/);
  await page.reload();
  await press(page, /^I am/);
  for (const deck of own) await shoot(page, deck);
  await expect(headline(page)).toHaveText(first.endsWith("1") ? "Player 2 wins" : "Player 1 wins");
});
