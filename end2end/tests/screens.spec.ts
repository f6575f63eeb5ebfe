import { AxeBuilder } from "@axe-core/playwright";
import type { Page, Route } from "@playwright/test";
import { TOURS } from "../support/screens.ts";
import { bounds, expect, open, press, stopTime, test } from "../support/test.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

async function faults(page: Page): Promise<string[]> {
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
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}

/** The page hides what sticks out, so this looks for the things themselves. */
const sticksOut = (page: Page): Promise<string[]> =>
  page.locator("header *, main :is(button, input, select, p, h2, [role=grid])").evaluateAll((elements) => {
    const isOut = (element: Element) => {
      const { left, right, width } = element.getBoundingClientRect();
      return width > 1 && (left < -1 || right > innerWidth + 1);
    };
    const page = document.documentElement;
    return [...elements.filter(isOut), ...(page.scrollWidth > innerWidth ? [page] : [])].map((out) =>
      out.outerHTML.slice(0, 120),
    );
  });

async function inspect(page: Page, screen: string): Promise<void> {
  await page.mouse.move(0, 0);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${screen}.png` });
  expect.soft(await faults(page), screen).toEqual([]);
  expect.soft(await sticksOut(page), screen).toEqual([]);
  expect.soft(await page.locator("main .main:visible").count(), screen).toBeLessThanOrEqual(1);
  expect.soft(await page.evaluate(() => document.getAnimations().length), screen).toBe(0);
}

const VIEWS = [
  { colorScheme: "light", lang: "en", width: 1366, height: 768 },
  { colorScheme: "dark", lang: "ru", width: 2560, height: 1440 },
  { colorScheme: "light", lang: "ru", width: 360, height: 740 },
  { colorScheme: "dark", lang: "en", width: 390, height: 844 },
] as const;

for (const { colorScheme, lang, width, height } of VIEWS) {
  test.describe(`${colorScheme}, ${lang}, ${width} wide`, () => {
    test.use({ colorScheme, viewport: { width, height }, contextOptions: { reducedMotion: "reduce" } });

    for (const [path, steps] of Object.entries(TOURS)) {
      test(`axe finds nothing and nothing sticks out on /${path}`, async ({ page }) => {
        await stopTime(page);
        await open(page, `${path}?seed=1&lang=${lang}`);
        for (const [screen, reach] of Object.entries(steps)) {
          await reach(page);
          await inspect(page, `${width} ${path.replace("/", "")} ${screen}`);
        }
      });
    }

    test("axe finds nothing and nothing sticks out while a game downloads, or when that fails", async ({
      page,
      errors,
    }) => {
      const requested = new Promise<Route>((resolve) => page.route("**/site-*.necro.wasm", resolve));
      await page.goto(`./necro/?lang=${lang}`, { waitUntil: "commit" });
      await expect(page.locator(".download.pending")).toHaveCSS("opacity", "1");
      await inspect(page, `${width} necro loading`);

      await page.route("**/site-*.necro.wasm", (route) => route.abort());
      await (await requested).abort();
      await expect(page.locator(".download .main")).toBeVisible();
      await inspect(page, `${width} necro failed`);
      expect(errors.splice(0).join()).not.toContain("panicked");
    });
  });
}

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
]) {
  test(`each board is in view with its main controls, and does not jump, at ${viewport.width} wide`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const games = [
      { path: "life/", start: [], board: ".life-board", controls: ".run .button", change: ["Figures", /^Gosper/] },
      {
        path: "sea/",
        start: ["At random", "Start"],
        board: ".enemy .grid",
        controls: ".sea-actions",
        change: ["Resign", "Strike the flag"],
      },
      { path: "necro/", start: ["Start"], board: ".necro-field", controls: ".spells", change: ["Save F9", "Pause P"] },
    ];
    for (const { path, start, board, controls, change } of games) {
      await open(page, `${path}?seed=1`);
      await press(page, ...start);
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of [board, controls]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      const before = await bounds(page.locator(board));
      await press(page, ...change);
      await page.evaluate(() => scrollTo(0, 0));
      expect(await bounds(page.locator(board))).toEqual(before);
    }
  });

  test(`the boards lie on the paper's squares at ${viewport.width} wide`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const [path, board, side] of [
      ["life/", ".dead", 20],
      ["sea/", ".own .grid", 10],
    ] as const) {
      await open(page, path);
      const misfit = () =>
        page.locator(board).evaluate((element, cells) => {
          const paper = document.querySelector(".paper") as Element;
          const square = Number.parseFloat(getComputedStyle(paper).backgroundSize.split(" ")[1] ?? "");
          const [sheet, { x, y, width }] = [paper.getBoundingClientRect(), element.getBoundingClientRect()];
          const offsets = [(x - sheet.x) / square, (y - sheet.y) / square, width / cells / square];
          return Math.max(...offsets.map((offset) => Math.abs(offset - Math.round(offset))));
        }, side);
      await expect.poll(misfit).toBeLessThan(0.05);
    }
  });
}
