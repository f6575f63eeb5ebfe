import { cell, click, drag, drawn, generation, newGrid, population } from "../support/life.ts";
import { button, expect, keys, message, open, press, stopTime, tabTo, test } from "../support/test.ts";

test.beforeEach(async ({ page }) => {
  await stopTime(page);
  await open(page, "life/");
});

test("the first visit is an empty 20×20 board and its buttons, with More closed", async ({ page }) => {
  await expect(page.locator(".dead")).toHaveAttribute("d", "M0 0h20v20h-20z");
  await expect(population(page)).toHaveText("0");
  await expect(page.locator(".life-toolbar .button")).toHaveText([
    ...[
      "New grid",
      "Random",
      "Clear",
      "Figures",
      ...["Draw", "Select", "Pan", "Label"],
      "Step back",
      "Step",
      "Start",
      "Neighbour",
      "Flashes",
      "Mode",
      "Battle",
      "Duel",
      "Open",
      "Share",
      "More",
      "Rules",
    ],
  ]);
  await expect(page.locator(".life-panel")).toHaveCount(0);
});

test("a glider that is clicked in moves, and the page can be left while it runs @base", async ({ page }) => {
  await click(page, [1, 0], [2, 1], [0, 2], [1, 2], [2, 2], [9, 9], [9, 9]);
  await press(page, "Step", "Step", "Step", "Step");
  await expect.poll(() => drawn(page)).toBe("2,1 3,2 1,3 2,3 3,3");
  await expect(message(page)).toHaveText("A spaceship: period 4, speed c/4.");
  await press(page, "Start");
  await page.clock.runFor(1000);
  await expect(generation(page)).toHaveText("12");
  await page.getByRole("link", { name: "Battleship" }).click();
  await page.clock.runFor(3000);
  await page.getByRole("link", { name: "Life" }).click();
  await expect(generation(page)).toHaveText("12");
  await expect(button(page, "Start")).toBeVisible();
});

test("a bad size gets a message by its field, and the board stays", async ({ page }) => {
  await click(page, [3, 3]);
  for (const bad of ["", "0", "4097", "-4", "2.5", "ten"]) {
    await newGrid(page, 30, bad);
    await expect(page.locator("#grid-fault")).toHaveText("Height: enter a whole number from 1 to 4096.");
    await expect(population(page)).toHaveText("1");
  }
  await newGrid(page, 30, 7);
  await expect(page.locator(".dead")).toHaveAttribute("d", "M0 0h30v7h-30z");
  await expect(page.locator("#grid-fault")).toBeEmpty();
});

test("Random fills at the percentage under it, and Clear resets the generation", async ({ page }) => {
  await page.getByLabel("Percentage to fill").fill("100");
  await press(page, "Random");
  await expect(population(page)).toHaveText("400");
  await press(page, "Step", "Clear");
  await expect(population(page)).toHaveText("0");
  await expect(generation(page)).toHaveText("0");
});

test("a figure has a ghost, can be turned, lands by its bottom left, and is put away", async ({ page }) => {
  await press(page, "Figures");
  await expect.poll(() => page.locator(".drop-down button:has(path[d^=M])").count()).toBeGreaterThan(30);
  await press(page, /^Glider Richard Guy/);
  await page.mouse.move(...(await cell(page, 5, 1)));
  await expect.poll(() => drawn(page, "ghost")).toBe("7,0 5,1 6,1 7,1");
  await page.mouse.move(...(await cell(page, 18, 9)));
  await expect.poll(() => drawn(page, "ghost-off")).toContain("20,9");
  await keys(page, "KeyM");
  await click(page, [5, 9]);
  await keys(page, "Escape");
  await click(page, [0, 0]);
  await expect.poll(() => drawn(page)).toBe("0,0 6,7 5,8 5,9 6,9 7,9");
});

test("a cell or a button stops the run; speed, zoom and the header do not", async ({ page }) => {
  await click(page, [9, 9]);
  await press(page, "Start", "Chalkboard theme");
  await page.getByLabel("Speed").fill("0");
  await page.mouse.move(...(await cell(page, 5, 5)));
  await page.mouse.wheel(0, 100);
  await page.clock.runFor(2100);
  await expect(generation(page)).toHaveText("2");
  await click(page, [4, 4]);
  await press(page, "Start", "Neighbour");
  await page.clock.runFor(2100);
  await expect(generation(page)).toHaveText("2");
  await expect(population(page)).toHaveText("1");
});

test("Neighbour shows counts where they can be read", async ({ page }) => {
  await click(page, [0, 0], [1, 0]);
  await press(page, "Neighbour");
  await expect(page.locator(".counts .others")).toHaveText("111221");
  const last = await page.locator(".counts .others").evaluate((text: SVGTextElement) => {
    const { x, y, width, height } = text.getExtentOfChar(5);
    return [x + width / 2, y + height / 2].map((units) => Math.floor(units / 20));
  });
  expect(last).toEqual([2, 1]);
  await newGrid(page, 100, 100);
  await expect(page.locator(".counts")).toHaveText("");
});

test("Flashes marks the born and the dead, and shuts out picture mode with a reason", async ({ page }) => {
  await drag(page, [4, 5], [6, 5]);
  await press(page, "Flashes", "Step", "Step");
  await expect
    .poll(async () => [await drawn(page, "born"), await drawn(page, "died"), await drawn(page)])
    .toEqual(["4,5 6,5", "5,4 5,6", "5,5"]);
  await expect(message(page)).toHaveText("It repeats, with period 2.");
  await expect(button(page, "Mode")).toBeDisabled();
  await expect(button(page, "Mode")).toHaveAccessibleDescription("Turn Flashes off first.");
  await press(page, "Flashes", "Mode");
  await expect(page.locator(".alive")).toHaveCSS("fill", /#flower/);
  await expect(button(page, "Flashes")).toBeDisabled();
  await expect(button(page, "Battle")).toBeDisabled();
});

test("the board and its settings survive a reload at once", async ({ page }) => {
  await newGrid(page, 9, 8);
  await drag(page, [1, 1], [3, 1]);
  await press(page, "Step", "Mode");
  await page.reload();
  await expect(generation(page)).toHaveText("1");
  await expect(button(page, "Mode")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => drawn(page)).toBe("2,0 2,1 2,2");
});

test("it can be drawn on and run with the keyboard alone, and a field takes no game key", async ({ page }) => {
  await tabTo(page, page.getByLabel("Width"));
  await keys(page, "KeyN", "KeyP");
  await tabTo(page, page.getByTestId("board"));
  await keys(page, "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "KeyN");
  await expect.poll(() => drawn(page)).toBe("11,9 11,10 11,11");
  await expect(page.locator(".life-stage > [aria-live]")).toHaveText("Column 13, row 11: dead");
  await keys(page, "KeyP");
  await page.clock.runFor(500);
  await keys(page, "KeyP", "KeyB");
  await expect(generation(page)).toHaveText("4");
});
