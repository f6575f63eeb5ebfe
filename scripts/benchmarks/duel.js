// Life's duel: the strength of its levels, the starter's share, and how long the computer thinks.

import { lab, median, onPage, press, report, watch } from "./tools.js";

/** The levels were tuned on seed 1, so they are measured on another. */
const SEED = 2027;
const GAMES = 1000;
const MATCHES = [
  ["easy", "random"],
  ["medium", "easy"],
  ["hard", "medium"],
  ["easy", "easy"],
  ["medium", "medium"],
  ["hard", "hard"],
];

/** Runs in the page: passes until the duel ends, and gives the milliseconds from each pass to the computer's choice. */
async function timeReplies() {
  const says = (/** @type {RegExp} */ words) =>
    words.test(document.querySelector("[data-testid=message]")?.textContent ?? "");
  const until = async (/** @type {RegExp} */ words) => {
    while (!says(words) && !says(/wins|draw/)) await new Promise((resolve) => setTimeout(resolve));
  };
  const times = [];
  while (says(/Your move/)) {
    const began = performance.now();
    for (const key of "pc") dispatchEvent(new KeyboardEvent("keydown", { key }));
    await until(/passes|kills|gives birth/);
    times.push(performance.now() - began);
    await until(/Your move/);
  }
  return times;
}

export async function duel() {
  for (const [level = "", other = ""] of MATCHES) {
    const began = performance.now();
    const result = lab("duel", "--level", level, "--against", other, "--games", GAMES, "--seed", SEED);
    report(
      `${level} against ${other}`,
      `${JSON.stringify(result)} in ${((performance.now() - began) / 1000).toFixed(1)} s`,
    );
  }
  /** @type {number[]} */
  const times = [];
  for (const seed of [1, 2, 3, 4, 5]) {
    await onPage(`life/?seed=${seed}`, async (page) => {
      const opening = await watch(page, async () => {
        await press(page, "Duel", "Hard", "Begin");
        await page.locator(".duel-board:focus").waitFor();
      });
      const play = await watch(page, async () => times.push(...(await page.evaluate(timeReplies))));
      report(`Seed ${seed}: opening the duel; playing it`, `${opening.text}; ${play.text}`);
    });
  }
  report(
    `${times.length} replies of the hard level: median, longest`,
    `${median(times).toFixed(0)} ms, ${Math.max(...times).toFixed(0)} ms`,
  );
}
