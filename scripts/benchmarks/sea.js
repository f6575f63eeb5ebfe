// Battleship's opponents.

import { lab, median, onPage, press, report, watch } from "./tools.js";

const LEVELS = ["recruit", "cadet", "captain", "admiral"];
const FAMILIES = ["sequential", "uniform", "packed", "border", "inland", "north", "pickets"];
/** @type {[string, string, number][]} */
const MATCHES = [
  ["admiral", "cadet", 10_000],
  ["cadet", "recruit", 2000],
  ["captain", "cadet", 2000],
  ["admiral", "captain", 2000],
];

/** Times each of the admiral's turns as the page's timer runs it, storing and all. */
const inBrowser = () =>
  onPage("sea/", async (page) => {
    const times = await page.evaluateHandle(() => {
      const [turns, every] = [/** @type {number[]} */ ([]), setInterval];
      const timed = (/** @type {() => void} */ action) => () => {
        const began = performance.now();
        action();
        turns.push(performance.now() - began);
      };
      Object.assign(window, { setInterval: (/** @type {() => void} */ action, ms = 0) => every(timed(action), ms) });
      return turns;
    });
    await press(page, "Options", "Instant", "Close", "At random", "Admiral", "Start");
    const { text } = await watch(page, async () => {
      for (let cell = 0; ; cell++) {
        if ((await page.getByText(/Your shot|Every deck/).innerText()).includes("Every deck")) return;
        await page.locator(`#enemy-${cell}`).click();
      }
    });
    const turns = await times.jsonValue();
    report(
      "The admiral's shot in Chromium",
      `median ${median(turns).toFixed(1)} ms, longest ${Math.max(...turns).toFixed(1)} ms`,
    );
    report("The page during that battle", text);
  });

export async function sea() {
  report("Mean shots over 1000 fleets", LEVELS.join("  "));
  for (const family of FAMILIES) {
    const runs = LEVELS.map((level) => lab("sea", "--level", level, "--family", family, "--games", 1000));
    report(
      `  ${family}`,
      `${runs.map((run) => run.mean_shots.toFixed(1)).join("   ")}   (${runs[3].ms_per_shot} ms a shot)`,
    );
  }
  for (const [level, other, games] of MATCHES) {
    report(
      `Wins of ${games}: ${level} against ${other}`,
      lab("sea", "--level", level, "--against", other, "--games", games).wins,
    );
  }
  const learning = [0, 1, 2, 3, 4].map((seen) =>
    lab("sea", "--level", "admiral", "--family", "sequential", "--games", 200, "--seen", seen),
  );
  report(
    "The admiral against a kept layout, battles 1 to 5",
    learning.map((run) => run.mean_shots.toFixed(1)).join("  "),
  );
  await inBrowser();
}
