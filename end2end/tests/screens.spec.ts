// Every screen with a mouse: its accessibility in both themes, and its layout.

import type { Page, Route } from "@playwright/test";
import axe from "axe-core";
import { LAPTOP, layoutFaults } from "../support/layout.ts";
import { recordView, TOURS, walk } from "../support/screens.ts";
import { bounds, expect, layoutDone, open, press, resize, type Size, test } from "../support/test.ts";

const ALL_RULES: axe.RunOnly = {
  type: "tag",
  values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
};

/** The rules that the length and the place of a text can break. */
const RULES_OF_APPEARANCE: axe.RunOnly = {
  type: "rule",
  values: ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"],
};

type View = { colorScheme: "light" | "dark"; size: Size; rules: axe.RunOnly };

/** Each language is seen in both themes, and both wide and narrow. */
const VIEWS: Record<string, View[]> = {
  en: [
    { colorScheme: "light", size: LAPTOP, rules: ALL_RULES },
    { colorScheme: "dark", size: { width: 390, height: 844 }, rules: ALL_RULES },
  ],
  ru: [
    { colorScheme: "dark", size: { width: 2560, height: 1440 }, rules: RULES_OF_APPEARANCE },
    { colorScheme: "light", size: { width: 360, height: 740 }, rules: ALL_RULES },
  ],
};

async function loadAxe(page: Page): Promise<void> {
  // axe needs timers that run, and must not set the games going.
  await page.evaluate(() => {
    const start = (action: () => void) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => action();
      port2.postMessage(null);
    };
    const stopped = setTimeout;
    Object.assign(window, {
      setTimeout: (action: () => void, ms = 0) => (ms > 0 ? stopped(action, ms) : start(action)),
    });
  });
  await page.evaluate(axe.source);
}

async function violations(page: Page, runOnly: axe.RunOnly): Promise<string[]> {
  if (!(await page.evaluate(() => Object.hasOwn(window, "axe")))) await loadAxe(page);
  return page.evaluate(async (runOnly) => {
    const loaded: typeof axe = Reflect.get(window, "axe");
    // Describing each element that has passed would take longer than the checks.
    const { violations } = await loaded.run(document, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
  }, runOnly);
}

/** Runs in the page. The page hides what sticks out, so this looks for the things themselves. */
function findFlaws(): string[] {
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const sticksOut = (element: Element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width > 1 && (left < -1 || right > innerWidth + 1);
  };
  const flaws = all("header *, main :is(button, input, select, p, h2, [role=grid])")
    .filter(sticksOut)
    .map((element) => `sticks out: ${element.outerHTML.slice(0, 120)}`);
  const mainButtons = all("main .main").filter(
    (button) => button.getBoundingClientRect().width > 0 && getComputedStyle(button).visibility === "visible",
  );
  if (document.documentElement.scrollWidth > innerWidth) flaws.push("the page scrolls sideways");
  if (mainButtons.length > 1) flaws.push("there is more than one main button");
  if (document.getAnimations().length) flaws.push("something moves in spite of reduced motion");
  return flaws;
}

async function inspect(page: Page, views: View[], screen: string): Promise<void> {
  await page.mouse.move(0, 0);
  for (const { colorScheme, size, rules } of views) {
    await page.emulateMedia({ colorScheme });
    await resize(page, size);
    await layoutDone(page);
    const faults = [...(await violations(page, rules)), ...(await page.evaluate(findFlaws))];
    expect.soft(faults, await recordView(page, `${screen} ${colorScheme}`)).toEqual([]);
  }
}

for (const [lang, views] of Object.entries(VIEWS)) {
  test.describe(`in ${lang}`, () => {
    test.use({ viewport: LAPTOP, contextOptions: { reducedMotion: "reduce" } });

    for (const path of Object.keys(TOURS)) {
      test(`/${path} fits a laptop, axe finds nothing, and nothing sticks out`, ({ page }) =>
        walk(page, path, lang, async (screen) => {
          expect.soft(await layoutFaults(page), await recordView(page, screen)).toEqual([]);
          await inspect(page, views, screen);
        }));
    }

    test("axe finds nothing and nothing sticks out while a game downloads, or when that fails", async ({
      page,
      errors,
    }) => {
      const requested = new Promise<Route>((resolve) => page.route("**/site-*.necro.wasm", resolve));
      await page.goto(`./necro/?lang=${lang}`, { waitUntil: "commit" });
      await expect(page.locator(".download.pending")).toHaveCSS("opacity", "1");
      await inspect(page, views, `${lang} necro loading`);

      await page.route("**/site-*.necro.wasm", (route) => route.abort());
      await (await requested).abort();
      await expect(page.locator(".download .main")).toBeVisible();
      await inspect(page, views, `${lang} necro failed`);
      expect(errors.splice(0).join()).not.toContain("panicked");
    });
  });
}

const WINDOWS = [{ width: 390, height: 844 }, { width: 844, height: 390 }, LAPTOP];

for (const { path, start, board, controls, change } of [
  { path: "life/", start: [], board: ".life-board", controls: ".run .button", change: ["Figures", /^Gosper/] },
  {
    path: "sea/",
    start: ["At random", "Start"],
    board: ".enemy .grid",
    controls: ".sea-actions",
    change: ["Resign", "Strike the flag"],
  },
  { path: "necro/", start: ["Start"], board: ".necro-field", controls: ".spells", change: ["Save F9", "Pause P"] },
]) {
  test(`the board of /${path} is in view with its main controls, and does not jump`, async ({ page }) => {
    const placeIn = async (size: Size) => {
      await resize(page, size);
      await page.evaluate(() => scrollTo(0, 0));
      return bounds(page.locator(board));
    };
    await open(page, `${path}?seed=1`);
    await press(page, ...start);
    const before = [];
    for (const size of WINDOWS) {
      before.push(await placeIn(size));
      for (const part of [board, controls]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    await press(page, ...change);
    for (const [index, size] of WINDOWS.entries()) await expect.poll(() => placeIn(size)).toEqual(before[index]);
  });
}

for (const [path, board, side] of [
  ["life/", ".dead", 20],
  ["sea/", ".own .grid", 10],
] as const) {
  test(`the board of /${path} lies on the paper's squares`, async ({ page }) => {
    const misfit = () =>
      page.locator(board).evaluate((element, cells) => {
        const paper = document.querySelector(".paper") as Element;
        const square = Number.parseFloat(getComputedStyle(paper).backgroundSize.split(" ")[1] ?? "");
        const [sheet, { x, y, width }] = [paper.getBoundingClientRect(), element.getBoundingClientRect()];
        const offsets = [(x - sheet.x) / square, (y - sheet.y) / square, width / cells / square];
        return Math.max(...offsets.map((offset) => Math.abs(offset - Math.round(offset))));
      }, side);
    await open(page, path);
    for (const size of WINDOWS) {
      await resize(page, size);
      await expect.poll(misfit, `${size.width} wide`).toBeLessThan(0.05);
    }
  });
}
