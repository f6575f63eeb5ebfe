import type { BrowserContext, Page } from "@playwright/test";
import { click, drawn, generation, inTab, population } from "../support/life.ts";
import { place, stepRight } from "../support/necro.ts";
import { headline, peek } from "../support/sea.ts";
import {
  button,
  expect,
  inDatabase,
  keys,
  message,
  notice,
  open,
  press,
  stopTime,
  stored,
  test,
} from "../support/test.ts";

async function secondTab(context: BrowserContext, path: string, hears = true): Promise<Page> {
  const tab = await context.newPage();
  // A tab that the browser has frozen is told nothing.
  if (!hears) {
    await tab.addInitScript(() => {
      addEventListener("storage", (event) => event.stopImmediatePropagation());
      Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
    });
  }
  await open(tab, path);
  return tab;
}

const losses = async (page: Page): Promise<number> =>
  JSON.parse((await stored(page, "kletka.sea.logbook")) ?? "").data.school.tallies[2].losses;

test("a drawing survives a change of speed in an older tab, which has followed it", async ({ page, context }) => {
  const older = await secondTab(context, "life/");
  await open(page, "life/");
  await click(page, [1, 1], [2, 2]);
  await expect(population(older)).toHaveText("2");
  await expect(message(older)).toHaveText("The board was changed in another tab.");
  await older.getByLabel("Speed").fill("6");
  await expect(page.getByLabel("Speed")).toHaveValue("6");
  await page.reload();
  await expect(population(page)).toHaveText("2");
  await expect(notice(page)).toHaveCount(0);
});

test("where both tabs have drawn, both boards outlast a reload, and the one that is not kept can be had", async ({
  page,
  context,
}) => {
  await stopTime(page);
  const other = await secondTab(context, "life/", false);
  await open(page, "life/");
  await click(page, [1, 1]);
  await page.clock.runFor(400);
  await expect.poll(() => inDatabase(page, "kletka.life")).not.toBeNull();
  await click(other, [5, 5]);
  await page.clock.runFor(400);
  await expect(notice(other)).toContainText("This is version 2");
  await expect.poll(() => Promise.all([page, other].map((tab) => drawn(tab)))).toEqual(["1,1", "5,5"]);

  await other.close();
  await page.reload();
  await expect(notice(page)).toContainText("This is version 1");
  await press(page, "Show the other");
  await expect.poll(() => drawn(page)).toBe("5,5");
  await page.clock.runFor(500);
  await press(page, "Keep this one");
  await expect(notice(page)).toHaveCount(0);
  await page.reload();
  await expect.poll(() => drawn(page)).toBe("5,5");
  await expect(notice(page)).toHaveCount(0);
  await inTab(page, "File", "My patterns");
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await expect.poll(() => drawn(page)).toBe("1,1");
});

test("a run gives way to an edit in another tab, without a question", async ({ page, context }) => {
  await stopTime(page);
  await open(page, "life/");
  await click(page, [1, 1], [2, 1], [3, 1]);
  await page.clock.runFor(400);
  await expect.poll(() => inDatabase(page, "kletka.life")).not.toBeNull();
  const other = await secondTab(context, "life/");
  await expect(population(other)).toHaveText("3");
  await press(page, "Start");
  await page.clock.runFor(1000);
  await click(other, [9, 9]);
  await page.clock.runFor(400);
  await expect(population(page)).toHaveText("4");
  await expect(generation(page)).toHaveText("0");
  await expect(notice(page)).toHaveCount(0);
});

test("an action in a tab that has missed a battle shows that battle, and does not replace it", async ({
  page,
  context,
}) => {
  const older = await secondTab(context, "sea/", false);
  await open(page, "sea/");
  await press(page, "At random", "Start");
  const { enemy } = await peek(page);
  await press(older, "At random");
  await expect(headline(older)).toHaveText("To battle!");
  expect((await peek(page)).enemy).toEqual(enemy);
});

test("a battle that two tabs show enters the logbook once", async ({ page, context }) => {
  await stopTime(page);
  await open(page, "sea/");
  await press(page, "At random", "Start");
  const other = await secondTab(context, "sea/", false);
  for (const tab of [page, other]) await press(tab, "Resign", "Strike the flag");
  await expect(headline(other)).toHaveText("Captain wins");
  expect(await losses(page)).toBe(1);
});

test("the computer shoots once, however many tabs show its turn", async ({ page, context }) => {
  await stopTime(page);
  await open(page, "sea/");
  await press(page, "At random", "Start");
  const other = await secondTab(context, "sea/");
  for (const cell of (await peek(page)).water.slice(0, 4)) {
    while (!(await message(page).innerText()).includes("Your shot")) await page.clock.runFor(450);
    await page.locator(`#enemy-${cell}`).click();
    await expect(other.locator(`#enemy-${cell}`)).toHaveAttribute("data-ink", "miss");
  }
  const before = (await peek(page)).shots;
  await page.clock.runFor(450);
  await expect.poll(async () => (await peek(page)).shots).toEqual([...before, expect.any(Number)]);
  for (const tab of [page, other]) await expect(notice(tab)).toHaveCount(0);
});

test("a second Necromancer tab learns of a save, and a paused one follows the game", async ({ page, context }) => {
  await stopTime(page);
  const atTheMenu = await secondTab(context, "necro/");
  await open(page, "necro/");
  await press(page, "Choose a scenario", /First Night/);
  await page.clock.runFor(100);
  await keys(page, "F9", "KeyP");
  await expect(button(atTheMenu, "Load")).toBeEnabled();

  const paused = await secondTab(context, "necro/");
  await keys(page, "KeyP");
  await stepRight(page);
  await keys(page, "KeyP");
  await expect.poll(() => place(paused)).toEqual([13, 6]);
});

test("the language and the theme reach every tab", async ({ page, context }) => {
  const other = await secondTab(context, "");
  await open(page, "");
  await press(page, "Chalkboard theme", /Русский/);
  await expect(other.locator("html")).toHaveAttribute("lang", "ru");
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
});
