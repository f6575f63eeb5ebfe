import {
  cell,
  cellsInView,
  click,
  drag,
  drawn,
  generation,
  goTo,
  inTab,
  newGrid,
  paste,
  population,
} from "../support/life.ts";
import { bounds, button, centre, expect, keys, message, open, PHONE, press, stopTime, test } from "../support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(async ({ page }) => {
  await stopTime(page);
  await open(page, "life/");
});

test("a first visit names the game and gives its rule, on a board that can be drawn on at once", async ({ page }) => {
  await expect(page.locator(".greeting")).toContainText(/Conway’s Game of Life.*three live neighbours is born/);
  await click(page, [10, 10]);
  await expect.poll(() => drawn(page)).toBe("10,10");
  await expect(page.locator(".greeting")).toHaveCount(0);
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  for (const taps of [
    ["Figures", /^Gosper glider gun/, "Start"],
    ["Show me", "Next", "Next"],
    ["Start", "A glider gun"],
  ]) {
    test(`a gun runs with its gliders in view after ${taps.join(", ")}`, async ({ page }) => {
      for (const name of taps) {
        await button(page, name).tap();
        await page.clock.runFor(500);
      }
      await page.clock.runFor(30_000);
      // In every thirtieth generation the gun itself has 36 cells, and a glider always has 5.
      await button(page, "Pause").tap();
      while (Number(await generation(page).innerText()) % 30) await keys(page, "KeyN");
      await expect.poll(() => cellsInView(page)).toBeGreaterThanOrEqual(36 + 5);
      expect((await bounds(page.locator(".alive"))).width).toBeGreaterThan(200);
    });
  }

  test("a figure in the hand is shown in the middle, where it can be seen to turn", async ({ page }) => {
    for (const name of ["Figures", /^Blinker John/]) await button(page, name).tap();
    await expect.poll(() => drawn(page, "ghost")).toBe("9,10 10,10 11,10");
    await button(page, "Turn").tap();
    await expect.poll(() => drawn(page, "ghost")).toBe("10,9 10,10 10,11");
    await button(page, "Start").tap();
    await expect(message(page)).toHaveText("Press a cell to put it down.");
  });

  test("the board has 60% of the height, and More leaves all of it in view", async ({ page }) => {
    const board = await bounds(page.getByTestId("board"));
    expect(board.height).toBeGreaterThanOrEqual(0.6 * 664);
    await inTab(page, "File");
    const panel = await bounds(page.locator(".life-panel"));
    const cells = await bounds(page.locator(".dead"));
    expect(cells.y + cells.height).toBeLessThan(panel.y);
    expect(cells.height).toBeGreaterThanOrEqual(160);
  });
});

test("the tour has five steps, stores none of them, and gives the board back", async ({ page }) => {
  await click(page, [1, 1]);
  await press(page, "More", "Show me");
  await expect(page.locator(".tour h2")).toHaveText("The rule (1 of 5)");
  await expect(page.locator(".counts .others")).not.toBeEmpty();
  await press(page, "Step");
  await button(page, "Next").focus();
  await keys(page, "Enter", "Enter", "Enter", "Enter");
  await expect(page.locator(".tour h2")).toHaveText("A huge pattern (5 of 5)");
  await expect(population(page)).toHaveText("20,000");
  await press(page, "Done");
  await expect.poll(() => drawn(page)).toBe("1,1");
  await press(page, "More", "Show me", "Next", "Step");
  await page.reload();
  await expect.poll(() => drawn(page)).toBe("1,1");
  await expect(button(page, "Neighbour")).toHaveAttribute("aria-pressed", "false");
});

test.describe("by touch", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("a double tap turns one step of the tour, onward or back", async ({ page }) => {
    await press(page, "Show me");
    for (const [name, step] of [
      ["Next", "2"],
      ["Next", "3"],
      ["Back", "2"],
    ] as const) {
      await page.clock.runFor(500);
      const place = await centre(button(page, name));
      for (const _ of ["first", "second"]) await page.touchscreen.tap(...place);
      await expect(page.locator(".tour h2")).toContainText(`(${step} of 5)`);
    }
  });
});

test("the tour can be left with its pattern", async ({ page }) => {
  await press(page, "Show me", "Next", "Leave", "Keep that pattern");
  await expect(population(page)).toHaveText("5");
});

test("Start on an empty board offers a soup", async ({ page }) => {
  await press(page, "Start", "Random cells");
  await page.clock.runFor(1000);
  await expect(generation(page)).toHaveText("8");
  await expect(population(page)).not.toHaveText("0");
});

test("a pasted R-pentomino has 116 cells at generation 1103, with its ash in view and its gliders gone", async ({
  page,
}) => {
  await paste(page, "b2o$2o$bo!");
  await expect(population(page)).toHaveText("5");
  await goTo(page, "1103");
  await expect(population(page)).toHaveText("116");
  const lit = () =>
    page.locator(".life-board canvas").evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? { data: [] };
      return [...data].filter((value, index) => index % 4 === 3 && value > 0).length;
    });
  await expect.poll(lit).toBe(116 - 6 * 5);
});

test("the camera tracks a spaceship until the player pans, and again after Follow", async ({ page }) => {
  await paste(page, "xq4_6frc");
  await expect(population(page)).toHaveText("12");
  await page.getByLabel("Speed").fill("6");
  await press(page, "Start");
  await page.clock.runFor(3000);
  await expect.poll(() => cellsInView(page)).toBeGreaterThanOrEqual(9);
  await keys(page, "KeyW");
  await page.clock.runFor(3000);
  await expect.poll(() => cellsInView(page)).toBe(0);
  await press(page, "Follow");
  await page.clock.runFor(3000);
  await expect.poll(() => cellsInView(page)).toBeGreaterThanOrEqual(9);
});

test("a figure across a wall is asked about, and then is said to be still in the hand", async ({ page }) => {
  await press(page, "Figures", /^Pulsar/);
  await click(page, [10, 10]);
  await expect(message(page)).toHaveText("15 cells fall beyond a wall.");
  await expect(population(page)).toHaveText("0");
  await press(page, "Remove the walls");
  await expect(population(page)).toHaveText("48");
  await expect(message(page)).toContainText("It is still in your hand");
});

test("a figure and its ghost wrap across a joined edge", async ({ page }) => {
  await inTab(page, "World", "Wrap-around", "Figures", /^Blinker John/);
  await page.mouse.move(...(await cell(page, 19, 3)));
  await expect.poll(() => drawn(page, "ghost")).toBe("0,3 1,3 19,3");
  await click(page, [19, 3]);
  await expect.poll(() => drawn(page)).toBe("0,3 1,3 19,3");
});

test("a gun opens on the endless plane under its name, or is added to the player's own board", async ({ page }) => {
  await newGrid(page, 60, 40);
  await click(page, [1, 1]);
  await press(page, "Figures", /^Gosper glider gun/);
  await expect(page.getByTestId("name")).toHaveText("Gosper glider gun");
  await expect(population(page)).toHaveText("36");
  await press(page, "Add it to mine");
  await click(page, [5, 20]);
  await expect(population(page)).toHaveText("37");
});

test("each figure and each group has a sentence", async ({ page }) => {
  await press(page, "Figures");
  await expect(page.locator(".drop-down")).toBeVisible();
  const sentences = await page.locator(".drop-down .sentence, .drop-down section > p").allInnerTexts();
  const entries = await page.locator(".drop-down :is(section, section button)").count();
  expect(entries).toBeGreaterThan(45);
  expect(new Set(sentences.filter((sentence) => sentence.endsWith("."))).size).toBe(entries);
});

test("counts that are too small to read say so, and offer to zoom", async ({ page }) => {
  await newGrid(page, 100, 100);
  await press(page, "Neighbour");
  await expect(message(page)).toHaveText("The cells are too small to show their counts.");
  await press(page, "Zoom to read");
  await expect(page.locator(".counts .zeros")).not.toBeEmpty();
});

test("with the counts on, Flashes marks what is about to happen", async ({ page }) => {
  await drag(page, [4, 5], [6, 5]);
  await press(page, "Flashes", "Neighbour");
  await expect.poll(async () => [await drawn(page, "born"), await drawn(page, "died")]).toEqual(["5,4 5,6", "4,5 6,5"]);
});

test("cells are coloured by age and leave trails", async ({ page }) => {
  await drag(page, [4, 5], [6, 5]);
  await press(page, "More", "Ages and trails", "Step");
  await expect
    .poll(async () => [await drawn(page, "newborn"), await drawn(page, "fresh-trail")])
    .toEqual(["5,4 5,6", "4,5 6,5"]);
});

test("the full screen has the board and large counters, and Escape leaves it", async ({ page }) => {
  await press(page, "Random", "Full screen");
  await expect(page.getByRole("banner")).toBeHidden();
  expect((await bounds(generation(page))).height).toBeGreaterThan(50);
  expect((await bounds(page.getByTestId("board"))).height).toBeGreaterThan(600);
  await press(page, "Step");
  await expect(generation(page)).toHaveText("1");
  await keys(page, "Escape");
  await expect(page.getByRole("banner")).toBeVisible();
});
