import { layoutFaults } from "../support/layout.ts";
import { BATTLE_MOVES, click, drawn, generation, population } from "../support/life.ts";
import { bounds, button, expect, message, open, press, resize, stopTime, stored, test } from "../support/test.ts";

test("two people place, run, score, and start again after twenty seconds", async ({ page }) => {
  const openButtons = page.locator(".life-toolbar .button:not(.link):not([aria-disabled]):visible");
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
  await expect.poll(() => drawn(page)).toBe("7,7");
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

test("Back to classic offers to go on with an unfinished battle", async ({ page }) => {
  await open(page, "life/");
  await press(page, "Battle");
  await click(page, [3, 3]);
  await press(page, "Back to classic", "Go on with it");
  await expect(message(page)).toHaveText("Black to place: 10 pieces left.");
});

test("a battle of 100 generations has one result, and a rematch changes the colours and adds to the series", async ({
  page,
}) => {
  await stopTime(page);
  await open(page, "life/");
  await press(page, "Battle");
  await expect(page.locator(".greeting")).toContainText("Lone pieces die");
  await page.getByLabel("Length of the battle").selectOption("100 generations");
  for (const [series, next] of [
    ["player 1 (White) has 1, player 2 has 0", "White (player 2)"],
    ["player 1 (Black) has 1, player 2 has 1", "White"],
  ]) {
    await click(page, ...BATTLE_MOVES);
    await press(page, "Pause: end battle");
    await expect(page.locator(".battle-result")).toContainText(`White wins!800 : 400Series: ${series}`);
    await page.clock.runFor(1000);
    await press(page, "Rematch");
    await expect(message(page)).toHaveText(`${next} to place: 10 pieces left.`);
  }
});

test("Clear during the run counts the battle, and says so", async ({ page }) => {
  await stopTime(page);
  await open(page, "life/");
  await press(page, "Battle");
  await click(page, ...BATTLE_MOVES);
  await page.clock.runFor(400);
  await press(page, "Clear");
  await expect(message(page)).toHaveText("White’s win is counted. White to place: 10 pieces left.");
});

for (const language of ["en", "ru"]) {
  test(`the board keeps its place through a battle, and no button spills over (${language})`, async ({ page }) => {
    const places = async () => {
      const found = [];
      for (const width of [360, 768, 1024, 1366, 1280]) {
        await resize(page, { width, height: 720 });
        found.push({ width, top: (await bounds(page.getByTestId("board"))).y, faults: await layoutFaults(page) });
      }
      return found;
    };
    await stopTime(page);
    await open(page, `life/?lang=${language}`);
    const classic = (await places()).map((place) => ({ ...place, faults: [] }));
    await page.locator('.button:has([href="#i-swords"])').click();
    expect(await places()).toEqual(classic);
    await page.getByTestId("board").hover();
    await click(page, ...BATTLE_MOVES);
    await page.clock.runFor(400);
    await expect(page.locator('.button:has([href="#i-flag"])')).toBeVisible();
    expect(await places()).toEqual(classic);
  });
}

test("the last piece is taken back, and the length is settled by the first", async ({ page }) => {
  await open(page, "life/");
  await press(page, "Battle");
  await click(page, [3, 3], [9, 9]);
  await expect(page.getByLabel("Length of the battle")).toBeDisabled();
  await press(page, "Take back");
  await expect.poll(async () => [await drawn(page, "white"), await drawn(page, "black")]).toEqual(["3,3", ""]);
});

test("a battle survives a reload as it is placed, as it runs and when it is over, but not once it is left", async ({
  page,
}) => {
  await stopTime(page);
  await open(page, "life/");
  await click(page, [7, 7]);
  await press(page, "Battle");
  await click(page, ...BATTLE_MOVES.slice(0, 3));
  await expect.poll(() => stored(page, "kletka.life.battle")).toContain("[1,0]");
  await open(page, "life/");
  await expect(message(page)).toHaveText("Black to place: 9 pieces left.");
  await click(page, ...BATTLE_MOVES.slice(3));
  await page.clock.runFor(400);
  await open(page, "life/");
  await expect(page.getByTestId("score-white")).toHaveText("24");
  await press(page, "Pause: end battle");
  await open(page, "life/");
  await expect(page.getByTestId("series")).toContainText("player 1 (White) has 1, player 2 has 0");
  await press(page, "Back to classic");
  await open(page, "life/");
  await expect.poll(() => drawn(page)).toBe("7,7");
});

test("Battle in a second tab joins the battle that is on, and both follow its moves and its end", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(other, "life/");
  await open(page, "life/");
  await press(page, "Battle");
  await click(page, [3, 3]);
  await expect.poll(() => stored(other, "kletka.life.battle")).toContain("[3,3]");
  await press(other, "Battle");
  await expect(message(other)).toHaveText("Black to place: 10 pieces left.");
  await click(other, [5, 5]);
  await expect.poll(() => drawn(page, "black")).toBe("5,5");
  await press(page, "Back to classic");
  await expect(button(other, "Back to classic")).toHaveCount(0);
  await other.close({ runBeforeUnload: true });
  await open(page, "life/");
  await expect(button(page, "Back to classic")).toHaveCount(0);
});
