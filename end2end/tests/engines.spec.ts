// Each game is played to a result in the other two engines, in real time and with real input.

import { asSave, lostRun, upTo } from "../../scripts/lib/saves.js";
import { ENGINES } from "../support/engines.ts";
import { FIND_FAULTS } from "../support/layout.ts";
import { BATTLE_MOVES } from "../support/life.ts";
import { test as base, expect } from "../support/test.ts";
import { icon, id, Visit } from "../support/visit.ts";

for (const [name, start] of Object.entries(ENGINES)) {
  const test = base.extend<{ visit: Visit }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    visit: async ({}, use) => {
      if (!start) return base.skip(true, `${name} is not installed`);
      const visit = new Visit(await start());
      try {
        await use(visit);
        // The page shows this for any error that reaches the window.
        expect(await visit.run(`document.getElementById("failure").hidden`)).toBe(true);
      } finally {
        await visit.engine.close();
      }
    },
  });

  test(`Life is drawn, jumped and shared, and a battle is won, in ${name}`, async ({ visit, site }) => {
    await visit.open(`${site}life/?lang=en`);
    await visit.text(id("population")).toBe("0");
    await visit.engine.drag(await visit.lifeCell([5, 5]), await visit.lifeCell([7, 5]), await visit.lifeCell([7, 5]));
    await visit.text(id("population")).toBe("3");
    expect(await visit.run(`document.getSelection().type`)).not.toBe("Range");
    await visit.click(icon("more"), icon("share"));
    await visit.text(id("message")).toBe("The link is copied.");
    await visit.click("dialog[open] .sheet-head button", ".entry button");
    await visit.text(id("generation")).toBe("1000");

    await visit.click(icon("more"), icon("swords"));
    await visit.text(id("message")).toContain("White to place");
    for (const cell of BATTLE_MOVES) await visit.engine.drag(await visit.lifeCell(cell));
    await visit.click(icon("flag"));
    await visit.text(id("message")).toMatch(/^White wins/);
  });

  test(`Battleship is won on an upright phone, with nothing covered, in ${name}`, async ({ visit, site }) => {
    await visit.open(`${site}sea/?lang=en`, { width: 390, height: 664 });
    await visit.click(icon("dice"), ".start .main");
    await visit.text(id("message")).toContain("Your shot");
    expect(await visit.run(FIND_FAULTS)).toEqual([]);
    const width = (board: string) =>
      visit.run<number>(`document.querySelector(".${board} .grid").getBoundingClientRect().width`);
    expect(await width("own")).toBe((await width("enemy")) / 2);

    const fleet = await visit.run<string>(`JSON.parse(localStorage["kletka.sea"]).data.stage.fighting.fleets[1]`);
    for (const deck of fleet.matchAll(/#/g)) await visit.click(`#enemy-${deck.index}`);
    await visit.text(id("headline")).toBe("You win!");
  });

  test(`Necromancer is walked, cast and lost in ${name}`, async ({ visit, site }) => {
    await visit.open(`${site}necro/?seed=1&lang=en`);
    await visit.click(".necro-menu .link:nth-child(2)", ".scenarios li:nth-child(2) button");
    await visit.text(id("zombies")).toBe("Zombies: 0");
    for (const isDown of [true, false]) await visit.engine.key(" ", isDown);
    await visit.text(id("zombies")).toBe("Zombies: 4");
    const hero = `document.querySelector("[data-stamps=necromancer] polyline:not([points=''])")`;
    const place = () => visit.run<string>(`${hero}?.getAttribute("points") ?? ""`);
    const start = await place();
    await visit.engine.key("d", true);
    await expect.poll(place).not.toBe(start);
    await visit.engine.key("d", false);

    // Falling takes half a minute, so the rest is played from two seconds before a fall.
    const run = lostRun();
    const save = asSave(upTo(run, run.world.frame - 120));
    await visit.run(`localStorage.setItem("kletka.necro.waiting", ${JSON.stringify(save)}) ?? null`);
    await visit.open(`${site}necro/?lang=en`);
    await visit.click(".paused .main");
    await visit.text(".ended h2").toBe("The necromancer has fallen");
  });
}
