import type { Page } from "@playwright/test";
import { SIZES } from "../support/layout.ts";
import { ALL_CELLS, decks, headline, stamp } from "../support/sea.ts";
import { button, expect, keys, message, open, PHONE, press, sample, stopTime, store, test } from "../support/test.ts";

/** North's fleet lies on the board called `own`, and South's on `enemy`. */
async function begin(page: Page): Promise<Record<string, number[]>> {
  await stopTime(page);
  await open(page, "sea/");
  await press(page, "A friend here");
  await page.getByLabel("Player 1").fill("North");
  await page.getByLabel("Player 2").fill("South");
  await press(page, "At random");
  const own = await decks(page);
  await press(page, "Start");
  await expect(page.locator(".ship, [role=grid]")).toHaveCount(0);
  await press(page, "I am South", "At random");
  const enemy = await decks(page);
  await press(page, "Start");
  await page.clock.runFor(500);
  return { own, enemy };
}

const target = async (page: Page): Promise<string> =>
  (await page.locator(".target .grid").getAttribute("data-testid")) ?? "";

const aMiss = (fleet: number[] = []) => ALL_CELLS.find((cell) => !fleet.includes(cell));

test("two people fight with no cover and no ship on show, and keep a series", async ({ page }) => {
  const fleets = await begin(page);
  const first = await target(page);
  await page.locator(`#${first}-${aMiss(fleets[first])}`).dblclick();
  await expect(message(page)).toHaveText(/miss. \w+ to shoot.$/);
  await expect(page.locator(".tally.shooting")).toContainText(first === "enemy" ? "South" : "North");
  await page.clock.runFor(700);
  await page.locator(`.minor #${first}-99`).click();
  await expect(message(page)).toContainText("It is not your turn.");
  await page.reload();
  const second = await target(page);
  expect(second).not.toBe(first);
  for (const deck of fleets[second] ?? []) {
    await expect(page.locator(".board .ship, [aria-label*=', deck']")).toHaveCount(0);
    await page.locator(`#${second}-${deck}`).click();
  }
  const [winner, series] = second === "enemy" ? ["North", "1 : 0"] : ["South", "0 : 1"];
  await expect(stamp(page)).toHaveText(`${winner} winsSeries: North ${series} South`);
  await expect(page.locator(".board .ship")).toHaveCount(20);
  await press(page, "Play again", "At random", "Start", "I am South", "At random", "Start");
  await expect(message(page)).toHaveText(`${winner} to shoot.`);
  await expect(page.getByTestId("series")).toHaveText(`Series ${series}`);
});

test("Resign asks which of two people gives up", async ({ page }) => {
  const fleets = await begin(page);
  const first = await target(page);
  const [missed, other] = first === "enemy" ? ["North", "South"] : ["South", "North"];
  await page.locator(`#${first}-${aMiss(fleets[first])}`).click();
  await press(page, "Resign", `${missed} gives up`);
  await expect(headline(page)).toHaveText(`${other} wins`);
});

test("the longest names are shown whole", async ({ page }) => {
  await open(page, "sea/");
  await press(page, "A friend here");
  await page.getByLabel("Player 1").fill("Александра Ш-М");
  await page.getByLabel("Player 2").fill("Wolfgang Maxim");
  await press(page, "At random", "Start", /^I am/, "At random", "Start");
  await page.locator(".target [role=gridcell]").first().click();
  await press(page, "Resign", "Wolfgang Maxim gives up", /Русский/);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const cut = (parts: Element[]) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((p) => p.textContent);
    expect(await page.locator(".tally span, .sea-top").evaluateAll(cut), `${size.width}`).toEqual([]);
  }
});

test("two people of one name can be told apart", async ({ page }) => {
  await open(page, "sea/");
  await press(page, "A friend here");
  for (const player of ["Player 1", "Player 2"]) await page.getByLabel(player).fill("Sasha");
  await press(page, "At random", "Start", /^I am/, "At random", "Start");
  await expect(page.locator(".board h2")).toHaveText(["Sasha", "Player 2"]);
});

test("two people can back out at the cover, and until the first shot", async ({ page }) => {
  await begin(page);
  await press(page, "Leave", "End the game", "At random", "Start", "Leave", "End the game", "The computer");
  await press(page, "At random", "Start");
  await expect(page.locator(".enemy h2")).toHaveText("Captain");
});

test("the keyboard goes to the other board after a miss, but not so soon that a second Enter shoots", async ({
  page,
}) => {
  await begin(page);
  const first = await target(page);
  await expect(page.getByTestId(first)).toBeFocused();
  while ((await target(page)) === first) await keys(page, "ArrowRight", "Enter");
  await keys(page, "Enter");
  await expect(page.locator(".target [data-ink]")).toHaveCount(0);
  await page.clock.runFor(800);
  await expect(page.locator(".target .grid")).toBeFocused();
});

test("a game for two from a save of the first version goes on from where it was", async ({ page }) => {
  await store(page, { "kletka.sea": sample("more/kletka.sea-second-to-place.json") });
  await open(page, "sea/");
  await press(page, "I am Player 2", "At random", "Start");
  await expect(headline(page)).toHaveText("To battle!");
  await expect(page.locator(".board h2")).toHaveText(["Player 1", "Player 2"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board that is to be shot at becomes the large one", async ({ page }) => {
    const fleets = await begin(page);
    const first = await target(page);
    await expect(page.locator(".target")).not.toHaveClass(/minor/);
    await page.locator(`#${first}-${aMiss(fleets[first])}`).tap();
    await expect(page.locator(".target")).toHaveClass(/minor/);
    await page.clock.runFor(700);
    await expect(page.locator(".target")).not.toHaveClass(/minor/);
    await expect(button(page, /^I am/)).toHaveCount(0);
  });
});
