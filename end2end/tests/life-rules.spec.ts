// The other families of rule, and the other grids.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { cell, click, generation, goTo, inTab, openFile, population, share } from "../support/life.ts";
import { button, expect, keys, message, open, PHONE, press, sample, store, test } from "../support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const SNAIL = `@RULE Snail
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
var a={0,2}
0,0,0,0,1,1
1,0,0,0,a,2
@COLORS
1 250 200 0
@NAMES
2 <b>slime</b>
`;
const rle = (rule: string, runs: string) => `x = 0, y = 0, rule = ${rule}\n${runs}!\n`;
const ruleField = (page: Page) => page.getByRole("textbox", { name: "Rule", exact: true });
const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function typeRule(page: Page, rule: string): Promise<void> {
  await inTab(page, "World");
  await ruleField(page).fill(rule);
  await press(page, "Apply");
}

async function saved(page: Page): Promise<string> {
  await inTab(page, "File");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  return readFileSync(await download.path(), "utf8");
}

/** Each has its rule, its runs, its population, and any rule file. */
const FAMILIES: Record<string, [string, string, number, string?]> = {
  "non-totalistic": ["B2-a/S12", "b2o$2o$bo", 5],
  hexagonal: ["B2/S34H", "b2o$2o$bo", 5],
  MAP: ["MAPAwM/Pw", "4o$4o$4o$4o$4o$4o", 24],
  Wolfram: ["W30", "o", 1],
  B0: ["B017/S01", "b2o$2o$bo", 5],
  "Klein bottle": ["B3/S23:K8*,6", "bo$2bo$3o", 5],
  tube: ["B3/S23:T0,6", "bo$2bo$3o", 5],
  Generations: ["345/2/4", "2A$2B$2C", 6],
  History: ["LifeHistory", "BAC$AE2B$DA", 5],
  Super: ["LifeSuper", "JIG$pAQ2X$HI", 5],
  WireWorld: ["WireWorld", "BA9C", 11],
  "rule file": ["Snail", "A", 1, SNAIL],
  "Larger than Life": ["R2,C3,S4-9,B4-6,NC", "3A$ABA$3A", 9],
};

test("a pattern of each family is read and run by the worker, and shown by the page", async ({ page }) => {
  await open(page, "life/");
  for (const [family, [rule, runs, cells, ruleFile = ""]] of Object.entries(FAMILIES)) {
    await page.setInputFiles("input[type=file]", file("pattern.rle", rle(rule, runs) + ruleFile));
    await inTab(page, "World");
    await expect(ruleField(page), family).toHaveValue(rule);
    await expect(population(page), family).toHaveText(String(cells));
    await expect(generation(page), family).toHaveText("0");
    await goTo(page, "300");
    await expect(generation(page), family).toHaveText("300");
  }
});

test("a pattern with a rule file is opened, edited, run, undone, shared and reloaded", async ({ page, browser }) => {
  await open(page, "life/");
  await openFile(page, rle("Snail", "A") + SNAIL);
  await inTab(page, "World");
  await expect(ruleField(page)).toHaveValue("Snail");
  const opened = await saved(page);

  await page.getByTestId("board").focus();
  await keys(page, "ArrowUp", "ArrowUp", "Enter");
  const edited = await saved(page);
  expect(edited).not.toBe(opened);

  await press(page, "Step");
  await expect(generation(page)).toHaveText("1");
  await goTo(page, "300");
  await expect(generation(page)).toHaveText("300");
  const later = await saved(page);
  await press(page, "Undo", "Undo");
  await expect(generation(page)).toHaveText("0");
  expect(await saved(page)).toBe(edited);
  await goTo(page, "300");
  await expect(generation(page)).toHaveText("300");
  expect(await saved(page)).toBe(later);

  const friend = await browser.newPage({ serviceWorkers: "block" });
  await friend.goto(await share(page));
  await expect(generation(friend)).toHaveText("300");
  expect(await saved(friend)).toBe(later);
  await friend.close();

  await page.reload();
  expect(await saved(page)).toBe(later);
  await press(page, "Reset");
  await expect(generation(page)).toHaveText("0");
  expect(await saved(page)).toBe(edited);
});

test("each state is drawn in its colour, and the picker chooses the one to draw", async ({ page }) => {
  await open(page, "life/?seed=1");
  await typeRule(page, "WireWorld");
  await inTab(page, "Edit", "3, wire");
  await click(page, [2, 2], [3, 2]);
  await press(page, "1, head of a signal");
  await click(page, [2, 2]);
  await press(page, "Step");
  const paths = page.locator("[data-state]");
  await expect(paths).toHaveCount(2);
  const drawn = await paths.evaluateAll((all) =>
    all.map((path) => [path.getAttribute("fill"), path.getAttribute("d")?.split("m")[0]]),
  );
  expect(drawn).toEqual([
    ["rgb(90,200,255)", "M3 2"],
    ["rgb(245,245,250)", "M2 2"],
  ]);
  await typeRule(page, "Life");
  await inTab(page, "Edit");
  await expect(page.locator(".pens, .chosen-state")).toHaveCount(0);
});

test("the state to draw can be chosen with the panel closed", async ({ page }) => {
  await open(page, "life/?seed=1");
  await typeRule(page, "WireWorld");
  await press(page, "More");
  await page.getByRole("combobox", { name: "State to draw" }).selectOption({ index: 1 });
  await click(page, [2, 2]);
  await expect(page.locator("[data-state]")).toHaveAttribute("data-state", "2");
});

test("a rule that merges states says so, and the board from before can be had, also after a reload", async ({
  page,
}) => {
  await open(page, "life/");
  await inTab(page, "World", "All rules", /^WireWorld/);
  await expect(generation(page), "Reset opens with the first generation").not.toHaveText("0");
  await press(page, "Pause", "Reset");
  await expect(page.locator("[data-state]")).toHaveCount(3);
  await page.locator(".presets select").selectOption("Life");
  await expect(message(page)).toContainText("B3/S23 lacks some of the board’s states");
  await press(page, "Bring mine back");
  await expect(page.locator("[data-state]")).toHaveCount(3);
  await typeRule(page, "Life");
  await page.reload();
  await inTab(page, "File", "My patterns");
  const entry = page.getByRole("dialog").getByRole("listitem");
  await expect(entry).toContainText("WireWorld · ");
  await expect(entry.locator(".thumbnail path[fill]")).toHaveCount(3);
  await entry.getByRole("button", { name: "Open" }).click();
  await expect(page.locator("[data-state]")).toHaveCount(3);
});

test("a rule file stays among the rules, for the list, the field and a pattern, until it is deleted", async ({
  page,
}) => {
  await open(page, "life/");
  await openFile(page, SNAIL);
  await inTab(page, "World");
  await expect(ruleField(page)).toHaveValue("Snail");
  for (const choose of [
    () => typeRule(page, "snail"),
    () => page.locator(".presets select").selectOption("Snail.rule"),
    () => openFile(page, rle("Snail", "A")),
  ]) {
    await typeRule(page, "Life");
    // The list has the rule file once that is stored.
    await expect(page.locator(".presets select")).toContainText("Snail");
    await page.reload();
    await inTab(page, "World");
    await expect(ruleField(page)).toHaveValue("B3/S23");
    await choose();
    await expect(ruleField(page)).toHaveValue("Snail");
    await expect(page.locator(".presets select")).toHaveValue("Snail.rule");
  }
  await typeRule(page, "Life");
  await inTab(page, "File", "My patterns", "Delete", "Close");
  await typeRule(page, "Snail");
  await expect(ruleField(page)).toHaveAttribute("aria-invalid", "true");
});

test("a mistyped rule stays in its field, marked, until the rule changes", async ({ page }) => {
  await open(page, "life/?seed=1");
  await typeRule(page, "R5,C2,S57-33,B34-45");
  await expect(message(page)).toContainText("is not written like R5,C2,S33-57,B34-45");
  await expect(ruleField(page)).toHaveValue("R5,C2,S57-33,B34-45");
  await expect(ruleField(page)).toHaveAttribute("aria-invalid", "true");
  await page.locator(".presets select").selectOption("Seeds");
  await expect(ruleField(page)).toHaveValue("B2/S");
  await expect(ruleField(page)).not.toHaveAttribute("aria-invalid");
});

test("the player's board comes back from behind examples that have run", async ({ page }) => {
  await open(page, "life/?seed=1");
  await click(page, [2, 2], [9, 9]);
  await inTab(page, "World");
  for (const name of ["Star Wars", "Lava"]) {
    await press(page, "All rules");
    await page.locator(".examples .button", { hasText: name }).click();
    await expect(generation(page)).not.toHaveText(/^[012]$/);
  }
  await press(page, "Bring mine back");
  await expect(ruleField(page)).toHaveValue("B3/S23");
  await expect(population(page)).toHaveText("2");
});

test("hexagons lie half a cell out of line, and a press finds the one under it", async ({ page }) => {
  await open(page, "life/?seed=1");
  await typeRule(page, "B2/S34H");
  const [[x], [next], [below]] = [await cell(page, 5, 5), await cell(page, 6, 5), await cell(page, 5, 6)];
  expect(x - below).toBeCloseTo((next - x) / 2);
  await click(page, [0, 19], [19, 0]);
  await expect(page.locator(".life-board .alive")).toHaveAttribute("d", /^M19 0m[^M]+M0 19m[^M]+$/);
});

test("joined edges have arrows, which point opposite ways where the join is twisted", async ({ page }) => {
  await open(page, "life/?seed=1");
  await inTab(page, "World");
  /** Which way the arrows on the top edge and on the bottom one point. */
  const ways = async () => {
    const lines = (await page.locator(".seams .arrows").first().getAttribute("d"))?.split("M") ?? [];
    const arrows = lines.slice(1).map((line) => line.split(" ").map(Number));
    return arrows.map(([barb = 0, , tip = 0]) => Math.sign(tip - barb));
  };
  expect(await ways()).toEqual([]);
  await press(page, "Wrap-around");
  await expect.poll(ways).toEqual([1, 1]);
  await page.getByLabel("Other grids").selectOption("Klein bottle");
  await expect.poll(ways).toEqual([1, -1]);
  await expect(ruleField(page)).toHaveValue("B3/S23:K20*,20");
  await expect(message(page)).toContainText("comes back mirrored");
  await typeRule(page, "Bosco's rule");
  await expect(message(page)).toContainText("cannot reach across a twisted");
  await typeRule(page, "Bosco's rule:T30");
  await expect(page.getByLabel("Width")).toHaveValue("30");
});

test("the page says what is shown under B0", async ({ page }) => {
  await open(page, "life/?seed=1");
  await openFile(page, rle("B017/S01", "b2o$2o$bo"));
  await expect(message(page)).toContainText("only the cells that differ from it are shown");
});

test("Identify sees another rule settle, and Copy apgcode gives its real reason to refuse", async ({ page }) => {
  await open(page, "life/?seed=1");
  await openFile(page, rle("B36/S23", "2o$o"));
  await expect(population(page)).toHaveText("3");
  await inTab(page, "Study", /^Identify/);
  await expect(page.getByTestId("identity")).toContainText("It settles after 1 generation.");
  await expect(page.locator(".census li")).toHaveText(["Still life of 4 cells × 1"]);
  await openFile(page, rle("/2/3", "2A$2B"));
  await expect(population(page)).toHaveText("4");
  await inTab(page, "File", "Copy apgcode");
  await expect(message(page)).toContainText("The rule /2/3 has no apgcodes");
});

test("a pattern names the rule file that it lacks, and opens once that has come", async ({ page }) => {
  await open(page, "life/?seed=1");
  await openFile(page, rle("Snail", "A"));
  await expect(message(page)).toContainText("open its file, Snail.rule");
  await openFile(page, SNAIL);
  await expect(population(page)).toHaveText("1");
  await inTab(page, "Edit");
  await expect(button(page, "2, <b>slime</b>")).toBeVisible();

  await openFile(page, rle("Snail", "A2B"));
  await expect(population(page)).toHaveText("3");
  await typeRule(page, "Life");
  await page.setInputFiles("input[type=file]", [file("a.rule", SNAIL), file("b.rle", rle("Snail", "4B"))]);
  await expect(population(page)).toHaveText("4");
  await expect(ruleField(page)).toHaveValue("Snail");
});

test("every family in the list of rules has an example that runs", async ({ page }) => {
  await open(page, "life/");
  await inTab(page, "World", "All rules");
  await expect(page.getByRole("dialog")).toContainText("29-state machines");
  const families = page.locator(".examples");
  await expect(families).toHaveCount(9);
  for (let family = 0; family < 9; family++) {
    const example = families.nth(family).getByRole("button").first();
    const name = await example.locator("b").innerText();
    await example.click();
    await expect(page.getByTestId("name")).toHaveText(name);
    await expect(generation(page)).not.toHaveText(/^[012]$/);
    await press(page, "All rules");
  }
  await press(page, "Close");
  await inTab(page, "File", "My patterns");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(0);
});

test("a stored board with a rule file opens, and runs on", async ({ page }) => {
  await store(page, { "kletka.life": sample("../v3/kletka.life-rule-file.json") });
  await open(page, "life/");
  await expect(population(page)).toHaveText("4");
  await press(page, "Step");
  await expect(population(page)).toHaveText("5");
});

test.describe("memory", () => {
  /** Each cell is far from every other, so each needs nodes of its own, about 8 KB in all. */
  const scattered = (count: number) => {
    const far = (n: number, odd: bigint) => BigInt.asIntN(64, BigInt(n + 1) * odd) >> 8n;
    const lines = Array.from(
      { length: count },
      (_, n) => `${far(n, 0x1e3779b97f4a7c15n)} ${far(n, 0x56e8feb86659fd93n)}`,
    );
    return `#Life 1.06\n${lines.join("\n")}`;
  };

  test("a laptop opens a pattern of 50 MB, and then ends the worker that read it", async ({ page }) => {
    await open(page, "life/?seed=1");
    await openFile(page, scattered(7500));
    await expect(population(page)).toHaveText("7500");
    await expect.poll(() => page.workers().length).toBe(1);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("the same pattern is refused, and the board stays", async ({ page }) => {
      await open(page, "life/?seed=1");
      await click(page, [3, 3]);
      await openFile(page, scattered(7500));
      await expect(message(page)).toContainText("more memory than this tab has left");
      await expect(population(page)).toHaveText("1");
    });
  });
});
