// The browser's own features: translation, forced colours and sound.

import type { Locator, Page } from "@playwright/test";
import { click } from "../support/life.ts";
import { TOURS } from "../support/screens.ts";
import { button, collectErrors, expect, open, press, stopTime, test } from "../support/test.ts";

/** Does to the page what a translator does, but leaves the words as they are. */
const translate = (page: Page): Promise<void> =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    for (const node of nodes.filter((node) => node.data.trim() && !node.parentElement?.closest("font, svg, option"))) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
  });

for (const path of ["life/", "sea/", "necro/"]) {
  test(`a translated /${path} says on every screen what an untouched one says`, async ({
    page,
    browser,
    site,
    errors,
  }) => {
    const untouched = await browser.newPage({ baseURL: site });
    collectErrors(untouched.context(), errors);
    const onBoth = <T>(act: (tab: Page) => Promise<T>) => Promise.all([act(page), act(untouched)]);
    await onBoth(stopTime);
    await onBoth((tab) => open(tab, `${path}?seed=1`));
    // Each stopped clock stands at its own point between two animation frames, so the fights could drift a frame apart.
    await onBoth(async (tab) => tab.clock.runFor(16 - (await tab.evaluate(() => performance.now() % 16))));
    expect(await onBoth((tab) => tab.evaluate(() => performance.now() % 16))).toEqual([0, 0]);
    for (const [screen, reach] of Object.entries(TOURS[path] ?? {})) {
      await translate(page);
      await onBoth(reach);
      // Either page may be the first to hear from its worker. A text that translation has frozen never catches up.
      await expect(async () => {
        const [translated, plain] = await onBoth((tab) => tab.locator("body > main").textContent());
        expect(translated).toBe(plain);
      }, screen).toPass({ timeout: 15_000 });
    }
    await untouched.close();
  });
}

test.describe("in forced colours", () => {
  test.use({ contextOptions: { forcedColors: "active" } });
  const style = (locator: Locator, name: string) =>
    locator.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), name);

  test("the squares, the chosen button and the gauges can be seen", async ({ page }) => {
    await open(page, "sea/");
    await press(page, "At random");
    await expect(page.locator("#own-44")).toHaveCSS("border-top-width", "1px");
    const fill = (name: string) => style(button(page, name), "background-color");
    expect(await fill("Captain")).not.toBe(await fill("Cadet"));
    await open(page, "necro/");
    await press(page, "Start");
    expect(await style(page.locator(".gauge.mana"), "background-image")).toContain("linear-gradient");
  });
});

test("sound that was interrupted is resumed, and a refusal stops nothing", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = () => {
      Object.assign(window, { resumed: true });
      return Promise.reject(new DOMException("Failed to start the audio device", "InvalidStateError"));
    };
  });
  await open(page, "life/");
  await click(page, [1, 1], [2, 2]);
  await expect.poll(() => page.evaluate("window.resumed")).toBe(true);
  await expect(page.locator("#failure")).toBeHidden();
});

test("the styles have the prefixes that WebKit needs, and no filter that it ignores", async ({ page }) => {
  const sheet = page.waitForResponse("**/site-*.necro.css");
  await open(page, "necro/");
  const css = (await page.locator("style").textContent()) + (await (await sheet).text());
  expect(css).toContain("-webkit-text-size-adjust");
  expect(css.match(/-webkit-user-select/g)?.length).toBe(css.match(/[;{]user-select/g)?.length);
  expect(css).not.toMatch(/filter:(?!url)|zoom:/);
});
