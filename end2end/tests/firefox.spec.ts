import puppeteer from "puppeteer-core";
import { expect, test } from "../support/test.ts";

// Playwright cannot drive a stock Firefox, so Puppeteer does.
test("each game starts and takes a move in Firefox", async ({ site }) => {
  test.skip(!process.env.FIREFOX, "Firefox is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1366, height: 768 });
    const click = (selector: string) => page.locator(selector).click();
    const text = (id: string) => expect.poll(() => page.$eval(`[data-testid=${id}]`, (element) => element.textContent));

    await page.goto(`${site}life/?seed=1&lang=en`);
    await click(".life-board");
    await text("population").toBe("1");
    for (const selector of [".life-toolbar > [aria-expanded]", ".entry button"]) await click(selector);
    await text("generation").toBe("1000");

    await page.goto(`${site}sea/?seed=1&lang=en`);
    for (const selector of [".harbour-panel .main", ".choice ~ .main"]) await click(selector);
    await text("message").toContain("Your shot");
    await click("#enemy-44");
    await page.waitForSelector("#enemy-44[data-ink]");

    await page.goto(`${site}necro/?seed=1&lang=en`);
    for (const selector of [".necro-menu .main", ".spell"]) await click(selector);
    await text("mana").toBe("50");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
