import { replayed } from "../../scripts/lib/saves.js";
import { drawn, population } from "../support/life.ts";
import { begin, hold, savedGame } from "../support/necro.ts";
import { ALL_CELLS, decks, fight, peek, setPace } from "../support/sea.ts";
import { expect, keys, message, open, press, sample, store, stored, test } from "../support/test.ts";

test("a seed gives the soup that it gives natively, and leaves the stored board alone", async ({ page }) => {
  await store(page, { "kletka.life": sample("kletka.life.json") });
  await open(page, "life/?seed=1");
  await expect(population(page)).toHaveText("0");
  await press(page, "Random");
  await expect(population(page)).toHaveText("120");
  const rows = sample("soup-of-seed-1.txt").split("\n");
  const cells = rows.flatMap((row, y) => [...row.matchAll(/O/g)].map(({ index }) => `${index},${y}`));
  await expect.poll(() => drawn(page)).toBe(cells.join(" "));
  await page.reload();
  expect(await stored(page, "kletka.life")).toBe(sample("kletka.life.json"));
});

test("a seed gives the battle that it gives natively, whatever the admiral has learned", async ({ page }) => {
  await store(page, {
    "kletka.sea": sample("kletka.sea.json"),
    "kletka.sea.logbook": sample("kletka.sea.logbook.json"),
  });
  await open(page, "sea/?seed=7");
  await setPace(page, "Instant");
  await press(page, "At random", "Admiral", "Start");
  await fight(page, ALL_CELLS, (cell) => page.locator(`#enemy-${cell}`).click());
  await expect(message(page)).toHaveText("Admiral: E7, hit. Every deck found, in 67 shots.");
  expect((await peek(page)).shots).toEqual(JSON.parse(sample("kletka.sea.json")).data.stage.fighting.shots);
});

test("what is stored, and so a backup, does not foretell a fleet that is placed at random", async ({ page }) => {
  const shuffled = async () => {
    await store(page, { "kletka.sea": sample("more/kletka.sea-placing.json") });
    await open(page, "sea/");
    await press(page, "Shuffle");
    await expect(page.locator(".own .ship")).toHaveCount(10);
    return decks(page);
  };
  expect(await shuffled()).not.toEqual(await shuffled());
});

test("a game played in the browser replays natively to the same world", async ({ page }) => {
  await begin(page, "Generate a map", "necro/?seed=4");
  for (const key of ["KeyD", "KeyS", "KeyA", "KeyW", "KeyD", "KeyS"]) {
    await hold(page, key, 1300);
    await keys(page, "Space");
  }
  await keys(page, "F9");
  const { world, inputs } = await savedGame(page);
  expect(inputs.length).toBeGreaterThan(30);
  expect(replayed((await stored(page, "kletka.necro")) ?? "")).toEqual(world);
});
