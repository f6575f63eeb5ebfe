import { begin, place, START, stepRight } from "../support/necro.ts";
import { button, expect, fillStorage, goByHeader, keys, message, press, stored, test } from "../support/test.ts";

test.beforeEach(({ page }) => begin(page, /First Night/, "necro/"));

test("a load is undone after play has resumed and the page has been reloaded", async ({ page }) => {
  await keys(page, "F9");
  await stepRight(page);
  await keys(page, "F10");
  await page.clock.runFor(50);
  await expect(button(page, "Resume")).toBeFocused();
  await keys(page, "Space");
  await page.clock.runFor(500);
  await page.reload();
  expect(await place(page)).toEqual(START);
  await press(page, "Undo the load");
  await expect.poll(() => place(page)).toEqual([13, 6]);
  await press(page, "Earlier games", /Left for an earlier game/);
  await expect.poll(() => place(page)).toEqual(START);
});

test.describe("a save that a new game would replace", () => {
  let late: string | null;

  test.beforeEach(async ({ page }) => {
    await stepRight(page);
    await press(page, "Pause P", "Save F9", "Menu", "Start");
    late = await stored(page, "kletka.necro");
    await page.clock.runFor(500);
  });

  test("is put back after a reload", async ({ page }) => {
    await keys(page, "F9", "F9");
    await expect.poll(() => stored(page, "kletka.necro")).not.toBe(late);
    await page.reload();
    await press(page, "Undo the save");
    await expect(message(page)).toHaveText("The save from 0:00 is back");
    expect(await stored(page, "kletka.necro")).toBe(late);
  });

  test("stays if storage has no room to keep it", async ({ page }) => {
    await page.evaluate(fillStorage);
    await keys(page, "F9");
    await expect(message(page)).toHaveText("Not saved: the earlier save could not be kept");
    expect(await stored(page, "kletka.necro")).toBe(late);
  });
});

test("an arrow that is held while P resumes walks", async ({ page }) => {
  await keys(page, "KeyP");
  await page.keyboard.down("ArrowRight");
  await keys(page, "KeyP");
  await page.clock.runFor(100);
  await page.keyboard.up("ArrowRight");
  await page.clock.runFor(400);
  expect(await place(page)).toEqual([13, 6]);
});

for (const event of ["pagehide", "visibilitychange"]) {
  test(`${event} alone stores a game in mid-fight, as iOS sends no beforeunload`, async ({ page }) => {
    await stepRight(page);
    await page.evaluate((type) => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event(type, { bubbles: true }));
    }, event);
    expect(JSON.parse((await stored(page, "kletka.necro.waiting")) ?? "").data.world.player.at.x).toBe(13);
  });
}

test("a game that is left by a link or a reload waits on its pause screen, and is no save", async ({ page }) => {
  await stepRight(page);
  for (const name of ["Life", "Necromancer"]) await goByHeader(page, name);
  await press(page, "Resume");
  await stepRight(page);
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  expect(await place(page)).toEqual([14, 6]);
  expect(await stored(page, "kletka.necro")).toBeNull();
});

for (const name of ["Restart", "Menu"]) {
  test(`${name} asks before it throws away play that is not saved`, async ({ page }) => {
    await stepRight(page);
    await press(page, "Pause P", name, "Cancel");
    expect(await place(page)).toEqual([13, 6]);
    await press(page, name, "Give it up");
    await expect(button(page, "Resume")).toHaveCount(0);
    await page.reload();
    await expect(button(page, "Start")).toBeVisible();
  });
}

test("Menu asks nothing of a game that has just been saved", async ({ page }) => {
  await stepRight(page);
  await press(page, "Pause P", "Save F9", "Menu");
  await expect(button(page, "Start")).toBeVisible();
});
