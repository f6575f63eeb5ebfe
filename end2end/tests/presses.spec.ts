import type { Locator, Page } from "@playwright/test";
import { cell, population } from "../support/life.ts";
import { begin } from "../support/necro.ts";
import { middle, peek } from "../support/sea.ts";
import {
  bounds,
  button,
  centre,
  expect,
  keys,
  message,
  notice,
  open,
  PHONE,
  type Pixel,
  press,
  stopTime,
  store,
  stored,
  test,
  touch,
} from "../support/test.ts";

const shots = (page: Page): Locator => page.locator(".enemy :is([data-ink=hit], [data-ink=miss])");

/** Leaves the focus on the first person's Start. */
async function placeForTwo(page: Page): Promise<void> {
  await stopTime(page);
  await open(page, "sea/?seed=1");
  await press(page, "A friend here", "At random");
  await page.clock.runFor(1000);
}

test("Enter that is held down goes no further than its first press", async ({ page }) => {
  await placeForTwo(page);
  for (let repeats = 0; repeats < 30; repeats++) {
    await page.keyboard.down("Enter");
    await page.clock.runFor(33);
  }
  await expect(button(page, /^I am/)).toBeFocused();
  await expect(page.locator(".ship")).toHaveCount(0);
});

test("Enter that is pressed twice does not go through the cover", async ({ page }) => {
  await placeForTwo(page);
  await keys(page, "Enter");
  await page.clock.runFor(150);
  await keys(page, "Enter");
  await expect(button(page, /^I am/)).toBeVisible();
});

test("a double click on Start fires no shot, and a click a moment later does", async ({ page }) => {
  await stopTime(page);
  await open(page, "sea/?seed=2");
  await press(page, "At random");
  const start = await centre(button(page, "Start"));
  await page.mouse.dblclick(...start);
  await expect(message(page)).toHaveText(/^\s*Your shot/);
  await page.clock.runFor(600);
  await page.mouse.click(...start);
  await expect(shots(page)).toHaveCount(1);
});

test("a double click puts no figure down and closes no dialog, but steps twice", async ({ page }) => {
  await stopTime(page);
  await open(page, "life/");
  await press(page, "Figures");
  await button(page, /^Pulsar/).dblclick();
  await expect(message(page)).toHaveText("Press a cell to put it down.");
  await button(page, "Step").dblclick();
  await expect(page.getByTestId("generation")).toHaveText("2");
  await expect(population(page)).toHaveText("0");
  await button(page, "Rules").dblclick();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("Space that is still being pressed at death keeps the result, and Enter plays again", async ({ page }) => {
  await begin(page, /Old Rows/);
  while (!(await page.locator(".ended").count())) await page.clock.runFor(3000);
  for (let presses = 0; presses < 8; presses++) {
    await page.clock.runFor(200);
    await keys(page, "Space");
  }
  await expect(button(page, "Watch replay")).toBeVisible();
  await keys(page, "Enter");
  await expect(page.getByTestId("clock")).toHaveText("0:00");
});

test("the click that Safari sends with a Ctrl+click shoots nothing", async ({ page }) => {
  await open(page, "sea/");
  await press(page, "At random", "Start");
  await expect(message(page)).toContainText("Your shot");
  const before = (await peek(page)).shots;
  const target = page.locator("#enemy-44");
  await target.click({ button: "right" });
  const [clientX, clientY] = await middle(page, "enemy", 44);
  await target.evaluate(
    (cell, place) => {
      for (const type of ["pointerdown", "contextmenu", "click"]) {
        cell.dispatchEvent(new PointerEvent(type, { ...place, ctrlKey: true, bubbles: true, cancelable: true }));
      }
    },
    { clientX, clientY },
  );
  await expect(target).not.toHaveAttribute("data-ink");
  expect((await peek(page)).shots).toEqual(before);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on a dialog's button fires no shot at the board behind it", async ({ page }) => {
    await stopTime(page);
    await open(page, "sea/?seed=2");
    await press(page, "At random", "Start", "Options");
    await page.clock.runFor(1000);
    const [x, y] = await centre(button(page, "Close"));
    const board = await bounds(page.getByTestId("enemy"));
    expect([x < board.x + board.width, y > board.y, y < board.y + board.height]).toEqual([true, true, true]);
    await page.touchscreen.tap(x, y);
    await page.clock.runFor(200);
    await page.touchscreen.tap(x + 6, y - 5);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(shots(page)).toHaveCount(0);
    await page.clock.runFor(400);
    await page.touchscreen.tap(x, y);
    await expect(shots(page)).toHaveCount(1);
  });

  test("the first finger of a pinch draws nothing, even if it has begun to move", async ({ page }) => {
    await open(page, "life/");
    const [a, b, c, d] = [
      await cell(page, 9, 10),
      await cell(page, 7, 10),
      await cell(page, 12, 10),
      await cell(page, 15, 10),
    ];
    await touch(page, [[a], [b], [b, c], [b, d]], () => expect(population(page)).toHaveText("0"));
    await expect(population(page)).toHaveText("0");
  });

  test("Save and Pause answer a second finger, once, while a thumb is on the stick", async ({ page, context }) => {
    await begin(page, /First Night/);
    const session = await context.newCDPSession(page);
    const send = (type: "touchStart" | "touchEnd", id: number, [x, y]: Pixel) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y, id }] });
    await send("touchStart", 0, await centre(page.locator(".stick")));
    for (const name of ["Save", "Pause"]) {
      const finger = await centre(button(page, name));
      await send("touchStart", 1, finger);
      await send("touchEnd", 1, finger);
    }
    expect(await stored(page, "kletka.necro")).not.toBeNull();
    await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  });
});

test("a double click on Pause leaves the game paused", async ({ page }) => {
  await begin(page, /First Night/);
  await button(page, "Pause P").dblclick();
  await expect(button(page, "Resume")).toBeVisible();
});

test("a double click on a notice does not answer the next one", async ({ page }) => {
  await stopTime(page);
  await store(page, { "kletka.sea": "{", "kletka.sea.logbook": "{" });
  await open(page, "sea/");
  await button(page, "Discard it").dblclick();
  await expect(notice(page)).toContainText("the Battleship logbook");
});
