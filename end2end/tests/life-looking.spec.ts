// A calm screen, on which looking does no harm, and the timeline.

import type { Page } from "@playwright/test";
import {
  BATTLE_MOVES,
  click,
  drag,
  drawn,
  fillAtRandom,
  GUN,
  generation,
  goTo,
  inTab,
  newGrid,
  openFile,
  population,
  TABS,
} from "../support/life.ts";
import { bounds, button, centre, expect, keys, message, open, press, test } from "../support/test.ts";

test.beforeEach(({ page }) => open(page, "life/?seed=1"));

const overflow = (page: Page) =>
  page.locator(".life-panel").evaluate((panel) => panel.scrollHeight - panel.clientHeight);

test("no tab scrolls on a laptop, with a census, many states or long comments, in either language", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const comments = `#C [[ GPS fast ]]\n${"#C A line.\n".repeat(99)}`;
  const inspect = async () => {
    for (const _ of ["ru", "en"]) {
      await page.locator(".language").click();
      for (const index of TABS.keys()) {
        await page.getByRole("tab").nth(index).click();
        expect(await overflow(page), TABS[index]).toBe(0);
      }
    }
  };
  await openFile(page, `${comments}x = 7, y = 3, rule = B3/S23:T90,90\no3b3o$3o2bo$bo!`);
  await expect(population(page)).toHaveText("9");
  await inTab(page, "Study", /^Identify/);
  await expect(page.locator(".census")).toBeVisible();
  await inspect();
  await openFile(page, "x = 1, y = 1, rule = 2/3/256\nA!");
  await expect(population(page)).toHaveText("1");
  await inspect();
});

test("the arrow keys move along the tabs", async ({ page }) => {
  await inTab(page, "Study");
  await keys(page, "ArrowLeft");
  await expect(page.getByRole("tab", { name: "File", selected: true })).toBeFocused();
});

test("where cells are under 4 px, a drag pans and a press zooms in", async ({ page }) => {
  await newGrid(page, 400, 400);
  const cells = await fillAtRandom(page);
  await expect(page.getByTestId("tool")).toHaveText("Panning");
  const [before, [x, y]] = [await bounds(page.locator(".dead")), await centre(page.getByTestId("board"))];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y, { steps: 4 });
  await page.mouse.up();
  expect((await bounds(page.locator(".dead"))).x).toBeCloseTo(before.x + 100, -1);
  await page.mouse.click(x, y);
  await expect.poll(async () => (await bounds(page.locator(".dead"))).width).toBeGreaterThan(2 * before.width);
  await expect(population(page)).toHaveText(cells);
});

test("Random fills the selection alone", async ({ page }) => {
  await click(page, [0, 0]);
  await page.getByLabel("Percentage to fill").fill("100");
  await press(page, "Select");
  await drag(page, [5, 5], [6, 6]);
  await press(page, "Random");
  await expect.poll(() => drawn(page)).toBe("0,0 5,5 6,5 5,6 6,6");
});

test("the endless plane shows no size, and new edges hold the pattern and can be resized", async ({ page }) => {
  await openFile(page, GUN);
  await expect(population(page)).toHaveText("36");
  await inTab(page, "World");
  await expect(page.getByLabel("Width")).toBeHidden();
  await expect(button(page, "Resize")).toBeHidden();
  await press(page, "Wrap-around");
  const [[x], [middle]] = [await centre(page.locator(".alive")), await centre(page.locator(".dead"))];
  expect(x).toBeCloseTo(middle, -1);
  await page.getByLabel("Columns").fill("80");
  await press(page, "Resize");
  await expect(page.getByLabel("Width")).toHaveValue("80");
  await expect(population(page)).toHaveText("36");
  await page.getByLabel("Columns").fill("10");
  await press(page, "Resize");
  await expect(message(page)).toContainText("would cut off");
});

test("a battle's score is large", async ({ page }) => {
  await press(page, "Battle");
  await click(page, ...BATTLE_MOVES.slice(0, 2));
  expect((await bounds(page.getByTestId("score-white"))).height).toBeGreaterThan(36);
});

test("a dense pattern from afar is shaded by its density", async ({ page }) => {
  await newGrid(page, 2048, 2048);
  await fillAtRandom(page);
  const shades = () =>
    page.locator(".life-board canvas").evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? { data: [] };
      return new Set([...data].filter((_, index) => index % 4 === 3)).size;
    });
  await expect.poll(shades).toBeGreaterThan(8);
});

test("the timeline is dragged between the last edit and the furthest generation seen", async ({ page }) => {
  await openFile(page, "b2o$2o$bo!");
  await expect(population(page)).toHaveText("5");
  await goTo(page, "1103");
  await expect(population(page)).toHaveText("116");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const { x, y, width, height } = await bounds(timeline);
  await page.mouse.move(x + width - 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 5 });
  await expect(generation(page)).toHaveText(/^55\d$/);
  await page.mouse.move(x - 20, y, { steps: 5 });
  await expect(population(page)).toHaveText("5");
  await page.mouse.up();
  await keys(page, "End");
  await expect(generation(page)).toHaveText("1103");
});

test("Step has a size, and Go to generation goes forward and back", async ({ page }) => {
  await drag(page, [4, 5], [6, 5]);
  await page.getByLabel("Generations in a step").fill("30");
  await press(page, "Step", "Step", "Step back");
  await expect(generation(page)).toHaveText("30");
  for (const [typed, expected] of [
    ["+15", "45"],
    ["-40", "5"],
  ] as const) {
    await goTo(page, typed);
    await expect(generation(page)).toHaveText(expected);
  }
});
