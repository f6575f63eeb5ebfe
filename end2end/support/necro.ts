// Plays Necromancer, with time stopped between moves.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { inProject } from "../../scripts/lib/browser.js";
import { asSave, type Game } from "../../scripts/lib/saves.js";
import { button, keys, open, type Pixel, press, sample, stopTime, store, stored } from "./test.ts";

/** Where the first scenario begins. */
export const START: Pixel = [12, 6];

/** The lines whose corners are the things of one layer. One with no points shows nothing. */
export const stamps = (page: Page, layer: string, filter = ""): Locator =>
  page.locator(`[data-stamps=${layer}] polyline${filter}:not([points=""])`);

export const hero = (page: Page): Locator => stamps(page, "necromancer");

/** The cells on which the things of some lines are drawn. */
export const cellsOf = (lines: Locator): Promise<Pixel[]> =>
  lines.evaluateAll((all: SVGPolylineElement[]) =>
    all.flatMap((line) => [...line.points].slice(1, -1).map(({ x, y }): Pixel => [x / 50, y / 50])),
  );

/** The cell on which the necromancer stands. */
export async function place(page: Page): Promise<Pixel | undefined> {
  await hero(page).waitFor({ state: "attached" });
  return (await cellsOf(hero(page)))[0];
}

export async function begin(page: Page, scenario: RegExp | string, path = "necro/?seed=1"): Promise<void> {
  await stopTime(page);
  await open(page, path);
  await press(page, "Choose a scenario", scenario);
  await page.clock.runFor(50);
}

/** Opens the page on the pause screen of a game. */
export async function comeBackTo(page: Page, game: Game, path = "necro/"): Promise<void> {
  await stopTime(page);
  await store(page, { "kletka.necro.waiting": asSave(game) });
  await open(page, path);
}

export async function hold(page: Page, key: string, ms: number): Promise<void> {
  await page.keyboard.down(key);
  await page.clock.runFor(ms);
  await page.keyboard.up(key);
}

export async function stepRight(page: Page): Promise<void> {
  await hold(page, "ArrowRight", 100);
  await page.clock.runFor(400);
}

/** Lets time pass until something is on the page, and until an end screen that has come takes presses. */
export async function runUntil(page: Page, wanted: Locator, stepMs = 2000): Promise<void> {
  while (!(await wanted.count())) await page.clock.runFor(stepMs);
  while (await page.locator(".ended:not(.ready)").count()) await page.clock.runFor(500);
}

export const savedGame = async (page: Page): Promise<Game> =>
  JSON.parse((await stored(page, "kletka.necro")) ?? "").data;

export const WAYS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] } as const;
export type Way = keyof typeof WAYS;
export type Hands = { step: (way: Way) => Promise<void>; use: (spell: "Cast" | "Heal") => Promise<void> };

const LESSON = readFileSync(inProject("scenarios/first-night.txt"), "utf8").split("\n\n")[1]?.split("\n") ?? [];

/** The first step of the shortest way through the lesson's walls to any of some cells. */
function wayTo(from: Pixel, goals: Pixel[]): Way | undefined {
  const reached = new Map(goals.map((goal) => [goal.join(), goal]));
  for (const [x, y] of reached.values()) {
    for (const [way, [right, down]] of Object.entries(WAYS)) {
      const before: Pixel = [x - right, y - down];
      if (before.join() === from.join()) return way as Way;
      if ((LESSON[before[1]]?.[before[0]] ?? "X") !== "X" && !reached.has(before.join()))
        reached.set(before.join(), before);
    }
  }
  return undefined;
}

/** Wins the lesson as a newcomer would: does what the hints say, walks toward the aliens, and casts at any ring. */
export async function winTheLesson(page: Page, { step, use }: Hands): Promise<void> {
  const whole = (cell: Pixel) => cell.map(Math.round) as Pixel;
  for (let move = 0; move < 400 && !(await page.locator(".ended").count()); move++) {
    const hint = await page.getByTestId("hint").innerText();
    const sought = await cellsOf(
      hint.includes("soul") ? stamps(page, "things", "[data-art=small-soul]") : stamps(page, "aliens"),
    );
    const way = wayTo(whole((await place(page)) ?? START), sought.length ? sought.map(whole) : [START]);
    if (hint.includes("Try it")) await use("Heal");
    else if (await stamps(page, "overhead", "[data-art=ring][data-pose='']").count()) await use("Cast");
    if (way) await step(way);
    await page.clock.runFor(200);
  }
  await page.clock.runFor(1200);
}

export const byKeys = (page: Page): Hands => ({
  step: (way) => keys(page, `Arrow${way}`),
  use: (spell) => keys(page, spell === "Cast" ? "Space" : "KeyE"),
});

/** Loads a save of the first ruleset with all its aliens gone but the one ahead, and wins it with a cast. */
export async function winByOldRules(page: Page): Promise<void> {
  const save = JSON.parse(sample("kletka.necro.json"));
  Object.assign(save.data.world, { zombies: [], aliens: save.data.world.aliens.slice(2, 3) });
  await page.evaluate((text) => localStorage.setItem("kletka.necro", text), JSON.stringify(save));
  await keys(page, "F10");
  await button(page, "Resume").click();
  await keys(page, "Space");
  await runUntil(page, page.locator(".ended"), 100);
}
