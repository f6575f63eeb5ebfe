import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { cell, click, drag, generation, inTab, openFile, population } from "../support/life.ts";
import {
  button,
  expect,
  goByHeader,
  keys,
  message,
  open,
  PHONE,
  press,
  sample,
  stopTime,
  store,
  stored,
  test,
  touch,
} from "../support/test.ts";

const KEY = "kletka.life.search";

const searched = (page: Page) => page.getByTestId("searched");
const row = (page: Page, name: string) => page.getByRole("row").filter({ has: page.getByText(name, { exact: true }) });
const soups = async (page: Page) => Number((await searched(page).innerText()).split(" ")[0]?.replaceAll(",", ""));
const showSearch = (page: Page) => inTab(page, "Discover", "Search soups");

/** Opens the dialog on the sample, which is a paused search of Life. */
async function showSample(page: Page): Promise<void> {
  await store(page, { [KEY]: sample(`${KEY}.json`) });
  await open(page, "life/");
  await showSearch(page);
}

async function useRule(page: Page, rule: string): Promise<void> {
  await openFile(page, `x = 1, y = 1, rule = ${rule}\no!`);
  await expect(message(page)).toContainText("Opened");
}

test.beforeEach(({ page }) => open(page, "life/"));

test.describe("Search soups", () => {
  test("fills its table live, on all the cores but one, and ends the workers when it is paused", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }));
    await open(page, "life/?seed=1");
    await showSearch(page);
    await expect.poll(() => page.workers().length).toBe(3);
    await expect(row(page, "Blinker")).toContainText(/xp2_7.*%/);
    await expect(row(page, "Blinker").locator("svg")).toHaveCSS("animation-timing-function", /steps\(2/);
    const before = await soups(page);
    await expect.poll(() => soups(page)).toBeGreaterThan(before);
    await press(page, "Pause");
    await expect(searched(page)).toContainText("Paused.");
    await expect.poll(() => page.workers().length).toBe(0);
    expect(await stored(page, KEY)).toBeNull();
  });

  test("keeps its rows in their places while the player moves among them", async ({ page }) => {
    await stopTime(page);
    await open(page, "life/?seed=1");
    await showSearch(page);
    const codes = () => page.locator("tbody small").allTextContents();
    const kinds = async () => Number((await searched(page).innerText()).match(/with (\d+)/)?.[1]);
    const kindsAfterARedraw = () => page.clock.runFor(700).then(kinds);
    await expect.poll(kindsAfterARedraw).toBeGreaterThan(0);
    const move = () => page.locator("tbody").dispatchEvent("pointermove");
    await move();
    const [before, kindsBefore] = [await codes(), await kinds()];
    await expect.poll(() => move().then(kindsAfterARedraw)).toBeGreaterThan(kindsBefore);
    expect(await codes()).toEqual(before);
    await page.clock.runFor(3500);
    await expect.poll(codes).not.toEqual(before);
  });

  test("survives leaving the page and a reload, and goes on from there", async ({ page }) => {
    await showSearch(page);
    await expect(row(page, "Block")).toBeVisible();
    const before = await soups(page);
    await keys(page, "Escape");
    await expect(button(page, "Soup search")).toBeVisible();
    await goByHeader(page, "Battleship");
    await expect.poll(() => page.workers().length).toBe(0);
    await open(page, "life/");
    await showSearch(page);
    await expect(searched(page)).toContainText("Paused.");
    const kept = await soups(page);
    expect(kept).toBeGreaterThanOrEqual(before);
    await press(page, "Go on");
    await expect.poll(() => soups(page)).toBeGreaterThan(kept + 10);
    const shown = await soups(page);
    await page.reload();
    await showSearch(page);
    expect(await soups(page)).toBeGreaterThanOrEqual(shown);
  });

  test("lists the rarest first, with names, and can turn the order round", async ({ page }) => {
    await showSample(page);
    const counts = async () =>
      (await page.locator("tbody td:nth-child(2)").allInnerTexts()).map((count) => Number(count.replaceAll(",", "")));
    await expect(page.locator("tbody tr")).toHaveCount(40);
    await press(page, "Show more");
    for (const name of ["Pulsar", "Lightweight spaceship"]) await expect(row(page, name)).toBeVisible();
    const rising = await counts();
    expect(rising).toEqual(rising.toSorted((a, b) => a - b));
    await press(page, "Commonest first");
    await expect(page.locator("tbody tr").first()).toContainText(/^Blockxs4_33[\d,]+3\d\.\d%$/);
  });

  test("opens the first soup of an object where it forms, and gives the player's board back", async ({ page }) => {
    await click(page, [1, 1], [2, 1], [1, 2], [2, 2]);
    await showSearch(page);
    await press(page, "New search");
    await page.getByLabel("Root").fill("k_kletka");
    await press(page, "Start afresh");
    await row(page, "Ship").getByRole("button").click();
    await expect(message(page)).toHaveText(/^Ship: it forms here, in generation \d+\.$/);
    await expect(page.getByTestId("name")).toHaveText("Soup k_kletka0");
    const formed = Number((await message(page).innerText()).replace(/\D/g, ""));
    await expect(generation(page)).toHaveText(String(formed));
    await press(page, "Rewind");
    await expect(generation(page)).toHaveText(String(formed - 20));
    await expect(button(page, "Bring mine back")).toBeVisible();
    await expect(page.locator(".marks")).toHaveAttribute("d", /^M/);
    await press(page, "Soup search");
    await page
      .getByRole("button", { name: /^Soup \d/ })
      .first()
      .click();
    await expect(message(page)).toContainText("This soup settles after");
    await press(page, "Step");
    await expect(generation(page)).toHaveText("1");
    await press(page, "My board");
    await expect(population(page)).toHaveText("4");
    await expect(button(page, "My board")).toHaveCount(0);
  });

  test("lists a soup that keeps growing apart, and one that did not settle", async ({ page }) => {
    const unsettled = '"unsettled":{"count":1,"first":[[7,131076]]}';
    await store(page, { [KEY]: sample(`${KEY}.json`).replace(/"unsettled":{.*?}/, unsettled) });
    await open(page, "life/");
    await showSearch(page);
    await expect(page.getByRole("dialog").locator("h3")).toHaveText([
      "Lived longest",
      "Kept growing: 1",
      "Did not settle: 1",
    ]);
    await press(page, /^Soup 14,329/);
    await expect(message(page)).toContainText("This soup was still growing at generation");
    await press(page, "Soup search", /^Soup 7 /);
    await expect(message(page)).toContainText("had not settled, or had an object of a very long period");
  });

  test("exports its census as CSV", async ({ page }) => {
    await showSample(page);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export CSV")]);
    const lines = readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n");
    expect([download.suggestedFilename(), lines[0]]).toEqual([
      "soups-k_million.csv",
      "apgcode,name,count,share,first_soup,rule,soups",
    ]);
    expect(lines.at(-1)).toMatch(/^xs4_33,Block,\d+,0\.3\d+,k_million0,B3\/S23,\d+$/);
  });

  test("keeps its table under another rule until a new search is confirmed, with a sound root", async ({ page }) => {
    await showSample(page);
    await keys(page, "Escape");
    await useRule(page, "B36/S125");
    await showSearch(page);
    await expect(page.getByRole("dialog")).toContainText("The board's rule is now B36/S125.");
    await press(page, "New search");
    await expect(page.getByRole("dialog")).toContainText("will be thrown away");
    await page.getByLabel("Root").fill("=1+1");
    await press(page, "Start afresh");
    await expect(page.getByRole("dialog")).toContainText("A root has 1 to 40 Latin letters");
    await expect(searched(page)).toContainText("in B3/S23");
    await page.getByLabel("Root").fill(" k_kletka ");
    await keys(page, "Enter");
    await expect(searched(page)).toContainText("in B36/S125");
    await press(page, "Commonest first");
    await expect(row(page, "xp26_36c")).toContainText("Oscillator, period 26");
  });

  test("stops at an explosive rule and names it, and is closed under a rule with no census", async ({ page }) => {
    await useRule(page, "/2/3");
    await inTab(page, "Discover");
    await expect(button(page, "Search soups")).toHaveAttribute("title", /two states and range 1/);
    await useRule(page, "B2/S");
    await showSearch(page);
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("B2/S is an explosive rule");
    await expect(searched(page)).toContainText("Paused.");
  });

  test("is paused by a duel", async ({ page }) => {
    await showSearch(page);
    await expect(row(page, "Block")).toBeVisible();
    await keys(page, "Escape");
    await press(page, "Duel");
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test("is taken over by a tab that begins another", async ({ page, context }) => {
    await showSample(page);
    const other = await context.newPage();
    await open(other, "life/");
    await showSearch(other);
    await press(other, "New search", "Start afresh", "Pause");
    await expect(searched(page)).toHaveText(await searched(other).innerText());
  });
});

const forecast = (page: Page) => page.getByTestId("forecast");
const outcome = (page: Page, name: string) => page.locator(".outcomes").getByRole("button", { name, exact: true });
const takeAGlider = (page: Page) => press(page, "Figures", /^Glider Richard/);
const drawABlock = (page: Page) => click(page, [12, 12], [13, 12], [12, 13], [13, 13]);

test.describe("A ship in the hand", () => {
  test("has a lane, and a forecast that follows it and comes true", async ({ page }) => {
    await drawABlock(page);
    await takeAGlider(page);
    await page.mouse.move(...(await cell(page, 2, 17)));
    await expect(forecast(page)).toHaveText("It hits nothing before the edge");
    await expect(page.locator(".lane")).toHaveAttribute("d", /l(\d+) \1L/);
    await press(page, "Mirror");
    await expect(page.locator(".lane")).toHaveAttribute("d", /l-(\d+) \1L/);
    await press(page, "Mirror");
    await page.mouse.move(...(await cell(page, 4, 6)));
    await expect(forecast(page)).toHaveText("Everything dies");
    await click(page, [4, 6]);
    await expect(forecast(page)).toBeEmpty();
    await press(page, "Start");
    await expect(population(page)).toHaveText("0");
  });

  test("is told from a figure that does not fly", async ({ page }) => {
    await drawABlock(page);
    await takeAGlider(page);
    await expect(forecast(page)).not.toBeEmpty();
    await press(page, "Figures", /^Blinker John/);
    await expect(forecast(page)).toBeEmpty();
    await expect(page.locator(".lane")).not.toHaveAttribute("d");
  });

  test("has its lane at once where the forecast is slow, and gives that up when it is put away", async ({ page }) => {
    const acorns = "bo90bo90bo$3bo90bo90bo$2o2b3o84b2o2b3o84b2o2b3o90$".repeat(3);
    await openFile(page, `x = 189, y = 187, rule = B3/S23:T2000,2000\n${acorns}!`);
    await expect(message(page)).toContainText("Opened");
    await takeAGlider(page);
    await expect(forecast(page)).toHaveText("Working out what it will leave…");
    await expect(page.locator(".lane")).toHaveAttribute("d", /^M/);
    const closed = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
    await keys(page, "Escape");
    await closed;
    await expect(forecast(page)).toBeEmpty();
  });

  test("says so if the worker cannot be loaded", async ({ page }) => {
    await page.route("**/worker-*/**", (route) => route.abort());
    await takeAGlider(page);
    await expect(message(page)).toContainText("The engine could not be loaded");
  });

  test.describe("on a touch screen", () => {
    test.use(PHONE);

    test("has its forecast while the finger carries it", async ({ page }) => {
      await drawABlock(page);
      await takeAGlider(page);
      await expect(forecast(page)).toHaveText("Drag the ship to see what it would leave");
      await press(page, "More");
      await expect(forecast(page)).toBeEmpty();
      await press(page, "More");
      await touch(page, [[await cell(page, 2, 17)], [await cell(page, 3, 12)], [await cell(page, 4, 6)]], async () => {
        await expect(forecast(page)).toHaveText("Everything dies");
        await expect(population(page)).toHaveText("4");
      });
      await expect(population(page)).toHaveText("9");
    });
  });
});

test.describe("Find a collision", () => {
  test("lists the eater for two gliders, sets it up, and swaps it for another outcome after a run", async ({
    page,
  }) => {
    await takeAGlider(page);
    await click(page, [8, 10]);
    await inTab(page, "Discover", "Find a collision");
    await outcome(page, "Eater").click();
    await expect(message(page)).toHaveText("The ship is in place, and the edges are gone. Press Start.");
    await press(page, "Start");
    await expect(message(page)).toContainText(/still/i);
    await expect(population(page)).toHaveText("7");
    await outcome(page, "Boat").click();
    await press(page, "Undo");
    await outcome(page, "Pond").dblclick();
    await expect(population(page)).toHaveText("10");
    await inTab(page, "Study", /^Identify/);
    await expect(page.locator(".census li")).toHaveText(["Pond × 1"]);
  });

  test("takes the selection for its target, and says what is missing", async ({ page }) => {
    await inTab(page, "Discover", "Find a collision");
    await expect(message(page)).toHaveText("Put something on the board for the ship to hit.");
    await drawABlock(page);
    await click(page, [1, 1]);
    await press(page, "Find a collision");
    await expect(message(page)).toContainText("Take a spaceship in the hand first");
    await press(page, "Try a glider");
    await expect(message(page)).toContainText("The target must repeat");
    await press(page, "Select");
    await drag(page, [10, 10], [15, 15]);
    await takeAGlider(page);
    await press(page, "Find a collision");
    await expect(outcome(page, "Beehive × 4")).toBeVisible();
    await press(page, "Clear");
    await expect(page.locator(".outcomes")).toHaveCount(0);
  });

  test("names a wall of History as what stands in its way", async ({ page }) => {
    await openFile(page, "x = 4, y = 2, rule = LifeHistory\n2A.F$2A!");
    await expect(message(page)).toContainText("Opened");
    await takeAGlider(page);
    await inTab(page, "Discover", "Find a collision");
    await expect(message(page)).toContainText("Neither the ship nor the target can have walls");
  });
});

test("Identify counts the objects of a soup that has settled in another rule", async ({ page }) => {
  await openFile(page, "x = 20, y = 4, rule = B36/S125\no9b2o7bo$2o17bo$b2o$2bo!");
  await expect(message(page)).toContainText("Opened");
  await inTab(page, "Study", /^Identify/);
  await expect(page.locator(".headline")).toHaveText("Separate objects that never meet.");
  await expect(page.locator(".census li")).toHaveText(["Still life of 2 cells × 2", "Oscillator, period 26 × 1"]);
  await expect(page.locator(".finding summary")).toHaveText("As a whole: Oscillator");
});
