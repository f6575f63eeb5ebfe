import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { click, population } from "../support/life.ts";
import { begin } from "../support/necro.ts";
import { expect, goByHeader, message, notice, open, press, sample, store, test } from "../support/test.ts";

const KEYS = ["life", "necro", "necro.records", "sea", "sea.logbook"].map((name) => `kletka.${name}`);
const SAMPLES = Object.fromEntries(KEYS.map((key) => [key, sample(`${key}.json`)]));

async function exported(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  expect(download.suggestedFilename()).toBe("kletka-backup.json");
  return readFileSync(await download.path(), "utf8");
}

async function importFile(page: Page, content: string | Buffer): Promise<void> {
  await open(page, "");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

test("all that is exported comes back after storage is cleared, however an editor has saved it @base", async ({
  page,
}) => {
  await store(page, SAMPLES);
  await open(page, "");
  const text = await exported(page);
  const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  for (const file of [text, marked, Buffer.from(marked, "utf16le")]) {
    await page.evaluate(() => localStorage.clear());
    await importFile(page, file);
    await expect(message(page)).toContainText("Imported.");
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(SAMPLES);
  }
});

test("an import keeps the board that was there, and Life asks which is wanted", async ({ page }) => {
  await store(page, SAMPLES);
  await open(page, "");
  const text = await exported(page);
  await page.evaluate(() => localStorage.clear());
  await goByHeader(page, "Life");
  await click(page, [1, 1]);
  await importFile(page, text);
  await expect(message(page)).toContainText("Imported.");
  await goByHeader(page, "Life");
  await expect(population(page)).toHaveText("1");
  await press(page, "Show the other");
  await expect(population(page)).toHaveText("183,251,938,004");
  await expect(notice(page)).toContainText("This is version 2, from the imported file.");
});

test("an import keeps the patterns that were there, and Life's panel asks which are wanted", async ({ page }) => {
  await store(page, { "kletka.life.patterns": sample("kletka.life.patterns.json") });
  await open(page, "");
  const text = await exported(page);
  await page.evaluate(() => localStorage.clear());
  await goByHeader(page, "Life");
  await press(page, "Random", "More", "My patterns", "Keep this board", "Close");
  await importFile(page, text);
  await expect(message(page)).toContainText("Imported.");
  await goByHeader(page, "Life");
  await press(page, "More", "Show the other");
  await expect(notice(page)).toContainText("2 patterns");
  await press(page, "My patterns");
  await expect(page.getByLabel("Rename").first()).toHaveValue("Планер <1>");
});

test("a question about a save that is not on the screen describes it", async ({ page }) => {
  await store(page, SAMPLES);
  await open(page, "");
  const text = await exported(page);
  await begin(page, /Old Rows/);
  await press(page, "Save F9");
  await importFile(page, text);
  await expect(message(page)).toContainText("Imported.");
  await goByHeader(page, "Necromancer");
  await expect(notice(page)).toContainText("This is version 1: Old Rows · Normal, 0:00.");
  await press(page, "Show the other");
  await expect(notice(page)).toContainText("from the imported file: First Night");
});

test("a game that storage refuses can still be exported", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => decodeURI("%") }));
  await open(page, "life/");
  await click(page, [1, 1]);
  await expect(notice(page)).toContainText("blocks storage");
  expect(JSON.parse(await exported(page)).values).toEqual([{ key: "kletka.life", value: expect.anything() }]);
});

test("a file that is no backup is refused with its cause, and an empty browser has nothing to export", async ({
  page,
}) => {
  for (const [file, cause] of [
    ["x = 3, y = 1\n3o!", "That is not a file that Export made."],
    ['{\n"kletka": 1,\n"values": [', "That file is damaged or cut short at line 3."],
    [Buffer.alloc(21 << 20), "That file is too large"],
  ] as const) {
    await importFile(page, file);
    await expect(message(page)).toContainText(cause);
  }
  await press(page, "Export");
  await expect(message(page)).toHaveText("Nothing is stored yet.");
});
