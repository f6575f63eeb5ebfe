import {
  awaitTurn,
  begin,
  decks,
  fight,
  headline,
  inked,
  middle,
  peek,
  setPace,
  shoot,
  stamp,
} from "../support/sea.ts";
import { button, expect, keys, message, open, PHONE, press, test, touch } from "../support/test.ts";

test("a shot at a marked or shot cell is refused and costs no turn", async ({ page }) => {
  await begin(page);
  const [deck] = (await peek(page)).enemy;
  await page.locator(`#enemy-${deck}`).click({ button: "right" });
  await shoot(page, deck);
  await expect(message(page)).toHaveText("That cell is marked as empty: hold it to clear that. Your shot.");
  await page.locator(`#enemy-${deck}`).click({ button: "right" });
  await shoot(page, deck);
  await expect(message(page)).toHaveText(/^You: [A-J]\d+, hit. Your shot.$/);
  await expect(page.locator(".enemy .last")).toHaveId(`enemy-${deck}`);
  await shoot(page, deck);
  await expect(message(page)).toHaveText("That cell has already been shot. Your shot.");
});

test("a double click or a double Enter leaves the shot's result in view", async ({ page }) => {
  await begin(page);
  const { enemy, water } = await peek(page);
  await page.locator(`#enemy-${enemy[0]}`).dblclick();
  await expect(message(page)).toHaveText(/, hit. Your shot.$/);
  await page.locator(`#enemy-${water[0]}`).click({ button: "right", clickCount: 1 });
  await keys(page, "m", "Enter", "Enter");
  await expect(message(page)).toHaveText(/, miss. Captain to shoot.$/);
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

  await press(page, "Review");
  await expect(page.getByTestId("summary")).toHaveText(/^Skill: \d+% .* Luck: [\d.]+ hits more/);
  await page.getByLabel("Shot", { exact: true }).fill("0");
  await press(page, "Next shot");
  await expect(page.locator(".account")).toContainText("Shot 2 of 20");
  await expect(page.locator(".heat [role=gridcell][aria-label$='%']")).toHaveCount(99);
  await expect(page.locator(".heat .best")).toHaveCount(1);

  await page.reload();
  await press(page, "Options");
  await expect(page.getByRole("row", { name: "Admiral" }).getByRole("cell")).toHaveText(["1", "0", "20.0"]);
  await press(page, "Close", "Play again", "As last time");
  expect(await decks(page)).toEqual(layout);
});

test("the score is always shown, and the board that is being shot at stands out", async ({ page }) => {
  await begin(page);
  const { enemy, water } = await peek(page);
  await shoot(page, enemy[0]);
  const found = (await inked(page, "own", "hit")).length;
  await expect(page.getByTestId("score").locator("p")).toHaveText(["You 1/20", `Captain ${found}/20`]);
  await expect(page.locator(".board.target")).toHaveClass(/enemy/);
  await shoot(page, water[0]);
  await expect(page.locator(".board.target")).toHaveClass(/own/);
});

test("a shot during the computer's turn waits for the player's", async ({ page }) => {
  await begin(page);
  const { enemy, water } = await peek(page);
  await shoot(page, water[0]);
  await shoot(page, enemy[0]);
  await expect(message(page)).toHaveText(/^Aimed at [A-J]\d+. Captain to shoot.$/);
  await expect(page.locator(".aimed")).toHaveId(`enemy-${enemy[0]}`);
  expect(await inked(page, "enemy", "hit")).toEqual([]);
  await awaitTurn(page);
  expect(await inked(page, "enemy", "hit")).toEqual([enemy[0]]);
});

test("a drag hatches, a drag from a mark rubs out, and a click that slips still shoots", async ({ page }) => {
  await begin(page);
  const drag = async (from: number, to: number, nudge = 0) => {
    const [[x, y], [toX, toY]] = [await middle(page, "enemy", from), await middle(page, "enemy", to)];
    await page.mouse.move(x + nudge, y);
    await page.mouse.down();
    await page.mouse.move(toX - nudge, toY);
    await page.mouse.up();
  };
  await drag(31, 36);
  await drag(35, 38);
  expect([await inked(page, "enemy", "mark"), await inked(page, "enemy", "hit", "miss")]).toEqual([
    [31, 32, 33, 34],
    [],
  ]);
  await drag(71, 72, 18);
  expect(await inked(page, "enemy", "hit", "miss")).toEqual([72]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a long press marks once, also where the browser opens its menu, and a finger hatches", async ({ page }) => {
    await begin(page);
    await touch(page, [[await middle(page, "enemy", 11)]], () => page.clock.runFor(600));
    const [clientX, clientY] = await middle(page, "enemy", 13);
    await touch(page, [[[clientX, clientY]]], async () => {
      await page.locator("#enemy-13").evaluate(
        (cell, place) => {
          cell.dispatchEvent(new MouseEvent("contextmenu", { ...place, bubbles: true }));
        },
        { clientX, clientY },
      );
      await page.clock.runFor(600);
    });
    await touch(page, [[await middle(page, "enemy", 55)], [await middle(page, "enemy", 85)]]);
    await expect.poll(() => inked(page, "enemy", "mark")).toEqual([11, 13, 55, 65, 75, 85]);
    expect(await inked(page, "enemy", "hit", "miss")).toEqual([]);
  });
});

test("the result is stamped with the record, is lifted by a press, and offers the next rank", async ({ page }) => {
  await begin(page);
  await expect(page.locator(".remark")).toHaveText("Steady as she goes.");
  for (const deck of (await peek(page)).enemy) await shoot(page, deck);
  await shoot(page, 0);
  await expect(stamp(page)).toHaveText("You win!Against the Captain: 1 won, 0 lost.");
  await expect(stamp(page)).toBeVisible();
  await expect(page.locator(".remark")).toHaveText("Well sailed. My cap is off.");
  await page.clock.runFor(1000);
  await stamp(page).click();
  await expect(stamp(page)).toBeHidden();
  await shoot(page, 99);
  await expect(stamp(page)).toBeVisible();
  await press(page, "Try the Admiral");
  await expect(button(page, "Admiral")).toHaveAttribute("aria-pressed", "true");
  await press(page, "At random", "Start", "Resign", "Strike the flag");
  await expect(button(page, "Try the Captain")).toBeVisible();
});

test("a review opens on the costliest shot, with the race, and shows equal chances on an empty board", async ({
  page,
}) => {
  await open(page, "sea/");
  await setPace(page, "Instant");
  await press(page, "At random", "Start");
  const { enemy, water } = await peek(page);
  const longDeck = enemy.find((cell) => enemy.includes(cell + 10) || (cell % 10 < 9 && enemy.includes(cell + 1))) ?? 0;
  const far = water.filter((cell) => Math.abs(cell - longDeck) > 25).slice(0, 3);
  await fight(page, [longDeck, ...far], (cell) => shoot(page, cell));
  await press(page, "Resign", "Strike the flag", "Review");
  const costliest = page.getByTestId("costliest").getByRole("button");
  await expect(costliest).toHaveText([/^#[234]: −\d+%$/, /^#[234]/, /^#[234]/]);
  await expect(costliest.first()).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".account")).toContainText("The best was");
  await expect(page.locator(".race figcaption span").first()).toHaveText("You: 1 deck in 4 shots");

  await page.getByLabel("Shot", { exact: true }).fill("0");
  await expect(page.locator(".account")).toContainText("Shot 1 of 4");
  const chances = (await page.locator(".heat [role=gridcell]").allInnerTexts()).map(Number);
  expect(chances).toEqual(chances.toReversed());
  expect([Math.min(...chances) >= 14, Math.max(...chances) <= 25]).toEqual([true, true]);
});

test("a battle that is put aside is taken up again after a reload", async ({ page }) => {
  await begin(page);
  const before = await peek(page);
  await press(page, "Resign", "Put it aside");
  await expect(message(page)).toHaveText("The game is kept under Unfinished.");
  await page.reload();
  await press(page, "Unfinished", "Go on");
  await expect(headline(page)).toHaveText("To battle!");
  expect(await peek(page)).toEqual(before);
  await expect(button(page, "Unfinished")).toHaveCount(0);
});

test("a game that was put aside is deleted, after a question", async ({ page }) => {
  await begin(page);
  await press(page, "Resign", "Put it aside", "Unfinished", "Delete", "Cancel", "Delete", "Delete the game");
  await expect(button(page, "Unfinished")).toHaveCount(0);
  await press(page, "At random");
  await expect(button(page, "Start")).toBeVisible();
});

test("the focus stays in the game after the last note, and after resigning", async ({ page }) => {
  await begin(page);
  for (const name of ["Got it", "Got it", "Got it"]) await button(page, name).press("Enter");
  await page.clock.runFor(100);
  await expect(page.getByTestId("enemy")).toBeFocused();
  for (const name of ["Resign", "Strike the flag"]) await button(page, name).press("Enter");
  await page.clock.runFor(100);
  await expect(button(page, "Play again")).toBeFocused();
});
