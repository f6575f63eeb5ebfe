import { cell, click, clipboard, drag, drawn, generation, inTab, newGrid, population } from "../support/life.ts";
import { bounds, button, expect, holdBack, keys, message, open, PHONE, press, test, touch } from "../support/test.ts";

test.beforeEach(({ page }) => open(page, "life/"));

test("a drag draws a line or erases one, and undo and redo take it whole", async ({ page }) => {
  await drag(page, [0, 0], [12, 4]);
  await expect(population(page)).toHaveText("13");
  await drag(page, [0, 0], [12, 4]);
  await expect(population(page)).toHaveText("0");
  await keys(page, "Control+z");
  await expect(population(page)).toHaveText("13");
  await keys(page, "Control+Shift+z");
  await expect(population(page)).toHaveText("0");
});

test("Step back and Reset go back through a run", async ({ page }) => {
  await drag(page, [5, 9], [14, 9]);
  const start = await drawn(page);
  await press(page, "Step", "Step", "Step", "Step back");
  await expect(generation(page)).toHaveText("2");
  await expect(page.locator(".graph path")).toHaveAttribute("d", /^M0 40( \d+ \d+){3}V/);
  await press(page, "Reset");
  await expect.poll(() => drawn(page)).toBe(start);
  await expect(button(page, "Step back")).toBeDisabled();
});

test("a selection is moved, turned, mirrored, cut as RLE and pasted", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await click(page, [1, 1], [2, 1], [3, 1], [3, 2]);
  await inTab(page, "Edit", "Select");
  await drag(page, [1, 1], [3, 2]);
  await drag(page, [2, 1], [6, 5]);
  await expect.poll(() => drawn(page)).toBe("5,5 6,5 7,5 7,6");
  await press(page, "Mirror the selection");
  await expect.poll(() => drawn(page)).toBe("5,5 6,5 7,5 5,6");
  await press(page, "Turn the selection");
  await expect.poll(() => drawn(page)).toBe("5,5 6,5 6,6 6,7");
  await keys(page, "Control+x");
  await expect(population(page)).toHaveText("0");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("x = 2, y = 3, rule = B3/S23\n2o$bo$bo!\n");
  await keys(page, "Control+v");
  await click(page, [10, 12]);
  await expect.poll(() => drawn(page)).toBe("10,10 11,10 11,11 11,12");
});

test("the middle button and Space pan, the wheel zooms about the pointer, and Fit undoes both", async ({ page }) => {
  await click(page, [6, 6]);
  const alive = page.locator(".alive");
  const before = await bounds(alive);
  await drag(page, [2, 2], [4, 2], "middle");
  await page.keyboard.down("Space");
  await drag(page, [2, 2], [3, 2]);
  await page.keyboard.up("Space");
  const panned = await bounds(alive);
  expect(panned.x).toBeCloseTo(before.x + 3 * before.width, 0);
  await page.mouse.move(panned.x, panned.y);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await bounds(alive)).width).toBeGreaterThan(1.5 * before.width);
  expect(Math.abs((await bounds(alive)).x - panned.x)).toBeLessThan(2);
  await press(page, "Fit");
  expect(await bounds(alive)).toEqual(before);
});

test("walls are put round the whole pattern, and typed edges that would cut off cells ask first", async ({ page }) => {
  await inTab(page, "World", "Endless");
  await drag(page, [1, 5], [30, 5]);
  await press(page, "Walls");
  await expect(page.getByLabel("Width")).toHaveValue("46");
  await page.getByLabel("Rule", { exact: true }).fill("B3/S23:P20,20");
  await press(page, "Apply");
  await expect(message(page)).toHaveText("These edges would cut off 10 cells.");
  await expect(population(page)).toHaveText("30");
  await press(page, "Cut them off");
  await expect(population(page)).toHaveText("20");
});

test("a tool that does not draw is named on the board, and a press offers the way back", async ({ page }) => {
  for (const [tool, note, alive] of [
    ["Select", "Selecting", "1"],
    ["Pan", "Panning", "0"],
  ] as const) {
    await press(page, tool);
    await expect(page.getByTestId("tool")).toHaveText(note);
    await click(page, [5, 5]);
    await expect(message(page)).toContainText(`The ${tool} tool is on`);
    await press(page, "Back to drawing");
    await expect(page.getByTestId("tool")).toHaveCount(0);
    await click(page, [5, 5]);
    await expect(population(page)).toHaveText(alive);
  }
});

test("a paste or a drop that is too long is refused without being read", async ({ page }) => {
  for (const type of ["paste", "drop"]) {
    await click(page, [1, 1]);
    const read = await page.evaluate((type) => {
      const data = new DataTransfer();
      data.setData("text/plain", "ё".repeat(9 << 20));
      // WebAssembly takes a string that is not ASCII through this.
      const { encodeInto } = TextEncoder.prototype;
      let longest = 0;
      TextEncoder.prototype.encodeInto = function (text, bytes) {
        longest = Math.max(longest, text.length);
        return encodeInto.call(this, text, bytes);
      };
      const paste = new ClipboardEvent(type, { clipboardData: data, bubbles: true });
      document.body.dispatchEvent(
        type === "paste" ? paste : new DragEvent(type, { dataTransfer: data, bubbles: true }),
      );
      TextEncoder.prototype.encodeInto = encodeInto;
      return longest;
    }, type);
    await expect(message(page)).toHaveText("The text is larger than 8 MB: open it as a file.");
    expect(read).toBeLessThan(1000);
  }
});

test("a rule is chosen by name or typed, and one that is not run is refused", async ({ page }) => {
  await inTab(page, "World");
  const rule = page.getByLabel("Rule", { exact: true });
  await page.getByLabel("Named rules").selectOption("Seeds");
  await expect(rule).toHaveValue("B2/S");
  await rule.fill("JvN29");
  await press(page, "Apply");
  await expect(message(page)).toContainText("the rule JvN29 is one of von Neumann's 29-state machines");
  await rule.fill("b0/s/3");
  await press(page, "Apply", "Step", "Endless");
  await expect(population(page)).toHaveText("400");
  await expect(message(page)).toContainText("(B0) would fill the endless plane");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap draws and does not zoom the page", async ({ page }) => {
    const [first, second] = [await cell(page, 5, 5), await cell(page, 6, 5)];
    await page.touchscreen.tap(...first);
    await page.touchscreen.tap(...second);
    await expect(population(page)).toHaveText("2");
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
  });

  test("one finger draws; two pinch without drawing or stopping the run", async ({ page }) => {
    await touch(page, [[await cell(page, 8, 9)], [await cell(page, 10, 9)]]);
    await expect(population(page)).toHaveText("3");
    await button(page, "Start").tap();
    await expect(button(page, "Pause")).toBeVisible();
    const [a, b, c] = [await cell(page, 7, 10), await cell(page, 11, 10), await cell(page, 15, 10)];
    await touch(page, [[a], [a, b], [a, c]]);
    await expect(page.locator(".life-board g").first()).toHaveAttribute("transform", /scale\(3[3-7]/);
    await expect(population(page)).toHaveText("3");
    await expect(button(page, "Pause")).toBeVisible();
  });
});

test.describe("a selection", () => {
  test.beforeEach(async ({ page }) => {
    await click(page, [3, 5], [4, 5], [5, 5], [4, 4]);
    await inTab(page, "Edit", "Select");
    await drag(page, [3, 5], [5, 5]);
  });

  test("that is being moved is let go at Step", async ({ page }) => {
    await press(page, "Move", "Step");
    await expect(generation(page)).toHaveText("1");
    const before = await drawn(page);
    await click(page, [12, 12]);
    expect(await drawn(page)).toBe(before);
  });

  test("is on the clipboard after a double click on Cut", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Cut").dblclick();
    await expect(message(page)).toHaveText("Copied as RLE.");
    expect(await clipboard(page)).toContain("3o!");
  });

  test("goes back with its cells when a move is undone", async ({ page }) => {
    const frame = await page.locator(".selection").getAttribute("d");
    await drag(page, [4, 5], [10, 12]);
    await press(page, "Undo");
    await expect(page.locator(".selection")).toHaveAttribute("d", frame ?? "");
  });
});

test("five quick steps back on a large board go back five, as one step of undo", async ({ page }) => {
  await newGrid(page, 1024, 1024);
  await press(page, "Random", ...Array(12).fill("Step"));
  await expect(generation(page)).toHaveText("12");
  const release = await holdBack(page, "**/worker_bg.wasm");
  await press(page, ...Array(5).fill("Step back"));
  release();
  await expect(generation(page)).toHaveText("7");
  await press(page, "Undo");
  await expect(generation(page)).toHaveText("12");
});

test("a rule that does not suit the edges leaves its field", async ({ page }) => {
  await inTab(page, "World");
  const rule = page.getByLabel("Rule", { exact: true });
  await press(page, "Endless");
  await rule.fill("23/03/4");
  await press(page, "Apply");
  await expect(rule).toHaveValue("B3/S23");
});
