// Today's fleet.

import type { Page } from "@playwright/test";
import { test } from "../support/friends.ts";
import { headline, inked, peek, shoot, stamp } from "../support/sea.ts";
import { button, expect, keys, open, press, tabTo } from "../support/test.ts";

const TODAYS_FLEET = /^Sink today's fleet/;

async function visitAt(page: Page, time: string): Promise<void> {
  await page.clock.setFixedTime(new Date(time));
  await open(page, "sea/");
}

test("today's fleet has a par, and a line to share that gives the skill and starts the same game", async ({
  page,
  visitor,
}) => {
  await visitAt(page, "2027-01-01T21:30Z");
  await press(page, TODAYS_FLEET);
  // The native tests expect the same par of this day.
  await expect(page.getByTestId("brief")).toContainText("Par is 65 shots");
  const { enemy, water } = await peek(page);
  for (const cell of [...water.slice(0, 3), ...enemy]) await shoot(page, cell);
  await expect(stamp(page)).toHaveText(/Done in 23 shots42 under par, which is 65.\s+Your streak: 1 day.*2 h 30 min/s);
  await press(page, "Share");
  const result = page.getByTestId("result");
  await expect(result).toHaveText(
    /^Kletka Battleship, fleet of 2027-01-01: 23 shots, par 65, skill \d+%, first attempt. http\S+$/,
  );

  const friend = await visitor("Friend", page.url());
  await friend.clock.setFixedTime(new Date("2027-01-03T10:00Z"));
  await friend.goto((await result.innerText()).split(" ").at(-1) ?? "");
  await expect(headline(friend)).toHaveText("The fleet of 2027-01-01");
  expect((await peek(friend)).enemy).toEqual(enemy);

  await press(page, "Close", "Back");
  await page.reload();
  await expect(button(page, TODAYS_FLEET)).toContainText("Done in 23 shots");
});

test("the fleet turns at midnight UTC, and days in a row make a streak", async ({ page }) => {
  const fleets = [];
  for (const time of ["2027-01-01T23:59Z", "2027-01-02T00:01Z"]) {
    await visitAt(page, time);
    await press(page, TODAYS_FLEET);
    fleets.push((await peek(page)).enemy);
    await shoot(page, 0);
    await press(page, "Resign", "Put it aside");
  }
  expect(fleets[0]).not.toEqual(fleets[1]);
  await expect(button(page, TODAYS_FLEET)).toHaveText("Sink today's fleet Go on from shot 2 2 days in a row");
});

test("today's fleet is reached by keys from the middle of a battle, which waits", async ({ page }) => {
  await open(page, "sea/");
  await press(page, "At random", "Start");
  for (const name of ["One a day", TODAYS_FLEET]) {
    await tabTo(page, button(page, name));
    await keys(page, "Enter");
  }
  await expect(page.getByTestId("enemy")).toBeFocused();
  await keys(page, "Enter");
  expect(await inked(page, "enemy", "hit", "miss")).toEqual([0]);
  await press(page, "Unfinished", "Go on");
  await expect(headline(page)).toHaveText("To battle!");
});
