// Battleship's opponents and puzzles.

import { execFileSync } from "node:child_process";
import { inProject } from "../lib/browser.js";
import { lab, median, onPage, press, report, watch } from "./tools.js";

const LEVELS = ["recruit", "cadet", "captain", "admiral"];
const FAMILIES = {
  school: ["sequential", "uniform", "packed", "border", "inland", "north", "pickets"],
  classic: ["uniform", "packed", "border", "shore", "huddled", "inland", "pickets"],
  salvo: ["uniform"],
};
const MATCHES = [
  ["cadet", "recruit"],
  ["captain", "cadet"],
  ["admiral", "captain"],
  ["captain", "captain"],
];

/** Times each of the admiral's turns as the page's timer runs it, storing and all. @param {string} rules */
const inBrowser = (rules) =>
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
    await press(page, "School rules", new RegExp(`^${rules} (Ten|Five|As) `, "i"));
    await press(page, "Options", "Instant", "Close", "At random", "Admiral", "Start");
    const { text } = await watch(page, async () => {
      for (let cell = 0; ; ) {
        const news = await page
          .getByTestId("message")
          .getByText(/Your|Aim at|Fire|Last turn|Every deck|Both/)
          .innerText();
        if (/Every deck|Both/.test(news)) return;
        await (news.includes("Fire") ? press(page, /^Fire/) : page.locator(`#enemy-${cell++}`).click());
      }
    });
    const turns = await times.jsonValue();
    report(
      "  The admiral's turn in Chromium",
      `median ${median(turns).toFixed(1)} ms, longest ${Math.max(...turns).toFixed(1)} ms; ${text}`,
    );
  });

/** Times each puzzle from the press until the page has stored and drawn it. @param {string} level */
const puzzlesInBrowser = (level) =>
  onPage("sea/", async (page) => {
    await press(page, /^Today's puzzle/);
    await page.getByTestId("puzzle").waitFor();
    /** @type {number[]} */
    let times = [];
    const { text } = await watch(page, async () => {
      times = await page.evaluate(async (level) => {
        const click = (/** @type {string} */ name) =>
          [...document.querySelectorAll("button")].find((button) => button.textContent?.startsWith(name))?.click();
        const pause = () => new Promise((resolve) => setTimeout(resolve));
        const times = [];
        while (times.length < 1000) {
          click("More puzzles");
          await pause();
          const [before, began] = [localStorage["kletka.sea.puzzles"], performance.now()];
          click(level);
          while (localStorage["kletka.sea.puzzles"] === before) await pause();
          times.push(performance.now() - began);
        }
        return times;
      }, level);
    });
    const native = lab("puzzle", "--level", level.toLowerCase(), "--count", 1000).worst_ms;
    report(
      `1000 puzzles: ${level}`,
      `median ${median(times).toFixed(0)} ms, longest ${Math.max(...times).toFixed(0)} ms (${native} ms natively); ${text}`,
    );
  });

/** @param {keyof typeof FAMILIES} rules */
async function opponents(rules) {
  const trial = (/** @type {(string | number)[]} */ ...words) => lab("sea", "--rules", rules, "--level", ...words);
  report(`${rules}: mean shots over 1000 fleets`, LEVELS.join("  "));
  for (const family of FAMILIES[rules]) {
    const runs = LEVELS.map((level) => trial(level, "--family", family, "--games", 1000));
    report(
      `  ${family}`,
      `${runs.map((run) => run.mean_shots.toFixed(1)).join("   ")}   (${runs[3].ms_per_shot} ms a shot)`,
    );
  }
  for (const [level = "", other = ""] of MATCHES) {
    report(`  ${level} against ${other}`, JSON.stringify(trial(level, "--against", other, "--games", 2000)));
  }
  await inBrowser(rules);
}

export async function sea() {
  for (const level of ["Easy", "Medium", "Hard"]) await puzzlesInBrowser(level);
  for (const rules of /** @type {const} */ (["salvo", "classic", "school"])) await opponents(rules);
  const learning = [0, 1, 2, 3, 4].map((seen) =>
    lab("sea", "--level", "admiral", "--family", "sequential", "--games", 200, "--seen", seen),
  );
  report(
    "The admiral against a kept layout, battles 1 to 5",
    learning.map((run) => run.mean_shots.toFixed(1)).join("  "),
  );
  const check = ["test", "--quiet", "--test", "sea", "--", "--ignored", "a_thousand_puzzles"];
  const outcome = execFileSync("cargo", check, { cwd: inProject(), encoding: "utf8" });
  report(
    "1000 puzzles of each level, by a second solver",
    /test result: \w+\. \d+ passed/.exec(outcome)?.[0] ?? outcome,
  );
}
