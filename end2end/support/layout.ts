// Finds what a small screen has cut off, covered or squeezed.

import type { Page } from "@playwright/test";
import { layoutDone } from "./test.ts";

/** What a browser really leaves of common screens. All but the laptop are worked by touch. */
export const LAPTOP = { width: 1366, height: 768 };
export const UPRIGHT = [
  { width: 375, height: 553 },
  { width: 360, height: 640 },
  { width: 390, height: 664 },
  { width: 768, height: 1024 },
] as const;
export const SIDEWAYS = [
  { width: 667, height: 331 },
  { width: 844, height: 340 },
  { width: 844, height: 390 },
] as const;
export const SIZES = [LAPTOP, ...UPRIGHT, ...SIDEWAYS];

/** Each of these that is on the page must be wholly in view, without scrolling. */
const IN_VIEW = [
  "[data-testid=message]:not(.backups *), .notice, dialog[open]",
  ".life-board, .life-toolbar .button:not(.drop-down *, dialog *), .news .button, .life-panel, .drop-down, .scores",
  ".life-dock .button, .timeline, .pattern-card, .greeting, .battle-result, .tour .button, .length",
  ".duel-board, .duel-scores, .duel-actions > *, .duel-links > .button",
  ".grid, .harbour-panel .button, .dock .ship, .sea-actions .button, .review .button, .cover .button",
  ".opponents :is(.button, input), .waiting-panel .button, .score, .stamp, .presence, .note:has(.button)",
  ".rules-choice, .water .daily-note, .solitaire > .row > .button, .advice, .finds, .count",
  ".necro-menu > :is(.choices, .row) > .button, .necro-field, .necro-top .button, .spell",
].join();

/** Runs in the page, in any browser. */
function findFaults(inView: string): string[] {
  const faults: string[] = [];
  const note = (fault: string, element: Element) =>
    faults.push(`${fault}: ${element.getAttribute("class") ?? element.tagName} ${element.textContent?.slice(0, 30)}`);
  const all = (selector: string, root: ParentNode = document) =>
    [...root.querySelectorAll(selector)].filter(
      (element) => element.getBoundingClientRect().width > 1 && getComputedStyle(element).visibility === "visible",
    );
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const isWithin = (inner: DOMRect, outer: DOMRect) =>
    inner.left > outer.left - 2 &&
    inner.top > outer.top - 2 &&
    inner.right < outer.right + 2 &&
    inner.bottom < outer.bottom + 2;
  const textBox = (element: Element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };

  scrollTo(0, 0);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const element of all(inView)) {
    if (!isWithin(element.getBoundingClientRect(), screen)) note("out of view", element);
  }

  // A dialog or a drop-down is meant to cover the page, so then only its own controls count.
  const layer = document.querySelector("dialog[open], .drop-down") ?? document;
  for (const control of all(":is(button, a, input, select, .grid):not([inert] *)", layer)) {
    const { left, top, width, height } = control.getBoundingClientRect();
    const frame = control.closest(".life-panel, .pattern-card, .drop-down, .sheet")?.getBoundingClientRect() ?? screen;
    const isCovered = ([x = 0, y = 0]: number[]) => {
      const found = document.elementFromPoint(left + x * width, top + y * height);
      // Battleship's result is meant to lie on the boards, until a press lifts it.
      if (control.matches(".grid") && found?.closest(".stamp")) return false;
      // What has been scrolled passes under the row of tabs.
      if (control.closest(".tab") && found?.closest(".tabs")) return false;
      return found && !(control.closest(".water") ?? control).contains(found);
    };
    const points = [0.2, 0.5, 0.8].flatMap((x) => [0.2, 0.5, 0.8].map((y) => [x, y]));
    const box = control.getBoundingClientRect();
    if (isWithin(box, frame) && isWithin(box, screen) && points.some(isCovered)) note("covered", control);
  }

  for (const [parts, room] of [
    [".button:not(.bare) > .label, .drop-down b", "button"],
    [".news > p", ".news"],
    [".duel-news > p", ".duel-news"],
    [".duel-scores small", ".side"],
    [".necro-overlay > :not(dialog)", ".necro-overlay"],
  ] as const) {
    for (const part of all(parts)) {
      const box = part.matches(".necro-overlay > *") ? part.getBoundingClientRect() : textBox(part);
      const outer = part.closest(room)?.getBoundingClientRect() ?? screen;
      if (part.textContent && !isWithin(box, outer)) note("overflows", part);
    }
  }
  for (const input of all("input:not([type]), input[type=search], select, textarea")) {
    if (Number.parseFloat(getComputedStyle(input).fontSize) < 16) note("makes iOS zoom", input);
  }
  return faults;
}

/** As a script, since not every driver takes a function. */
export const FIND_FAULTS = `(${findFaults})(${JSON.stringify(IN_VIEW)})`;

export async function layoutFaults(page: Page): Promise<string[]> {
  await layoutDone(page);
  return page.evaluate(FIND_FAULTS);
}
