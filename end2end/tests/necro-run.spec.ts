import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { inProject } from "../../scripts/lib/browser.js";
import { asSave, crowded, newRun, replayed, upTo, wonRun } from "../../scripts/lib/saves.js";
import { comeBackTo, runUntil, savedGame, stamps } from "../support/necro.ts";
import { Playback } from "../support/recording.ts";
import {
  bounds,
  button,
  centre,
  expect,
  keys,
  message,
  open,
  press,
  stopTime,
  store,
  stored,
  test,
} from "../support/test.ts";

/** The frames at which a game offers an upgrade. */
const choices = ({ inputs }: ReturnType<typeof wonRun>) =>
  inputs.filter(([, { choose }]) => choose).map(([frame]) => frame);

/** Resumes a run that has the souls for its first upgrade, so that the choice interrupts the fight. */
async function reachAChoice(page: Page): Promise<void> {
  const game = newRun();
  const { world } = game;
  await comeBackTo(page, { ...game, world: { ...world, run: world.run && { ...world.run, souls: 16 } } });
  await keys(page, "KeyP");
  await page.clock.runFor(50);
  await expect(page.locator(".upgrade")).toHaveCount(3);
}

/** A frame of the stored run in each of its stages. */
const STAGES = [
  ["Night 1 of 5", 900],
  ["a choice", 6591],
  ["Night 2 of 5", 7200],
  ["Night 3 of 5", 12_600],
  ["Night 4 of 5", 18_000],
  ["Night 5 of 5", 23_400],
  ["pylons", 28_800],
  ["abducting", 30_600],
  ["wreck", 32_400],
] as const;

test("each stage of a run is played by real input, saved and loaded, and the run is won and replayed", async ({
  page,
}) => {
  test.setTimeout(300_000);
  const run = wonRun();
  const playback = new Playback(page, run);
  await playback.install();
  await open(page, "necro/");
  for (const [stage, frame] of STAGES) {
    await playback.skipTo(frame - 120);
    await playback.playTo(frame);
    await keys(page, "F9");
    const { world } = await savedGame(page);
    expect(world, stage).toEqual(upTo(run, frame).world);
    const night = `Night ${(world.run?.night ?? 0) + 1} of 5`;
    expect(world.offer.length ? "a choice" : (world.saucer?.phase ?? night)).toBe(stage);

    await page.reload();
    await button(page, "Resume").waitFor();
    await keys(page, "F10");
    await expect(message(page)).toHaveText("Loaded");
    if (stage.startsWith("Night")) await expect(page.getByTestId("night")).toHaveText(stage);
    await playback.resume();
    await playback.playTo(frame + 60);
    await keys(page, "F9");
    expect((await savedGame(page)).world, `after ${stage}`).toEqual(upTo(run, frame + 60).world);
  }
  await playback.skipTo(run.world.frame - 120);
  await playback.playTo(run.world.frame);
  await keys(page, "F9");
  const last = await savedGame(page);
  expect(replayed(asSave(last))).toEqual(last.world);
  await keys(page, "Space");
  await playback.playTo(run.world.frame + 1);
  await expect(page.getByRole("heading", { name: "The saucer is yours" })).toBeVisible();
  await expect(page.getByTestId("upgrades").getByRole("img")).toHaveCount(new Set(run.world.upgrades).size);
  const score = await page.getByTestId("score").innerText();
  await expect(page.getByTestId("best")).toHaveText(score);

  await press(page, "Watch replay", "Speed ×1", "Speed ×4");
  await expect(page.getByTestId("night")).toHaveText("Night 1 of 5");
  const now = await page.evaluate(() => performance.now());
  const twelfth = (run.world.frame * 1000) / 60 / 12;
  await page.evaluate(`advanceTo(${now + twelfth - 20})`);
  await expect(page.getByTestId("objective")).toHaveText(/raise it|Kill the crew/);
  await expect(page.getByTestId("zombies")).toHaveText(/Zombies: \d\d/);
  await page.evaluate(`advanceTo(${now + twelfth + 100})`);
  await expect(page.getByTestId("score")).toHaveText(score);

  await press(page, "Menu", "Alchemist", "Best results");
  await expect(page.getByRole("row", { name: /Run · Sexton · Normal/ })).toContainText("Victory");
  await page.reload();
  await press(page, "Start");
  await expect(button(page, "Burst")).toBeVisible();
  await expect(stamps(page, "necromancer")).toHaveAttribute("data-art", /^alchemist/);
});

test("the first run teaches one hint at a time, with graves and an alien in sight, and waits", async ({ page }) => {
  await stopTime(page);
  await open(page, "necro/?seed=1");
  await press(page, "Start");
  await page.clock.runFor(2000);
  await expect(stamps(page, "aliens")).not.toHaveCount(0);
  await page.clock.runFor(20_000);
  await expect(page.getByTestId("hint")).toContainText("Walk with the arrow keys");
  await expect(page.getByText("The fight waits for you")).toBeVisible();
  await expect(page.getByTestId("objective")).toHaveText("Survive until dawn: 1:40");
  await expect(page.getByTestId("clock")).toHaveText("0:00");
  await keys(page, "KeyW", "KeyS");
  await page.clock.runFor(600);
  await expect(page.getByTestId("hint")).toHaveText(
    "Stand near the glowing graves, and press Space to raise them all.",
  );
  await expect(page.locator(".chevrons")).toHaveAttribute("d", /(M.*){4}/);
  await keys(page, "Space");
  await page.clock.runFor(200);
  await expect(page.getByTestId("zombies")).toHaveText("Zombies: 4");
  await expect(page.getByTestId("field")).toHaveAttribute("data-jolt", "odd");
});

test("a hint keeps clear of the alien that it introduces, and the fight's news goes with a pause", async ({ page }) => {
  const game = crowded(upTo(newRun(), 0), 0);
  const [alien] = crowded(game, 4).world.aliens.slice(1);
  const { x, y } = game.world.player.at;
  const body = { ...alien?.body, at: { x, y: y - 5 }, behind: { x, y: y - 5 }, left: 600, length: 600 };
  const world = { ...game.world, aliens: [{ ...alien, kind: "shooter", body }], last_id: 9 };
  await comeBackTo(page, { ...game, world } as typeof game);
  await press(page, "Resume");
  await runUntil(page, page.getByTestId("hint").getByText("Shooter"), 500);
  expect((await bounds(page.getByTestId("hint"))).y).toBeGreaterThan((await centre(page.getByTestId("field")))[1]);
  await keys(page, "F9");
  await expect(message(page)).toHaveText("Saved");
  await keys(page, "KeyP");
  await expect(message(page)).toBeEmpty();
});

test("a choice stops the game, and takes no press until the hands have been still", async ({ page }) => {
  const run = wonRun();
  await comeBackTo(page, upTo(run, choices(run)[0] ?? 0));
  await keys(page, "KeyP");
  await expect(page.locator(".upgrade > .picture")).toHaveCount(3);
  const time = await page.getByTestId("clock").getAttribute("data-frame");
  for (let press = 0; press < 5; press++) {
    await page.clock.runFor(200);
    await keys(page, "Space", "Digit1");
  }
  await expect(page.getByText("Let go for a moment")).toBeVisible();
  await page.clock.runFor(5000);
  await expect(page.getByText("Let go for a moment")).toBeHidden();
  await expect(page.getByTestId("clock")).toHaveAttribute("data-frame", time ?? "");
  const name = await page.locator(".upgrade b").nth(1).innerText();
  await keys(page, "ArrowRight", "ArrowRight", "Enter");
  await expect(message(page)).toHaveText(name);
});

test("a run is stored as it stops for a choice", async ({ page }) => {
  await reachAChoice(page);
  expect(JSON.parse((await stored(page, "kletka.necro.waiting")) ?? "").data.world.offer).toHaveLength(3);
});

test("two clicks a second choose no upgrade, and one after a rest does", async ({ page }) => {
  await reachAChoice(page);
  const card = await centre(page.locator(".upgrade").nth(1));
  for (let click = 0; click < 6; click++) {
    await page.mouse.click(...card);
    await page.clock.runFor(500);
  }
  await expect(page.getByText("Let go for a moment")).toBeVisible();
  await page.clock.runFor(1200);
  await page.mouse.click(...card);
  await expect(page.locator(".choosing")).toHaveCount(0);
});

test("a won run's end screen takes no press unseen, groups its digits and names what has been earned", async ({
  page,
}) => {
  await comeBackTo(page, wonRun());
  await keys(page, "KeyP", "Space");
  await page.clock.runFor(400);
  const { x, y } = await page.locator(".ended .main").evaluate((next) => next.getBoundingClientRect().toJSON());
  await keys(page, "Enter");
  for (let click = 0; click < 8; click++) {
    await page.mouse.click(x + 10, y + 10);
    await page.clock.runFor(500);
  }
  await expect(page.getByText("Let go for a moment")).toBeVisible();
  await page.clock.runFor(1000);
  await expect(button(page, "Watch replay")).toBeVisible();
  await expect(page.getByTestId("score")).toHaveText(/^\d+,\d{3}$/);
  const news = page.getByText(/^Now yours: Alchemist, The marsh, Witch, Drummer, and \d+ more$/);
  await expect(news).toBeVisible();
  await page.reload();
  await expect(news).toBeVisible();
  await press(page, "Start", "Pause P", "Menu");
  await expect(button(page, "Start")).toBeVisible();
  await expect(news).toHaveCount(0);
});

test("a necromancer who has not been earned says how to earn him, and the difficulty is remembered", async ({
  page,
}) => {
  await open(page, "necro/");
  await press(page, "Easy", "Witch");
  await expect(page.getByText("Witch is not yours yet. Gather a horde of 35.")).toBeVisible();
  await page.reload();
  for (const name of ["Easy", "Sexton"]) await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
});

test("a save of the first ruleset plays on by its own rules, and is saved again", async ({ page }) => {
  const save = readFileSync(inProject("tests/fixtures/v1/fights/catacombs.json"), "utf8");
  const { data } = JSON.parse(save);
  const frame = 200;
  const early = {
    ...data,
    inputs: data.inputs.filter(([at]: [number]) => at < frame),
    world: { ...data.world, frame },
  };
  early.world = replayed(JSON.stringify({ version: 1, data: early }));
  await stopTime(page);
  await store(page, { "kletka.necro": JSON.stringify({ version: 1, data: early }) });
  await open(page, "necro/");
  await press(page, "Load");
  await expect(page.locator(".paused")).toContainText("This game keeps its earlier rules");
  await press(page, "Resume");
  await expect(page.locator(".spell:visible")).toHaveCount(2);
  for (const key of ["KeyA", "Space", "KeyS", "KeyQ", "KeyD", "KeyE"]) {
    await keys(page, key);
    await page.clock.runFor(400);
  }
  await keys(page, "F9");
  const later = (await stored(page, "kletka.necro")) ?? "";
  expect(JSON.parse(later).version).toBe(5);
  expect(JSON.parse(later).data.inputs.length).toBeGreaterThan(early.inputs.length + 2);
  // The lab prints a world of the first ruleset in the fields of version 1.
  const { frame: frames, health, mana, player, aliens } = JSON.parse(later).data.world;
  expect(replayed(later)).toMatchObject({
    frame: frames,
    health,
    mana,
    player: { at: player.at },
    aliens: aliens.map(({ body }: { body: { at: unknown } }) => ({ body: { at: body.at } })),
  });
});
