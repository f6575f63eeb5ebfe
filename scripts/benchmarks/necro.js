// Necromancer's balance, the cost of a step, and its frame rate.

import { readFileSync } from "node:fs";
import { inProject } from "../lib/browser.js";
import { lab, onPage, press, report, scratchFile, watch } from "./tools.js";

const BOTS = ["idle", "camper", "newcomer", "sensible"];

/** @param {string} bot @param {string} scenario @param {number} games @param {string[]} flags */
const play = (bot, scenario, games, ...flags) =>
  lab("necro", "--bot", bot, "--scenario", scenario, "--games", games, ...flags);

/** The last scenario with ten times its aliens. */
function crowded() {
  const [heading, map = ""] = readFileSync(inProject("scenarios/mothership.txt"), "utf8").split("\n\n");
  let extra = 9 * (map.match(/[gsw]/g)?.length ?? 0);
  const rows = map
    .trim()
    .split("\n")
    .map((row) => row.slice(0, 28) + row.slice(28).replace(/0/g, () => (extra-- > 0 ? "g" : "0")));
  return scratchFile("crowded.txt", `${heading}\n\n${rows.join("\n")}\n`);
}

export async function necro() {
  report("Wins of 100, and the sensible bot's median", BOTS.join("  "));
  for (const scenario of [...lab("necro", "--list"), "generated"]) {
    const runs = BOTS.map((bot) => play(bot, scenario, 100));
    report(`  ${scenario}`, `${runs.map((run) => String(run.wins).padEnd(8)).join("")}${runs[3].median_seconds} s`);
  }
  report(
    "Mothership of 500, with bonuses and without",
    [[], ["--no-bonuses"]].map((flags) => play("sensible", "mothership", 500, ...flags).wins).join(", "),
  );
  const costs = ["mothership", crowded()].map(
    (scenario) => `${play("sensible", scenario, 20, "--timed").microseconds_per_step} µs`,
  );
  report("A step natively, at 66 aliens and at 660", costs.join(", "));

  await onPage("necro/?seed=1", async (page) => {
    await press(page, "Choose a scenario", "Easy", /Mothership/);
    const { text } = await watch(page, async () => {
      await page.keyboard.down("ArrowRight");
      while (!(await page.locator(".ended").count())) await page.keyboard.press("Space", { delay: 700 });
    });
    report("Mothership in Chromium, charging until the end", text);
  });
}
