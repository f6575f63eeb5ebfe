import {
  ALL_CELLS,
  decks,
  dragOver,
  FIRST_DECKS,
  fight,
  frame,
  headline,
  middle,
  peek,
  setPace,
  ship,
} from "../support/sea.ts";
import {
  bounds,
  button,
  expect,
  keys,
  message,
  open,
  PHONE,
  press,
  sample,
  store,
  tabTo,
  test,
  touch,
} from "../support/test.ts";

const GREEN = "rgb(23, 128, 58)";
const RED = "rgb(194, 35, 28)";

test.beforeEach(({ page }) => open(page, "sea/"));

test("a fleet is dragged into place and a battle is fought to its end @base", async ({ page }) => {
  await expect(page.locator(".harbour-panel .button")).toHaveText(["At random", "By hand"]);
  await setPace(page, "Instant");
  await press(page, "By hand");
  for (const [index, cell] of FIRST_DECKS.entries()) {
    await expect(button(page, "Start")).toHaveCount(0);
    await dragOver(page, index, cell);
    await expect(frame(page)).toHaveCSS("border-top-color", GREEN);
    await page.mouse.up();
  }
  await press(page, "Cadet", "Start");
  await expect(page.locator("[draggable=true]")).toHaveCount(0);
  await fight(page, (await peek(page)).enemy, (cell) => page.locator(`#enemy-${cell}`).click());
  await expect(headline(page)).toHaveText("You win!");
});

test("the computer's win shows its surviving ships, and the cells that it ruled out", async ({ page }) => {
  // The computer has hit every deck but one, and has missed in every cell that those hits leave open.
  const save = JSON.parse(sample("kletka.sea.json"));
  const battle = save.data.stage.fighting;
  const holding = (side: number, symbol: string) => ALL_CELLS.filter((cell) => battle.fleets[side][cell] === symbol);
  const hits = holding(0, "#").slice(1);
  const isAtACorner = (cell: number) =>
    hits.some((hit) => Math.abs((hit % 10) - (cell % 10)) === 1 && [9, 11].includes(Math.abs(hit - cell)));
  const misses = holding(0, ".").filter((cell) => !isAtACorner(cell));
  const shots = [...misses.flatMap((miss, turn) => [miss, holding(1, ".")[turn]]), ...hits];
  Object.assign(battle, { starter: "second", shots, marks: [[], []] });
  await store(page, { "kletka.sea": JSON.stringify(save) });
  await open(page, "sea/");
  await expect(headline(page)).toHaveText("Admiral wins");
  await expect(page.locator(".enemy .ship")).toHaveCount(10);
  await expect(page.locator(".own [data-ink=hit]")).toHaveCount(20);
  expect(await page.locator(".own [data-ink=shade]").count()).toBeGreaterThan(10);
});

test("the rows are lettered in the language, and the columns numbered", async ({ page }) => {
  await expect(page.locator(".numbers")).toHaveText("12345678910");
  await expect(page.locator(".letters")).toHaveText("ABCDEFGHIJ");
  await press(page, /Русский/);
  await expect(page.locator(".letters")).toHaveText("АБВГДЕЖЗИК");
});

test("a ship that is let go on red, off the board or with Escape goes back", async ({ page }) => {
  await press(page, "By hand");
  await dragOver(page, 0, 45, 2);
  await page.mouse.up();
  await expect.poll(() => decks(page)).toEqual([43, 44, 45, 46]);
  for (const [index, cell] of [
    [1, 57],
    [1, 8],
    [0, 97],
  ] as const) {
    await dragOver(page, index, cell);
    await expect(frame(page)).toHaveCSS("border-top-color", RED);
    await page.mouse.up();
  }
  await dragOver(page, 0, 70);
  await page.mouse.move(1000, 600, { steps: 3 });
  await expect(frame(page)).toHaveCSS("border-top-color", RED);
  await page.mouse.up();
  await dragOver(page, 0, 70);
  await keys(page, "Escape");
  await page.mouse.up();
  await expect(frame(page)).toHaveCount(0);
  expect(await decks(page)).toEqual([43, 44, 45, 46]);
});

test("a right click on any deck turns a ship about its first, or shows red", async ({ page }) => {
  await press(page, "By hand");
  await ship(page, 1).click({ button: "right" });
  await dragOver(page, 1, 28, 2);
  await page.mouse.up();
  await dragOver(page, 0, 22);
  await page.mouse.up();
  await page.mouse.click(...(await middle(page, "own", 24)), { button: "right" });
  await expect.poll(() => decks(page)).toEqual([8, 18, 22, 28, 32, 42, 52]);
  await page.mouse.click(...(await middle(page, "own", 8)), { button: "right" });
  await expect(frame(page)).toHaveCSS("border-top-color", RED);
  expect(await decks(page)).toEqual([8, 18, 22, 28, 32, 42, 52]);
});

test("a drag on a scrolled and zoomed page lands under the pointer", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 420 });
  await press(page, "By hand");
  await page.evaluate(() => {
    document.body.style.zoom = "1.5";
    scrollTo(0, 150);
  });
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await dragOver(page, 0, 64, 3);
  expect(Math.abs((await bounds(frame(page))).x - (await bounds(page.locator("#own-61"))).x)).toBeLessThan(1);
  await page.mouse.up();
  await expect.poll(() => decks(page)).toEqual([61, 62, 63, 64]);
});

test("Shuffle while a ship is picked up leaves exactly ten ships", async ({ page }) => {
  await press(page, "By hand");
  await ship(page, 0).click();
  await press(page, "Shuffle");
  await expect(frame(page)).toHaveCount(0);
  await expect(page.locator(".ship")).toHaveCount(10);
  expect(await decks(page)).toHaveLength(20);
});

test("a whole game is played with the keyboard alone", async ({ page }) => {
  let cursor = 0;
  const reach = async (cell: number) => {
    const steps = (by: number, back: string, forth: string) => Array(Math.abs(by)).fill(by < 0 ? back : forth);
    await keys(page, ...steps((cell % 10) - (cursor % 10), "ArrowLeft", "ArrowRight"));
    await keys(page, ...steps(Math.floor(cell / 10) - Math.floor(cursor / 10), "ArrowUp", "ArrowDown"), "Enter");
    cursor = cell;
  };
  await tabTo(page, button(page, "By hand"));
  await keys(page, "Enter");
  await expect(ship(page, 0)).toBeFocused();
  await keys(page, "Enter");
  await expect(page.getByTestId("own")).toBeFocused();
  for (const cell of FIRST_DECKS) await reach(cell);
  await expect(button(page, "Start")).toBeFocused();
  for (const name of ["Options", "Instant", "Close", "Start"]) {
    await tabTo(page, button(page, name));
    await keys(page, "Enter");
  }
  await expect(page.getByTestId("enemy")).toBeFocused();
  cursor = 0;
  await fight(page, (await peek(page)).enemy, reach);
  await expect(headline(page)).toHaveText("You win!");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("ships are placed and turned, a cell is marked, and the battle ends, by touch alone", async ({ page }) => {
    const tap = async (board: "own" | "enemy", cell: number) =>
      page.touchscreen.tap(...(await middle(page, board, cell)));
    for (const name of ["Options", "Instant", "Close", "By hand"]) await button(page, name).tap();
    await ship(page, 0).tap();
    await button(page, "Turn").tap();
    await tap("own", 11);
    await expect.poll(() => decks(page)).toEqual([11, 21, 31, 41]);
    const { x, y } = await bounds(ship(page, 6));
    await touch(page, [[[x + 9, y + 9]], [[x + 9, y - 30]], [await middle(page, "own", 77)]]);
    await expect.poll(() => decks(page)).toContain(77);

    for (const name of ["Shuffle", "Start", "Mark"]) await button(page, name).tap();
    await tap("enemy", 99);
    await expect(page.locator("#enemy-99")).toHaveAttribute("data-ink", "mark");
    await tap("enemy", 99);
    await button(page, "Mark").tap();
    await fight(page, (await peek(page)).enemy, (cell) => tap("enemy", cell));
    await expect(message(page)).toContainText("Every deck found");
  });
});

test("Clear is called clearing in Russian, and can be undone", async ({ page }) => {
  await press(page, "At random");
  const fleet = await decks(page);
  await press(page, /Русский/, "Очистить", /English/, "Undo");
  expect(await decks(page)).toEqual(fleet);
  await press(page, "Shuffle");
  await keys(page, "Control+z");
  expect(await decks(page)).toEqual(fleet);
});
