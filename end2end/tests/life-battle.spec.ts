import { BATTLE_MOVES, click, drawn, generation, population } from "../support/life.ts";
import { button, expect, message, open, press, stopTime, test } from "../support/test.ts";

test("two people place, run, score, and start again after twenty seconds", async ({ page }) => {
  const openButtons = page.locator(".life-toolbar .button:not(.link):not([aria-disabled])");
  await stopTime(page);
  await open(page, "life/");
  await click(page, [7, 7]);
  await press(page, "More", "Battle");
  await expect(page.locator(".life-panel")).toHaveCount(0);
  await expect(message(page)).toHaveText("White to place: 10 pieces left.");
  await expect(openButtons).toHaveText(["New grid", "Clear"]);
  await click(page, [3, 3], [3, 3]);
  await expect(message(page)).toHaveText("That cell is taken. Black to place: 10 pieces left.");
  await press(page, "Clear");

  await click(page, ...BATTLE_MOVES, [18, 18]);
  await expect(openButtons).toHaveText(["New grid", "Clear", "Pause: end battle"]);
  await page.clock.runFor(400);
  await expect(page.locator(".leads")).toHaveText(/White 24\s*leads/);
  await expect(page.getByTestId("score-black")).toHaveText("12");
  await expect(message(page)).toHaveText("The board has settled.");
  await press(page, "Finish");
  await expect(message(page)).toHaveText("White wins, 24 to 12!");
  await page.clock.runFor(19_000);
  await expect(page.getByRole("timer")).toHaveText("Next battle in 1 s");
  await page.clock.runFor(1000);
  await expect(message(page)).toHaveText("White to place: 10 pieces left.");
  await expect(population(page)).toHaveText("0");

  await press(page, "Back to classic");
  expect(await drawn(page)).toBe("7,7");
});

test("with a seed the computer plays the same each time, and stopping skips to generation 100", async ({ page }) => {
  const results = [];
  for (const _ of [1, 2]) {
    await open(page, "life/?seed=5");
    await page.getByLabel("Speed").fill("0");
    await press(page, "Battle", "Plays white");
    for (let left = 10; left > 0; left--) {
      await expect(message(page)).toContainText(`Black to place: ${left} piece`);
      const taken = `${await drawn(page, "white")} ${await drawn(page, "black")}`.split(" ");
      await click(page, [[...Array(20).keys()].find((x) => !taken.includes(`${x},19`)) ?? 0, 19]);
    }
    await button(page, "Pause: end battle").click();
    await expect(generation(page)).toHaveText("100");
    results.push(await message(page).innerText());
  }
  expect(results).toEqual([expect.stringMatching(/^White wins/), results[0]]);
});

test("choosing who the computer plays keeps the pieces", async ({ page }) => {
  await open(page, "life/");
  await press(page, "Battle");
  await click(page, [3, 3], [9, 9]);
  await press(page, "Off", "Plays black", "Plays black");
  await expect(population(page)).toHaveText("2");
});

test("Back to classic offers to go on with an unfinished battle", async ({ page }) => {
  await open(page, "life/");
  await press(page, "Battle");
  await click(page, [3, 3]);
  await press(page, "Back to classic", "Go on with it");
  await expect(message(page)).toHaveText("Black to place: 10 pieces left.");
});
