import { begin, place, stepRight } from "../support/necro.ts";
import { button, expect, goByHeader, keys, press, stored, test } from "../support/test.ts";

test.beforeEach(({ page }) => begin(page, /First Night/, "necro/"));

test("a load is undone to the game that it replaced, and only until play resumes", async ({ page }) => {
  await keys(page, "F9", "F10", "KeyP");
  await stepRight(page);
  await keys(page, "KeyP");
  await expect(button(page, "Resume")).toBeVisible();
  await expect(button(page, "Undo the load")).toHaveCount(0);
  await keys(page, "F10");
  await press(page, "Undo the load");
  await expect.poll(() => place(page)).toEqual([13, 6]);
});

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
