// Plays Necromancer, with time stopped between moves.

import type { Locator, Page } from "@playwright/test";
import { open, press, stopTime, stored } from "./test.ts";

export const hero = (page: Page): Locator => page.locator("[data-layer=necromancer] .unit");

export async function begin(page: Page, scenario: RegExp | string, path = "necro/?seed=1"): Promise<void> {
  await stopTime(page);
  await open(page, path);
  await press(page, "Choose a scenario", scenario);
  await page.clock.runFor(50);
}

/** The cell on which the necromancer stands. */
export async function place(page: Page): Promise<number[]> {
  const transform = (await hero(page).getAttribute("transform")) ?? "";
  return [...transform.matchAll(/[\d.]+/g)].slice(0, 2).map(([units]) => Number(units) / 50);
}

export async function hold(page: Page, key: string, ms: number): Promise<void> {
  await page.keyboard.down(key);
  await page.clock.runFor(ms);
  await page.keyboard.up(key);
}

// biome-ignore lint/suspicious/noExplicitAny: the tests look into stored JSON.
export const savedRun = async (page: Page): Promise<any> => JSON.parse((await stored(page, "kletka.necro")) ?? "").data;

type Input = { walk: (way: string, ms: number) => Promise<void>; cast: () => Promise<void> };

/** Wins the lesson as a newcomer would: walks along the bottom and up the far side, and casts when the reach lights up. */
export async function winTheLesson(page: Page, { walk, cast }: Input): Promise<void> {
  for (let move = 0; move < 300 && !(await page.locator(".ended").count()); move++) {
    const [x = 0, y = 0] = await place(page);
    if (await page.locator(".reach.on-target").count()) await cast();
    else if (x < 21.5) await walk("Right", 200);
    else if (y > 1.5) await walk("Up", 200);
    await page.clock.runFor(330);
  }
}
