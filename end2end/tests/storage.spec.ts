import type { Page } from "@playwright/test";
import { layoutFaults } from "../support/layout.ts";
import { click, generation, inTab, population } from "../support/life.ts";
import { begin, winByOldRules } from "../support/necro.ts";
import {
  blockStorage,
  button,
  expect,
  fillStorage,
  goByHeader,
  inDatabase,
  keys,
  message,
  notice,
  open,
  press,
  sample,
  stopTime,
  store,
  stored,
  test,
} from "../support/test.ts";

const resign = ["At random", "Start", "Resign", "Strike the flag"];

/** Each key, the page that reads it, and how to make that page write it. */
const VALUES: Record<string, { path: string; write: (page: Page) => Promise<void> }> = {
  "kletka.preferences": { path: "", write: (page) => press(page, "Sound") },
  "kletka.life": {
    path: "life/",
    write: async (page) => {
      await press(page, "Random");
      await page.clock.runFor(400);
    },
  },
  "kletka.sea": { path: "sea/", write: (page) => press(page, ...resign, "Play again") },
  "kletka.sea.logbook": { path: "sea/", write: (page) => press(page, ...resign, "Play again") },
  "kletka.sea.puzzles": {
    path: "sea/",
    write: async (page) => {
      await press(page, /^Today's puzzle/);
      await page.clock.runFor(400);
      await press(page, "Back");
    },
  },
  "kletka.necro": { path: "necro/", write: (page) => press(page, "Start", "Save F9", "Pause P", "Menu") },
  "kletka.necro.profile": { path: "necro/", write: (page) => press(page, "Hard", "Easy") },
  "kletka.necro.records": {
    path: "necro/",
    write: async (page) => {
      await winByOldRules(page);
      await press(page, "Menu");
    },
  },
};

/** The version that is written, where that is not the first. */
const NEWEST: Record<string, number> = {
  "kletka.life": 4,
  "kletka.necro": 5,
  "kletka.necro.profile": 3,
  "kletka.sea": 4,
  "kletka.sea.logbook": 3,
};

/** Wherever the site keeps the value. */
const written = (page: Page, key: string) => (key === "kletka.life" ? inDatabase : stored)(page, key);

const HARMS = [
  { harm: "truncated", spoil: (json: string) => json.slice(0, -9), cause: "damaged" },
  { harm: "of the wrong shape", spoil: () => '{"version":1,"data":{"some":["thing"]}}', cause: "damaged" },
  {
    harm: "of a newer version",
    spoil: (json: string) => json.replace('"version":1', '"version":99'),
    cause: "a newer version",
  },
] as const;

// The keys take turns at the harms. The native tests try every harm on every key.
for (const [index, [key, { path, write }]] of Object.entries(VALUES).entries()) {
  const { harm, spoil, cause } = HARMS[index % HARMS.length] ?? HARMS[0];
  test(`${key} ${harm} is reported, and kept until it is discarded`, async ({ page }) => {
    const spoiled = spoil(sample(`${key}.json`));
    await stopTime(page);
    await store(page, { [key]: spoiled });
    await open(page, path);
    await expect(notice(page)).toContainText(cause);
    await write(page);
    expect(await stored(page, key)).toBe(spoiled);
    await press(page, "Discard it");
    await write(page);
    await expect(notice(page)).toHaveCount(0);
    await expect.poll(async () => JSON.parse((await written(page, key)) ?? "{}").version).toBe(NEWEST[key] ?? 1);
  });
}

test("what version 1 stored and shared opens whole", async ({ page }) => {
  await store(page, Object.fromEntries(Object.keys(VALUES).map((key) => [key, sample(`${key}.json`)])));
  await open(page, "");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await press(page, /English/);

  await open(page, "life/");
  await expect(generation(page)).toHaveText("1,099,511,627,776");
  await expect(population(page)).toHaveText("183,251,938,004");
  await expect(button(page, "Flashes")).toHaveAttribute("aria-pressed", "true");
  await open(page, `life/${sample("link.txt")}`);
  await expect(population(page)).toHaveText("5");
  await expect(page.locator(".dead")).toHaveAttribute("d", "M0 0h9v7h-9z");

  await open(page, "sea/");
  await expect(page.locator(".puzzle [data-ink=water]")).toHaveCount(7);
  await press(page, "Back");
  await expect(page.locator(".enemy [data-ink=hit]")).toHaveCount(3);
  await expect(page.locator(".enemy [data-ink=mark]")).toHaveCount(1);
  await press(page, "Options");
  await expect(page.getByRole("row", { name: "Admiral" }).getByRole("cell")).toHaveText(["1", "0", "20.0"]);

  await open(page, "necro/");
  await press(page, "Best results");
  await expect(page.getByRole("table").last().getByRole("cell")).toHaveText(["First Night · Normal", "0:14"]);
  await press(page, "Close", "Load");
  await expect(page.getByTestId("zombies")).toHaveText("Zombies: 1");
  await expect(notice(page)).toHaveCount(0);
});

const FAILURES = {
  blocked: blockStorage,
  full: fillStorage,
};

for (const [failure, cause] of Object.entries(FAILURES)) {
  test(`with storage ${failure}, every game plays and says that it cannot save`, async ({ page }) => {
    await page.addInitScript(cause);
    await open(page, "life/");
    await click(page, [1, 1]);
    await expect(notice(page)).toContainText(/cannot save/i);
    await open(page, "sea/");
    await press(page, ...resign);
    await expect(notice(page)).toContainText(/cannot save/i);
    await begin(page, /First Night/);
    await keys(page, "F9", "Space");
    await expect(message(page)).toHaveText("The game could not be stored");
    await page.clock.runFor(200);
    await expect(page.getByTestId("zombies")).toHaveText("Zombies: 4");
  });
}

test("an idle second tab overwrites nothing, and results of two tabs add up", async ({ page, context }) => {
  const other = await context.newPage();
  for (const [path, key, buttons] of [
    ["life/", "kletka.life", ["Random"]],
    ["sea/", "kletka.sea", ["At random"]],
  ] as const) {
    await open(other, path);
    await open(page, path);
    await press(page, ...buttons);
    await expect.poll(() => written(page, key)).not.toBeNull();
    const newer = await written(page, key);
    await other.getByRole("link", { name: "Kletka" }).click();
    await other.reload();
    expect(await written(other, key)).toBe(newer);
  }
  await open(other, "sea/");
  await press(page, ...resign.slice(1));
  await press(other, "Play again", ...resign);
  const logbook = async () => JSON.parse((await stored(page, "kletka.sea.logbook")) ?? "").data;
  await expect.poll(async () => (await logbook()).school.tallies[2].losses).toBe(2);
});

test("a drawing made over a damaged save is written as soon as that is discarded", async ({ page }) => {
  await stopTime(page);
  await store(page, { "kletka.life": "{" });
  await open(page, "life/");
  await click(page, [1, 1], [2, 2]);
  await page.clock.runFor(400);
  await press(page, "Discard it");
  await expect(notice(page)).toHaveCount(0);
  await page.reload();
  await expect(population(page)).toHaveText("2");
});

test("a write that failed outlasts the page, warns before the tab closes, and is tried again", async ({ page }) => {
  await open(page, "life/");
  await page.evaluate(fillStorage);
  await click(page, [1, 1], [2, 2]);
  await expect(notice(page)).toContainText("Cannot save the Life board");
  for (const name of ["Kletka", "Life"]) await goByHeader(page, name);
  await expect(population(page)).toHaveText("2");

  const warning = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await warning).dismiss();

  // Room is made only as the button is pressed, since the warning has begun a try of its own.
  await page.evaluate(() => addEventListener("click", () => localStorage.clear(), { capture: true }));
  await press(page, "Try again");
  await expect(notice(page)).toHaveCount(0);
  await page.reload();
  await expect(population(page)).toHaveText("2");
});

test("persistent storage is asked for once there is a game to keep, and a refusal is harmless", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { asked: 0 });
    navigator.storage.persist = () => {
      Object.assign(window, { asked: Reflect.get(window, "asked") + 1 });
      return Promise.reject(new Error("refused"));
    };
  });
  await open(page, "sea/");
  await press(page, "Sound");
  expect(await page.evaluate("asked")).toBe(0);
  await press(page, "At random", "Shuffle");
  await expect.poll(() => page.evaluate("asked")).toBe(1);
});

test("with storage full, the notice names the game on show, and one Close ends it", async ({ page }) => {
  await open(page, "life/");
  await page.evaluate(fillStorage);
  await click(page, [1, 1]);
  await expect(notice(page)).toContainText("Cannot save the Life board");
  await goByHeader(page, "Battleship");
  await press(page, "At random");
  await expect(notice(page)).toContainText("Cannot save the Battleship game");
  await press(page, "Close");
  await expect(notice(page)).toHaveCount(0);
});

test("a board that was kept in local storage moves into the database, and opens again from there", async ({ page }) => {
  await store(
    page,
    Object.fromEntries(["kletka.life", "kletka.life.patterns"].map((key) => [key, sample(`${key}.json`)])),
  );
  for (const _ of ["moved", "read from the database"]) {
    await open(page, "life/");
    await expect(population(page)).toHaveText("183,251,938,004");
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual([]);
    await inTab(page, "File", "My patterns");
    await expect(page.getByLabel("Rename").first()).toHaveValue("Планер <1>");
  }
});

for (const viewport of [
  { width: 390, height: 664 },
  { width: 844, height: 340 },
]) {
  test.describe(`on a phone of ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("a notice about storage covers no control of any game", async ({ page }) => {
      await page.addInitScript(blockStorage);
      await stopTime(page);
      for (const [path, buttons] of Object.entries({
        "life/": ["Random"],
        "sea/": ["At random", "Start"],
        "necro/": ["Start", /^Pause/],
      })) {
        await open(page, path);
        for (const name of buttons) {
          await press(page, name);
          await expect(notice(page)).toBeVisible();
          await page.clock.runFor(500);
          expect((await layoutFaults(page)).filter((fault) => fault.startsWith("covered"))).toEqual([]);
        }
      }
    });
  });
}
