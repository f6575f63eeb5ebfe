// What brings a player back to Necromancer: easier hands, choices, feats, curses and things to send a friend.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { atChoice, beforeTheWin, crowded, newRun, runIn, upTo } from "../../scripts/lib/saves.js";
import { begin, cellsOf, comeBackTo, hold, runUntil, savedGame, stamps } from "../support/necro.ts";
import { bounds, button, expect, keys, message, open, press, sample, stopTime, test } from "../support/test.ts";

async function casts(page: Page): Promise<number> {
  await keys(page, "F9");
  return (await savedGame(page)).inputs.filter(([, { use }]) => use?.[0] === "cast").length;
}

async function win(page: Page): Promise<void> {
  await comeBackTo(page, beforeTheWin(runIn("marsh")));
  await keys(page, "KeyP", "Space");
  await runUntil(page, page.locator(".ended"), 100);
}

test("a held Space goes on casting until it is let go, and auto-cast is remembered", async ({ page }) => {
  await comeBackTo(page, crowded(newRun(), 20));
  await keys(page, "KeyP");
  await hold(page, "Space", 700);
  await page.clock.runFor(700);
  expect(await casts(page)).toBe(3);
  await press(page, "Pause P", "Auto-cast");
  await page.reload();
  await press(page, "Resume");
  await page.clock.runFor(200);
  expect(await casts(page)).toBe(4);
});

test("a refused spell flashes its button, without a message", async ({ page }) => {
  await begin(page, /Old Rows/);
  await keys(page, "KeyE");
  await page.clock.runFor(100);
  await expect(button(page, "Heal")).toHaveClass(/refused/);
  await expect(message(page)).toBeEmpty();
  await page.clock.runFor(500);
  await expect(button(page, "Heal")).not.toHaveClass(/refused/);
});

test("a run has scenery beyond its map, and V gives it the whole screen", async ({ page }) => {
  const game = newRun();
  const { world } = game;
  const corner = { x: 0, y: 0 };
  const player = { ...world.player, at: corner, behind: corner };
  const map = world.map.map((row) => row.replaceAll("X", "0"));
  await comeBackTo(page, { ...game, world: { ...world, map, player } });
  await page.evaluate(() => void Object.assign(Element.prototype, { requestFullscreen: async () => {} }));
  const before = await bounds(page.getByTestId("field"));
  await keys(page, "KeyP", "KeyV");
  await expect(page.getByRole("banner")).toBeHidden();
  const field = await bounds(page.getByTestId("field"));
  expect(field.height).toBeGreaterThan(before.height);
  const strips = await Promise.all((await page.locator(".margin").all()).map(bounds));
  const covers = (x: number, y: number) =>
    strips.some((strip) => x >= strip.x && x <= strip.x + strip.width && y >= strip.y && y <= strip.y + strip.height);
  const { x, y, width, height } = field;
  expect([covers(x, y), covers(x + width, y), covers(x, y + height)]).toEqual([true, true, true]);
});

test("a card shows its figures as now and after, and can be rerolled or skipped", async ({ page }) => {
  await comeBackTo(page, atChoice(runIn("abbey"), "choose"));
  await keys(page, "KeyP");
  await page.clock.runFor(700);
  await expect(page.locator(".changes")).toHaveText([/\s→\s\d/, /\s→\s\d/, /\s→\s\d/]);
  const names = await page.locator(".upgrade > b").allInnerTexts();
  const place = await bounds(button(page, /^Reroll/));
  await keys(page, "Digit4", "Digit4");
  expect((await bounds(button(page, "Reroll (2 left) 4"))).y, "it stays in its place").toBe(place.y);
  for (const name of await page.locator(".upgrade > b").allInnerTexts()) expect(names).not.toContain(name);
  await page.clock.runFor(700);
  await press(page, /^Skip/);
  await expect(page.locator(".choosing")).toHaveCount(0);
  await press(page, "Pause P");
  await expect(page.locator(".build")).toContainText(/Horde cap\s*12/);
});

test("dawn offers two nights, each with its goal, its aliens and its reward", async ({ page }) => {
  await comeBackTo(page, atChoice(runIn("abbey"), "night"));
  await keys(page, "KeyP");
  await page.clock.runFor(700);
  const card = /Asks for: .+Reward: .+Mostly: \w+, \w+/;
  await expect(page.locator(".upgrade")).toHaveText([card, card]);
  await keys(page, "Digit2");
  await expect(page.getByTestId("night")).toHaveText("Night 2 of 5");
  await expect(page.locator(".world")).toHaveAttribute("data-region", "abbey");
});

test("a stain fades within seconds", async ({ page }) => {
  const game = crowded(newRun(), 2);
  const aliens = game.world.aliens.map((alien) => ({ ...alien, health: 1 }));
  await comeBackTo(page, { ...game, world: { ...game.world, aliens } });
  await keys(page, "KeyP");
  await runUntil(page, stamps(page, "stains"), 200);
  const [first] = await cellsOf(stamps(page, "stains"));
  await page.clock.runFor(4200);
  expect(await cellsOf(stamps(page, "stains"))).not.toContainEqual(first);
});

test("a feat is told of in the fight as it is done", async ({ page }) => {
  await comeBackTo(page, crowded(newRun(), 72));
  await keys(page, "KeyP");
  await page.clock.runFor(1200);
  await expect(page.getByTestId("feat")).toHaveText("Feat done: Gather a horde of 35. Necromancer: Witch");
});

test("a win shows the three nearest feats, fills the book, and opens a curse", async ({ page }) => {
  await win(page);
  await expect(page.getByRole("heading", { name: "The borer is yours" })).toBeVisible();
  await expect(page.locator(".nearest li")).toHaveCount(3);
  await page.locator(".nearest button").first().click();
  await expect(page.getByRole("dialog", { name: "The book" })).toBeVisible();
  await press(page, "Close", "Menu", "The book");
  await expect(page.getByRole("listitem").filter({ hasText: "The marsh: win a run" })).toContainText("Done");
  await press(page, "Runs");
  await expect(page.locator(".runs li")).toHaveText([/The marsh.+Victory/]);
  await press(page, "Close", "One curse more", "One curse more");
  await expect(page.getByText("Win under this curse to open the next.")).toBeVisible();
  await press(page, "The abbey", "Countess");
  await page.reload();
  await press(page, "Start", "Pause P");
  await expect(page.locator(".paused")).toContainText("Countess · The abbey · Normal · Curse 1");
});

test("the start screen names the next feat, but not to a player who has yet to outlive a night", async ({ page }) => {
  await open(page, "necro/");
  await expect(page.locator(".nearest")).toHaveCount(0);
  await win(page);
  const nearest = await page.locator(".nearest li").first().innerText();
  await press(page, "Menu");
  await expect(page.locator(".nearest li")).toHaveText([nearest], { useInnerText: true });
});

test("a boss that can be hurt shows its health", async ({ page }) => {
  const run = runIn("abbey");
  await comeBackTo(page, upTo(run, run.world.frame - 300));
  await expect(page.getByTestId("objective")).toContainText("% left");
  const percent = (await page.getByTestId("objective").innerText()).match(/(\d+)%/)?.[1];
  const length = (await page.locator(".of-boss .health-left").getAttribute("d"))?.split("h")[1];
  expect(Math.abs(Number(percent) - Number(length))).toBeLessThanOrEqual(1);
});

test("a friend's link outlasts a reload until it is answered, and can teach a newcomer", async ({ page }) => {
  await stopTime(page);
  await open(page, `necro/${sample("necro-run.txt")}`);
  await page.reload();
  await press(page, "Play, and teach me");
  await page.clock.runFor(200);
  await expect(page.getByTestId("hint")).toContainText("Walk");
  await page.reload();
  await expect(page.locator(".paused")).toContainText("The score to beat");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("after a win the raised boss fights on in the horde", async ({ page }) => {
  await win(page);
  await press(page, "Fight on");
  await page.clock.runFor(700);
  await keys(page, "Digit1");
  await expect(page.getByTestId("night")).toHaveText("Endless night 1");
  await expect(stamps(page, "zombies", "[data-art^=raised-borer]")).toBeAttached();
});

test("an ending is sent as a picture and a link, which starts the same run with a score to beat", async ({ page }) => {
  await win(page);
  const score = await page.getByTestId("score").innerText();
  const sent = await page.evaluateHandle(() => {
    const all: ShareData[] = [];
    Object.assign(navigator, { canShare: () => true, share: async (data: ShareData) => void all.push(data) });
    return all;
  });
  await press(page, "Share");
  await expect(page.locator(".portrait")).toHaveJSProperty("naturalWidth", 1200);
  const saving = page.waitForEvent("download");
  await press(page, "Save the picture", "Send the result");
  expect(readFileSync(await (await saving).path()).toString("latin1", 1, 4)).toBe("PNG");
  const { text, url, type } = await sent.evaluate(([data]) => ({
    text: data?.text,
    url: data?.url,
    type: data?.files?.[0]?.type,
  }));
  expect([text, type]).toEqual([expect.stringContaining(`Victory, ${score} points`), "image/png"]);

  await press(page, "Close", "Next run");
  await page.clock.runFor(500);
  await page.goto(url ?? "");
  await expect(page.getByText(`The score to beat: ${score}`)).toBeVisible();
  await press(page, "Play", "Save F9");
  const { setup, opening } = await savedGame(page);
  expect([setup, opening]).toEqual([runIn("marsh").setup, runIn("marsh").opening]);
  await press(page, "Pause P");
  await expect(button(page, "Earlier games"), "the run that made way is kept").toBeVisible();
  await page.goto(url?.slice(0, -9) ?? "");
  await expect(page.getByText("The link is cut short")).toBeVisible();
});

test("today's run names its terms, keeps a streak, and marks a first attempt and a load", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await stopTime(page);
  await page.clock.setSystemTime(new Date("2027-03-09T23:30:00Z"));
  await open(page, "necro/");
  await press(page, "Hard", "Today's run");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(3);
  await expect(page.getByTestId("streak")).toHaveText("Your streak: 0 days. A new game comes in 0 h 30 min.");
  await press(page, "Play", "Save F9");
  expect((await savedGame(page)).setup).toMatchObject({ seed: "20270309", difficulty: "normal", mode: "daily" });
  await keys(page, "F10", "KeyP");
  await runUntil(page, page.locator(".ended"));
  await expect(page.getByTestId("killer")).toHaveText(
    /^The last blow: \w+ · Night 1 of 5 · first attempt · with a load$/,
  );
  await press(page, "Share", "Copy the result");
  await expect(page.getByText("Copied")).toBeVisible();
  await expect(page.getByTestId("streak")).toContainText("1 day.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Kletka Necromancer, Run of 2027-03-09 · .+: Night 1 of 5, \d+ points?, a horde of 0, 0:\d\d, first attempt, with a load\. http.*\/necro\/challenge\/#run=1\.[\w-]+$/,
  );
});
