// A pattern's own words: its card, its labels and arrows, and its tour.

import type { Page } from "@playwright/test";
import {
  cell,
  click,
  drag,
  GUIDED_GUN,
  generation,
  inTab,
  openFile,
  paste,
  population,
  save,
  share,
} from "../support/life.ts";
import {
  bounds,
  button,
  centre,
  expect,
  keys,
  message,
  open,
  PHONE,
  press,
  stopTime,
  test,
  touch,
} from "../support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const labels = (page: Page) => page.locator(".callout");
const arrows = (page: Page) => page.locator(".arrows-of-life g");
const field = (page: Page) => page.getByLabel("The label's text");
const MARKUP = '<img src=x onerror=alert(1)> "]] #G';

async function expectOn(page: Page, x: number, y: number): Promise<void> {
  const away = async () => {
    const [[left, top], [cellLeft, cellTop]] = [await centre(labels(page)), await cell(page, x, y)];
    return Math.hypot(left - cellLeft, top - cellTop);
  };
  await expect.poll(away).toBeLessThan(3);
}

test("an opened pattern shows its name, author and comments as text, also in full screen", async ({ page }) => {
  await open(page, "life/");
  await openFile(page, `#O <i>Someone</i>\n#C ${MARKUP} [[ GPS 5 ]]\n3o!`, "A-row.rle");
  for (const next of ["Full screen", "Close the card"]) {
    await expect(page.locator(".pattern-card :is(h2, .author, .prose)")).toHaveText([
      "A-row",
      "<i>Someone</i>",
      MARKUP,
    ]);
    await expect(page.locator(".pattern-card")).toBeInViewport({ ratio: 1 });
    await press(page, next);
  }
  await expect(page.locator(".pattern-card")).toHaveCount(0);
  await press(page, "About the pattern");
  await expect(page.getByTestId("prose")).toBeVisible();
});

test("a paste with several patterns offers them all", async ({ page }) => {
  await open(page, "life/");
  await paste(page, "Two of them:\n#N Row\nx = 3, y = 1\n3o!\nand\nx = 2, y = 2\n2o$2o!");
  const list = page.getByLabel("The patterns that came together");
  await expect(list.locator("option")).toHaveText(["1 of 2: Row", "2 of 2: Pattern 2"]);
  for (const [index, cells] of [
    [1, "4"],
    [0, "3"],
  ] as const) {
    await list.selectOption({ index });
    await expect(population(page)).toHaveText(cells);
  }
});

test("a script with a mistake names its line, and the pattern opens", async ({ page }) => {
  await open(page, "life/");
  await openFile(page, '#N Row\n#C [[ LABEL 1 -2 32 "Fine" ]]\n#C [[ ZOOOM 4 ]]\nx = 3, y = 1\n3o!');
  await expect(message(page)).toContainText(/line 3.*ZOOOM/i);
  await expect(population(page)).toHaveText("3");
  await expect(page.locator(".pattern-card .mistake")).toContainText("ZOOOM");
});

test("the Label tool adds, moves and deletes labels and arrows, which go into files, links and pictures", async ({
  page,
}) => {
  await open(page, "life/");
  await drag(page, [9, 10], [11, 10]);
  await press(page, "Label");
  await click(page, [10, 4]);
  await expect(field(page)).toBeFocused();
  await page.keyboard.type(MARKUP);
  await keys(page, "Enter");
  await drag(page, [10, 4], [10, 6]);
  await drag(page, [3, 14], [8, 11]);
  const isKept = async () => {
    await expect(labels(page)).toHaveText([MARKUP]);
    await expectOn(page, 10, 6);
    await expect(arrows(page)).toHaveCount(1);
    await expect(population(page)).toHaveText("3");
  };
  await isKept();
  const [link, rle, png] = [await share(page), await save(page, "RLE"), await save(page, "PNG picture")];
  for (const file of [rle, png]) expect(file.content.toString()).toMatch(/LABEL 0 -4 .*ARROW -7 4 -2 1 /s);
  await press(page, "Clear");
  await expect(labels(page)).toHaveCount(0);
  await page.goto(link);
  await isKept();
  await page.reload();
  await isKept();

  await press(page, "Label");
  for (const place of [
    [10, 6],
    [3, 14],
  ] as [number, number][]) {
    await click(page, place);
    await press(page, "Delete");
  }
  await expect(labels(page).or(arrows(page))).toHaveCount(0);
  await press(page, "Undo", "Undo");
  await isKept();
});

test("a label is made by the keys alone, and Escape takes back a change or a new label", async ({ page }) => {
  await open(page, "life/");
  await page.getByTestId("board").focus();
  await keys(page, "Digit4", "ArrowUp", "Enter");
  await expect(field(page)).toBeFocused();
  await page.keyboard.type("Here");
  await keys(page, "Enter");
  await expect(labels(page)).toHaveText(["Here"]);
  for (const moves of [[], Array(5).fill("ArrowDown")]) {
    await expect(page.getByTestId("board")).toBeFocused();
    await keys(page, ...moves, "Enter");
    await expect(field(page)).toBeFocused();
    await keys(page, "x", "Escape");
    await expect(labels(page)).toHaveText(["Here"]);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap makes a label and a finger moves it, and one that is left empty goes", async ({ page }) => {
    await open(page, "life/");
    await button(page, "Label").tap();
    await page.touchscreen.tap(...(await cell(page, 10, 4)));
    await field(page).fill("Here");
    await button(page, "Done").tap();
    await touch(page, [[await cell(page, 10, 4)], [await cell(page, 10, 7)], [await cell(page, 10, 9)]]);
    await expectOn(page, 10, 9);
    await page.touchscreen.tap(...(await cell(page, 10, 9)));
    await field(page).fill("");
    await button(page, "Done").tap();
    await expect(labels(page)).toHaveCount(0);
  });
});

test.describe("a pattern's tour", () => {
  const subtitle = (page: Page) => page.getByTestId("subtitle");
  const scale = (page: Page) => page.locator(".life-board g").first();

  test.beforeEach(async ({ page }) => {
    await stopTime(page);
    await open(page, "life/");
    await openFile(page, GUIDED_GUN);
    await expect(subtitle(page)).toHaveText("The whole gun");
  });

  test("pauses, moves the camera and speaks, until the player takes the camera", async ({ page }) => {
    await press(page, "Start");
    await page.clock.runFor(900);
    await expect(generation(page)).toHaveText("0");
    await page.clock.runFor(400);
    await expect(subtitle(page)).toHaveText("The first glider");
    await page.clock.runFor(1500);
    await expect(scale(page)).toHaveAttribute("transform", /scale\(8\)/);
    await press(page, "Reset", "Zoom in", "Start");
    const taken = await scale(page).getAttribute("transform");
    await page.clock.runFor(500);
    await expect(generation(page)).not.toHaveText("0");
    await expect(subtitle(page)).toBeEmpty();
    await expect(scale(page)).toHaveAttribute("transform", taken ?? "");
  });

  test("goes round its points of interest", async ({ page }) => {
    for (const [name, text] of [
      ["Next sight", "The left block"],
      ["Next sight", "The right block"],
      ["Previous sight", "The left block"],
    ] as const) {
      await press(page, name);
      await expect(subtitle(page)).toHaveText(text);
    }
    await expect(scale(page)).toHaveAttribute("transform", /scale\(32\)/);
  });

  test("follows the comments as they are edited", async ({ page }) => {
    await inTab(page, "File");
    await page.getByLabel("Comments").fill('[[ LABELSIZE 20 FIXED LABEL 0 0 8 "New" ]]');
    await expect(labels(page)).toHaveText(["New"]);
    expect((await bounds(labels(page))).height).toBe(24);
    await expect(subtitle(page)).toBeEmpty();
  });
});
