// Every screen and dialog, and how to reach it. Controls are found by icon, so that any language will do.

import type { Page } from "@playwright/test";
import { asSave, atChoice, beforeTheWin, type Game, runIn, upTo, wonRun } from "../../scripts/lib/saves.js";
import { choose, squares } from "./duel.ts";
import { BATTLE_MOVES, click, GUIDED_GUN } from "./life.ts";
import { hold, runUntil } from "./necro.ts";
import { dragOver } from "./sea.ts";
import { keys, open, resize, sample, stopTime } from "./test.ts";

const icon = (page: Page, name: string) => page.locator(`main .button:has([href="#i-${name}"])`).first().click();

/** A closed dialog keeps its controls until the next frame, and they would be counted among the page's own. */
const dialogGone = (page: Page) => page.locator("dialog:not([open]) .sheet").first().waitFor({ state: "detached" });

async function close(page: Page): Promise<void> {
  await page.keyboard.press("Escape");
  await dialogGone(page);
}

async function tryExample(page: Page, name: string): Promise<void> {
  await page.locator(".examples .button", { hasText: name }).click();
  await page.locator(".examples").first().waitFor({ state: "detached" });
}

/** Presses the main button. It first waits out a double click, since one main button often takes the place of another. */
async function main(page: Page): Promise<void> {
  await page.clock.runFor(500);
  await page.locator("main .main").first().click();
}

const tab = (page: Page, index: number) => page.getByRole("tab").nth(index).click();

async function openBlock(page: Page, rule: string): Promise<void> {
  const buffer = Buffer.from(`#N ${rule}\nx = 2, y = 2, rule = ${rule}\n2o$2o!`);
  await page.locator("input[type=file]").setInputFiles({ name: "block.rle", mimeType: "text/plain", buffer });
  await page.getByTestId("name").getByText(rule).waitFor();
}

const kind = (page: Page, index: number) => page.locator(".opponents .choice .button").nth(index).click();

/** Opens a link from a friend, with this page's language and seed. */
async function follow(page: Page, link: string): Promise<void> {
  await close(page);
  await page.evaluate(
    (hash) =>
      new Promise<void>((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.assign(`${location.pathname}${location.search}${hash}`);
      }),
    sample(`${link}.txt`),
  );
}

async function giveUp(page: Page): Promise<void> {
  await icon(page, "flag");
  await page.locator("dialog[open] .row .button").first().click();
  await page.clock.runFor(500);
}

/** Loads a game of Necromancer, and lets it go on for long enough that a choice takes presses. */
async function load(page: Page, game: Game): Promise<void> {
  await page.evaluate((save) => localStorage.setItem("kletka.necro", save), asSave(game));
  for (const key of ["F10", "KeyP"]) await page.keyboard.press(key);
  await page.clock.runFor(700);
}

/** Each step leads on from the one before it, and ends on the screen that it is named for. Time is stopped. */
export const TOURS: Record<string, Record<string, (page: Page) => Promise<unknown>>> = {
  "": { home: async () => {} },
  "torn-out": { "not found": async () => {} },
  // Life's duel has a tour of its own, under the route's other spelling.
  life: {
    "new duel": (page) => icon(page, "duel"),
    "duel's lesson": (page) => page.locator("dialog .show-me").click(),
    "solved exercise": (page) => keys(page, "p", "c"),
    "missed exercise": (page) => keys(page, "c", "p", "c"),
    "birth in a duel": async (page) => {
      await page.locator(".duel-links .button").first().click();
      await page.locator("dialog .choice .button").nth(1).click();
      await page.locator("dialog .main").click();
      await dialogGone(page);
      await choose(
        page,
        ...(await squares(page, ".is-born")).slice(0, 1),
        ...(await squares(page, ".dies.white")).slice(0, 2),
      );
    },
    "duel's rules": (page) => icon(page, "help"),
    "duel under way": async (page) => {
      await close(page);
      await keys(page, "c");
      await icon(page, "duel");
    },
    "duel's result": async (page) => {
      await page.locator("dialog .choice .button").nth(3).click();
      await page.locator("dialog .main").click();
      await dialogGone(page);
      while (!(await page.locator(".battle-result").count())) await keys(page, "p", "c");
    },
    "duel's replay": (page) => icon(page, "reset"),
  },
  "life/": {
    empty: async () => {},
    "nothing to run": (page) => page.locator(".run .main").click(),
    tour: async (page) => {
      await icon(page, "clear");
      await page.locator(".show-me").click();
      await page.locator(".tour").waitFor();
    },
    "tour's gun": async (page) => {
      for (const _ of ["glider", "gun"]) {
        await page.clock.runFor(500);
        await page.locator(".tour .main").click();
      }
      await page.clock.runFor(6000);
    },
    "full screen": async (page) => {
      await page.locator(".tour .button").first().click();
      await page.locator(".news .button").click();
      // The browser's own full screen comes and goes a while after the press, and its window cannot be resized.
      await page.evaluate(() => void Object.assign(Element.prototype, { requestFullscreen: async () => {} }));
      await icon(page, "screen");
    },
    "flashes and counts": async (page) => {
      for (const name of ["screen", "undo", "dice", "flash", "neighbour", "step"]) await icon(page, name);
    },
    panel: async (page) => {
      await icon(page, "more");
      await page.locator(".life-panel").waitFor();
    },
    census: async (page) => {
      await icon(page, "lens");
      await page.locator(".census").waitFor();
    },
    discover: (page) => tab(page, 1),
    editing: (page) => tab(page, 2),
    file: (page) => tab(page, 4),
    "my patterns": async (page) => {
      await icon(page, "shelf");
      await page.locator("dialog[open] .entry .button").click();
      await page.locator("dialog[open] .shelf li").first().waitFor();
      await page.locator(".shelf-news p", { hasText: /./ }).waitFor();
    },
    question: async (page) => {
      await close(page);
      await tab(page, 3);
      await page.locator(".tab > .choice .button").last().click();
      await tab(page, 0);
      await page.locator(".life-panel .entry .button").first().click();
      await page.getByTestId("generation").getByText("1000").waitFor();
      await tab(page, 3);
      const rule = page.locator(".entry:has(+ .presets)");
      await rule.locator("input").fill("B3/S23:P20,20");
      await rule.locator(".button").click();
      await page.locator(".news .button").first().waitFor();
    },
    "all rules": async (page) => {
      await page.locator(".news .button").first().click();
      await page.locator(".presets .button").click();
      await page.locator("dialog[open] .examples").first().waitFor();
    },
    states: async (page) => {
      await tryExample(page, "WireWorld");
      await tab(page, 2);
      await page.locator(".pens .button").last().click();
    },
    hexagons: async (page) => {
      await tab(page, 3);
      await page.locator(".presets .button").click();
      await tryExample(page, "B2/S34H");
      await page.locator(".life-board.hexagons").waitFor();
      await page.clock.runFor(500);
    },
    figures: async (page) => {
      // Each example and its run are a step of undo.
      for (let step = 0; step < 3; step++) await icon(page, "undo");
      for (const name of ["more", "life"]) await icon(page, name);
      await page.locator(".drop-down").waitFor();
    },
    catalogue: async (page) => {
      await page.locator(".search-bar input").fill("p3");
      await page.getByTestId("found").locator(".figure").first().waitFor();
    },
    "figure in hand": async (page) => {
      await page.locator(".search-bar input").fill("");
      await page.locator(".figure").nth(2).click();
    },
    "start with a figure in hand": (page) => page.locator(".run .main").click(),
    "across a wall": (page) => click(page, [19, 0]),
    pictures: async (page) => {
      await close(page);
      for (const name of ["flash", "neighbour", "flower"]) await icon(page, name);
    },
    rules: async (page) => {
      await icon(page, "help");
      await page.locator(".keys").waitFor();
    },
    "battle begun": async (page) => {
      await close(page);
      for (const name of ["flower", "swords"]) await icon(page, name);
    },
    "battle placing": (page) => click(page, ...BATTLE_MOVES.slice(0, 9)),
    "battle over": async (page) => {
      await click(page, ...BATTLE_MOVES.slice(9));
      await page.clock.runFor(500);
      await icon(page, "flag");
      await page.locator(".battle-result").waitFor();
    },
    "guided tour": async (page) => {
      await page.locator(".classic").click();
      await page
        .locator("input[type=file]")
        .setInputFiles({ name: "tour.rle", mimeType: "text/plain", buffer: Buffer.from(GUIDED_GUN) });
      await page.locator(".pattern-card").waitFor();
    },
    labelling: async (page) => {
      await icon(page, "label");
      await page.locator(".callout").first().click({ force: true });
      await page.locator(".label-editor").waitFor();
    },
    sharing: async (page) => {
      await page.locator(".label-editor .button").first().click();
      await icon(page, "share");
      await page.locator("svg.qr-code").waitFor();
    },
    "soup search": async (page) => {
      await close(page);
      // With one worker and a stopped clock, the search of an explosive rule always halts at the same soup.
      await page.evaluate(() => void Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
      await icon(page, "more");
      await openBlock(page, "B3/S45678");
      await tab(page, 1);
      await icon(page, "soup");
      await page.locator("dialog[open] .warning", { hasText: "B3/S45678" }).waitFor();
    },
    "new search": (page) => page.locator("dialog[open] [aria-expanded]").click(),
    collisions: async (page) => {
      await close(page);
      await openBlock(page, "B3/S23");
      await icon(page, "collision");
      await page.locator(".news .button").first().click();
      await page.locator(".outcomes").waitFor();
    },
  },
  "sea/": {
    choosing: async () => {},
    dock: async (page) => {
      await icon(page, "hand");
      await dragOver(page, 0, 22);
      await page.mouse.up();
      await page.getByTestId("ship-1").click();
    },
    options: (page) => icon(page, "gear"),
    rules: async (page) => {
      await close(page);
      await icon(page, "help");
    },
    placed: async (page) => {
      await close(page);
      await icon(page, "dice");
    },
    "first note": main,
    fighting: async (page) => {
      for (let cell = 3; cell < 100; cell += 7) {
        await page.clock.runFor(3000);
        await page.locator(`#enemy-${cell}`).click();
      }
    },
    remark: async (page) => {
      while (await page.locator(".note .button").count()) {
        await page.clock.runFor(500);
        await page.locator(".note .button").first().click();
      }
    },
    resigning: (page) => icon(page, "flag"),
    over: (page) => page.locator("dialog[open] .row .button").first().click(),
    review: async (page) => {
      await icon(page, "chart");
      await runUntil(page, page.getByTestId("summary").filter({ hasText: "%" }));
    },
    "no relay": async (page) => {
      for (const _ of ["done", "again"]) await main(page);
      await kind(page, 2);
    },
    names: (page) => kind(page, 1),
    cover: async (page) => {
      for (const _ of ["at random", "start"]) await main(page);
    },
    "second placing": async (page) => {
      for (const _ of ["I am", "at random"]) await main(page);
    },
    "for two": async (page) => {
      await main(page);
      await page.clock.runFor(500);
      for (const cell of [12, 34, 56, 78]) {
        await page.locator(".target [role=gridcell]").nth(cell).click();
        await page.clock.runFor(800);
      }
    },
    unfinished: async (page) => {
      await icon(page, "flag");
      await page.locator('dialog[open] .button:has([href="#i-clock"])').click();
      await icon(page, "clock");
    },
    "challenge to send": async (page) => {
      await close(page);
      await kind(page, 3);
      for (const _ of ["at random", "start"]) await main(page);
    },
    "QR code": async (page) => {
      await icon(page, "grid");
      await page.locator("svg.qr-code").waitFor();
    },
    challenge: async (page) => {
      await follow(page, "sea-challenge");
      await page.locator("#enemy-45").click();
    },
    "challenge over": giveUp,
    "reply over": async (page) => {
      for (const _ of ["send one back", "at random", "start"]) await main(page);
      await follow(page, "sea-reply");
      await page.locator("#enemy-45").click();
      await giveUp(page);
    },
    "result to send": main,
    result: async (page) => {
      await follow(page, "sea-result");
      await page.locator("dialog[open] h3").waitFor();
    },
    "one a day": async (page) => {
      await close(page);
      await icon(page, "calendar");
    },
    "today's fleet": async (page) => {
      await page.locator("dialog[open] .daily-note").first().click();
      await page.clock.runFor(500);
      await page.locator("#enemy-45").click();
    },
    "today's fleet over": giveUp,
    "today's line": async (page) => {
      await main(page);
      await runUntil(page, page.getByTestId("result"));
    },
    puzzle: async (page) => {
      await close(page);
      await icon(page, "return");
      await page.clock.runFor(500);
      await page.locator(".daily-note").last().click();
      await runUntil(page, page.getByTestId("puzzle"));
    },
    "puzzle's rules": (page) => icon(page, "help"),
    "more puzzles": async (page) => {
      await close(page);
      await page.keyboard.press("KeyR");
      await icon(page, "dice");
    },
    "hard hint": async (page) => {
      await page.locator("dialog[open] .option").nth(2).click();
      await page.clock.runFor(500);
      while (!(await page.locator("[data-ink^=supposed]").count())) await page.keyboard.press("KeyH");
    },
    "puzzle solved": async (page) => {
      while (await page.locator(".button.hint").count()) await page.keyboard.press("KeyH");
    },
    "choice of rules": async (page) => {
      await icon(page, "return");
      await icon(page, "unfold");
    },
    "named dock": async (page) => {
      await page.locator("dialog[open] .option").last().click();
      await page.clock.runFor(500);
      await icon(page, "hand");
    },
    "named fleet": (page) => icon(page, "dice"),
    salvo: async (page) => {
      await main(page);
      for (let first = 0; !(await page.locator(".enemy .wreck").count()); ) {
        await page.clock.runFor(1000);
        while (await page.locator(".fire[aria-disabled]").count()) await page.locator(`#enemy-${first++}`).click();
        await page.keyboard.press("KeyF");
      }
    },
    "salvo's logbook": (page) => icon(page, "gear"),
  },
  "necro/": {
    menu: async () => {},
    rules: async (page) => {
      await icon(page, "help");
      await page.locator(".keys").waitFor();
    },
    scenarios: async (page) => {
      await close(page);
      await page.locator(".necro-menu .link").nth(1).click();
      await page.locator(".scenarios").waitFor();
    },
    fighting: async (page) => {
      await page.locator(".scenarios button").nth(4).click();
      await page.keyboard.press("Space");
      await hold(page, "ArrowRight", 2200);
      await page.clock.runFor(100);
    },
    paused: (page) => page.keyboard.press("KeyP"),
    loaded: async (page) => {
      for (const key of ["F9", "KeyP"]) await page.keyboard.press(key);
      await page.clock.runFor(100);
      await page.keyboard.press("F9");
      await page.clock.runFor(100);
      await page.keyboard.press("F10");
    },
    "earlier games": async (page) => {
      await page.locator(".paused .row:has([href='#i-undo']) > .button").last().click();
      await page.locator(".scenarios").waitFor();
    },
    "giving up": async (page) => {
      await close(page);
      await page.keyboard.press("KeyP");
      await page.clock.runFor(100);
      await page.keyboard.press("KeyP");
      await icon(page, "more");
    },
    lost: async (page) => {
      await close(page);
      await page.keyboard.press("KeyP");
      await runUntil(page, page.locator(".ended"));
    },
    replay: async (page) => {
      await page.locator('.ended .button:has([href="#i-play"])').click();
      await page.clock.runFor(500);
    },
    results: async (page) => {
      for (const name of ["close", "more"]) await icon(page, name);
      await page.locator(".necro-menu .link").last().click();
    },
    choice: async (page) => {
      await close(page);
      await load(page, atChoice(wonRun(), "choose", -1));
    },
    saucer: async (page) => {
      await page.keyboard.press("Digit1");
      await page.clock.runFor(300);
    },
    "run lost": async (page) => {
      while (!(await page.locator(".ended").count())) {
        await page.clock.runFor(2000);
        await page.keyboard.press("Digit1");
      }
      await runUntil(page, page.locator(".ended"));
    },
    sharing: async (page) => {
      await icon(page, "share");
      await page.locator(".portrait[src]").waitFor();
    },
    dawn: async (page) => {
      await close(page);
      await load(page, atChoice(runIn("abbey"), "night", 1));
    },
    "choice with rerolls": (page) => load(page, atChoice(runIn("abbey"), "choose", -2)),
    "paused run": (page) => page.keyboard.press("KeyP"),
    build: (page) => page.locator(".build > .button").click(),
    borer: async (page) => {
      await close(page);
      await load(page, upTo(runIn("marsh"), runIn("marsh").world.frame - 400));
    },
    "run won": async (page) => {
      await load(page, beforeTheWin(runIn("marsh")));
      await page.keyboard.press("Space");
      await runUntil(page, page.locator(".ended"), 100);
    },
    prizes: (page) => page.locator(".ended .earned").click(),
    "menu with prizes": async (page) => {
      await close(page);
      await icon(page, "more");
    },
    book: (page) => page.locator(".necro-menu .link").nth(-2).click(),
    "today's run": async (page) => {
      await close(page);
      await page.locator(".necro-menu .link").first().click();
    },
    "friend's link": (page) => follow(page, "necro-run"),
  },
};

/** Walks a route's tour in the window's present size. `inspect` is called on each screen, and may change that size. */
export async function walk(
  page: Page,
  path: string,
  lang: string,
  inspect: (screen: string) => Promise<void>,
): Promise<void> {
  const size = page.viewportSize();
  await stopTime(page);
  await open(page, `${path}?seed=1&lang=${lang}`);
  for (const [screen, reach] of Object.entries(TOURS[path] ?? {})) {
    if (size) await resize(page, size);
    await reach(page);
    await dialogGone(page);
    await inspect(`${lang} ${path.replace("/", "")} ${screen}`);
  }
}

/** Names a screen with the window's size. If `SCREENSHOTS` names a folder, a picture of that name is saved there. */
export async function recordView(page: Page, screen: string): Promise<string> {
  const name = `${page.viewportSize()?.width}×${page.viewportSize()?.height} ${screen}`;
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  return name;
}
