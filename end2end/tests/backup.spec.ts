import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { click, inTab, keepBoard, population } from "../support/life.ts";
import { begin } from "../support/necro.ts";
import {
  blockStorage,
  button,
  clearStorage,
  expect,
  goByHeader,
  holdBack,
  inDatabase,
  message,
  notice,
  open,
  press,
  sample,
  store,
  test,
} from "../support/test.ts";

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

/** Exports these values, and then clears storage. */
async function backupOf(page: Page, values: Record<string, string>): Promise<string> {
  await store(page, values);
  await open(page, "");
  const text = await exported(page);
  await clearStorage(page);
  return text;
}

/** Draws one cell, imports a backup of these values, and goes back to Life. */
async function importOverADrawing(page: Page, values: Record<string, string>): Promise<void> {
  const text = await backupOf(page, values);
  await open(page, "life/");
  await click(page, [1, 1]);
  await expect.poll(() => inDatabase(page, "kletka.life")).not.toBeNull();
  await importFile(page, text);
  await expect(message(page)).toContainText("Imported.");
  await goByHeader(page, "Life");
}

test("all that is exported comes back after storage is cleared, even if an editor has saved it in UTF-16 @base", async ({
  page,
}) => {
  const text = await backupOf(page, SAMPLES);
  expect(
    JSON.parse(text)
      .values.map(({ key }: { key: string }) => key)
      .sort(),
  ).toEqual(KEYS);
  await importFile(page, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(message(page)).toContainText("Imported.");
  expect(await exported(page)).toBe(text);
});

test("an import keeps the board that was there, and Life asks which is wanted", async ({ page }) => {
  await importOverADrawing(page, SAMPLES);
  await expect(population(page)).toHaveText("1");
  await press(page, "Show the other");
  await expect(population(page)).toHaveText("183,251,938,004");
  await expect(notice(page)).toContainText("This is version 2, from the imported file.");
});

test("the question about an imported board waits until an imported battle has been left", async ({ page }) => {
  await importOverADrawing(page, { ...SAMPLES, "kletka.life.battle": sample("kletka.life.battle.json") });
  await expect(button(page, "Back to classic")).toBeVisible();
  await expect(notice(page)).toHaveCount(0);
  await press(page, "Back to classic");
  await expect(population(page)).toHaveText("1");
  await expect(notice(page)).toContainText("This is version 1");
});

test("imported patterns join those that were there", async ({ page }) => {
  const text = await backupOf(page, { "kletka.life.patterns": sample("kletka.life.patterns.json") });
  await open(page, "life/");
  await press(page, "Random");
  await inTab(page, "File", "My patterns");
  await keepBoard(page);
  await importFile(page, text);
  await expect(message(page)).toContainText("Imported.");
  await goByHeader(page, "Life");
  await inTab(page, "File", "My patterns");
  await expect(page.getByLabel("Rename")).toHaveCount(3);
  await expect(page.getByLabel("Rename").first()).toHaveValue("Планер <1>");
});

test("an export says which online battle it has left out", async ({ page }) => {
  await store(page, { "kletka.sea": sample("../v2/kletka.sea-host.json") });
  await open(page, "");
  expect(await exported(page)).not.toContain("secret");
  await expect(message(page)).toContainText(
    "Left out, since the file would give your fleet away: the online battle with",
  );
});

test("a question about a save describes it, and the one that is not kept can be brought back", async ({ page }) => {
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
  await page.clock.runFor(500);
  await press(page, "Keep this one");
  await goByHeader(page, "Kletka");
  await press(page, "Bring back");
  await goByHeader(page, "Necromancer");
  await page.clock.runFor(500);
  await press(page, "Show the other");
  await expect(notice(page)).toContainText("This is version 2: Old Rows");
});

test("an import that takes long can be cancelled, and leaves what was there", async ({ page }) => {
  const text = await backupOf(page, SAMPLES);
  const release = await holdBack(page, "**/worker_bg.wasm");
  await importFile(page, text);
  await expect(message(page)).toHaveText("Reading the file…");
  await press(page, "Cancel");
  await expect(button(page, "Cancel")).toHaveCount(0);
  release();
  await press(page, "Export");
  await expect(message(page)).toHaveText("Nothing is stored yet.");
});

test("a game that storage refuses can still be exported", async ({ page }) => {
  await page.addInitScript(blockStorage);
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
    ['{"kletka": 3}', "A newer version of the site made that file."],
  ] as const) {
    await importFile(page, file);
    await expect(message(page)).toContainText(cause);
  }
  await press(page, "Export");
  await expect(message(page)).toHaveText("Nothing is stored yet.");
});
