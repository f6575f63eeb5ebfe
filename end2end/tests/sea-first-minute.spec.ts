import { begin, decks, inked, middle, peek, ship, shoot } from "../support/sea.ts";
import { button, expect, keys, message, open, PHONE, press, test } from "../support/test.ts";

test("the page opens with whom to play, and remembers the choice", async ({ page }) => {
  await open(page, "sea/");
  const kinds = page.getByRole("group", { name: "Whom will you play?" }).getByRole("button");
  await expect(kinds).toHaveText(["The computer", "A friend here", "A friend online", "A challenge"]);
  await expect(page.locator(".level:has(.portrait)")).toHaveText(["Recruit", "Cadet", "Captain", "Admiral"]);
  await expect(button(page, "At random")).toBeInViewport();
  await press(page, "Recruit", "A challenge");
  await page.reload();
  await expect(button(page, "A challenge")).toHaveAttribute("aria-pressed", "true");
  await press(page, "The computer");
  await expect(button(page, "Recruit")).toHaveAttribute("aria-pressed", "true");
});

test("a first battle has three pencil notes, which never come again", async ({ page }) => {
  await begin(page);
  await expect(message(page)).toContainText("Your shot: pick a cell. A hit earns another.");
  for (const words of ["Ships never touch", "Nobody says when a ship has gone down", "Tick off"]) {
    await expect(page.getByTestId("note")).toContainText(words);
    await page.clock.runFor(500);
    await press(page, "Got it");
  }
  await page.reload();
  await press(page, "Resign", "Strike the flag", "Play again", "At random", "Start");
  await expect(page.getByTestId("note")).toHaveText("");
});

test("the first hit offers to mark what hits rule out from then on", async ({ page }) => {
  await begin(page);
  await shoot(page, (await peek(page)).enemy[0]);
  await expect(page.getByTestId("note")).toContainText("Mark such cells for you from now on?");
  expect(await inked(page, "enemy", "mark")).toEqual([]);
  await press(page, "Yes", "Options");
  expect(await inked(page, "enemy", "mark")).not.toEqual([]);
  await expect(page.getByLabel("Mark the cells")).toBeChecked();
});

test("announced sinkings are chosen beside Start", async ({ page }) => {
  await open(page, "sea/");
  await press(page, "At random");
  await expect(page.locator(".start .button")).toHaveText(["Start", "Silent", "Announced"]);
  await press(page, "Announced", "Start");
  const { enemy } = await peek(page);
  await expect(message(page)).toContainText("Your shot");
  await shoot(
    page,
    enemy.find((cell) => ![-10, -1, 1, 10].some((step) => enemy.includes(cell + step))),
  );
  await expect(message(page)).toContainText("sunk");
});

test("one ship goes back to the dock, by its button or by Delete", async ({ page }) => {
  await open(page, "sea/?seed=3");
  await press(page, "At random");
  await ship(page, 0).click();
  await press(page, "Back to the dock");
  await ship(page, 9).click();
  await keys(page, "Delete");
  await expect(page.getByTestId("dock").locator(".ship")).toHaveCount(2);
  expect(await decks(page)).toHaveLength(15);
  await expect(button(page, "Start")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("after Turn, a tap on another ship picks that one up", async ({ page }) => {
    const tap = async (cell: number) => page.touchscreen.tap(...(await middle(page, "own", cell)));
    await open(page, "sea/");
    await button(page, "By hand").tap();
    for (const [index, cell] of [0, 55].entries()) {
      await ship(page, index).tap();
      await tap(cell);
    }
    await tap(0);
    await button(page, "Turn").tap();
    await tap(56);
    await expect(ship(page, 1)).toHaveClass(/held/);
    await button(page, "Turn").tap();
    await expect.poll(() => decks(page)).toEqual([0, 10, 20, 30, 55, 65, 75]);
  });

  test("Turn turns the ship that has just been put down", async ({ page }) => {
    await open(page, "sea/");
    await button(page, "By hand").tap();
    await ship(page, 0).tap();
    await page.touchscreen.tap(...(await middle(page, "own", 0)));
    await expect.poll(() => decks(page)).toEqual([0, 1, 2, 3]);
    await button(page, "Turn").tap();
    await expect.poll(() => decks(page)).toEqual([0, 10, 20, 30]);
  });
});
