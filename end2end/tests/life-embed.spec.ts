// Life in a frame on someone else's page.

import type { FrameLocator, Page } from "@playwright/test";
import { embed, serveHostPage, TEN_PATTERNS } from "../../scripts/lib/host-page.js";
import { cell, GUIDED_GUN, openFile } from "../support/life.ts";
import { test as base, bounds, centre, expect, keys, layoutDone, open, PHONE, press, touch } from "../support/test.ts";

const test = base.extend<{ visitHost: (html: string) => Promise<void> }>({
  visitHost: async ({ page }, use, info) => {
    const servers: { close: () => void }[] = [];
    await use(async (html) => {
      const server = await serveHostPage(info.outputPath("host"), html);
      servers.push(server);
      await page.goto(server.url);
    });
    for (const server of servers) server.close();
  },
});

const frame = (page: Page, index = 0): FrameLocator => page.frameLocator("iframe").nth(index);
const generation = async (frame: FrameLocator): Promise<number> =>
  Number((await frame.getByTestId("generation").innerText()).replaceAll(",", ""));
const scrolled = (page: Page): Promise<number> => page.evaluate(() => scrollY);
const camera = (frame: FrameLocator): Promise<string | null> =>
  frame.locator(".life-board g").first().getAttribute("transform");
const COLUMN = "display:block;width:320px;height:280px;margin-bottom:200px";

test("a teacher labels a pattern, and Share's HTML plays it with its label on another page @base", async ({
  page,
  visitHost,
}) => {
  await open(page, "life/#pulsar");
  await press(page, "Label");
  await page.mouse.click(...(await centre(page.getByTestId("board"))));
  await page.getByLabel("The label's text").fill('A "pulsar" <b>');
  await press(page, "Done", "Share");
  await page.getByLabel("Start playing").check();
  await visitHost(await page.getByRole("textbox", { name: "HTML" }).inputValue());
  await expect(frame(page).getByTestId("labels")).toHaveText('A "pulsar" <b>');
  await expect.poll(() => generation(frame(page))).toBeGreaterThan(2);
});

test("a pattern's name stays text in the HTML", async ({ page, visitHost }) => {
  const name = '"><img src=x onerror=alert(1)> &amp;';
  await open(page, "life/");
  await openFile(page, `#N ${name}\n3o!`);
  await expect(page.getByTestId("name")).toHaveText(name);
  await press(page, "Share");
  await visitHost(await page.getByRole("textbox", { name: "HTML" }).inputValue());
  await expect(page.locator("body > *")).toHaveAttribute("title", name);
});

test("the board fills 85% of the least frame, with play, step, reset and a link to the whole page", async ({
  page,
  site,
  visitHost,
}) => {
  await visitHost(embed(site, "glider", "width:240px;height:240px"));
  const button = (name: string) => frame(page).getByRole("button", { name });
  await expect(frame(page).getByTestId("name")).toHaveText("Glider");
  const { width, height } = await bounds(frame(page).getByTestId("board"));
  expect(width * height).toBeGreaterThanOrEqual(0.85 * 240 * 240);
  for (const [name, expected] of [
    ["Step", "1"],
    ["Step", "2"],
    ["Reset", "0"],
  ] as const) {
    await button(name).click();
    await expect(frame(page).getByTestId("generation")).toHaveText(expected);
  }
  await button("Start").click();
  await expect.poll(() => generation(frame(page))).toBeGreaterThan(1);
  const [whole] = await Promise.all([
    page.waitForEvent("popup"),
    frame(page).getByRole("link", { name: "Open in Kletka" }).click(),
  ]);
  await expect(whole.locator(".life-toolbar")).toBeVisible();
  await expect(whole.getByTestId("population")).toHaveText("5");
});

test("ten embeds run only while they are in view, and touch no storage", async ({ page, context, site, visitHost }) => {
  await context.addInitScript(() => {
    // The fixture fails a test on any error in the console.
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches", "BroadcastChannel"]) {
      Object.defineProperty(window, name, { get: () => console.error(`An embed has used ${name}`) });
    }
    Object.defineProperty(navigator, "serviceWorker", {
      get: () => console.error("An embed has used a service worker"),
    });
  });
  await visitHost(TEN_PATTERNS.map((name) => embed(site, `${name}&play=30`, COLUMN)).join(""));
  const [first, last] = [frame(page), frame(page, 9)];
  for (const index of TEN_PATTERNS.keys()) await expect(frame(page, index).getByTestId("name")).not.toBeEmpty();
  await expect.poll(() => generation(first)).toBeGreaterThan(10);
  expect(await generation(last)).toBe(0);

  await page.locator("iframe").last().scrollIntoViewIfNeeded();
  await expect.poll(() => generation(last)).toBeGreaterThan(10);
  const [rested, moved] = [await generation(first), await generation(last)];
  await expect.poll(() => generation(last)).toBeGreaterThan(moved + 15);
  expect(await generation(first)).toBe(rested);
});

test("the wheel and the keys stay with the host until the board is pressed", async ({ page, site, visitHost }) => {
  await visitHost(embed(site, "snark", COLUMN));
  await expect(frame(page).getByTestId("name")).toHaveText("Snark");
  await layoutDone(page);
  const fitted = await camera(frame(page));
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("BODY");
  await page.mouse.move(100, 200);
  await page.mouse.wheel(0, 50);
  await expect.poll(() => scrolled(page)).toBe(50);
  expect(await camera(frame(page))).toBe(fitted);

  await page.mouse.click(100, 100);
  await expect(frame(page).locator(".cover")).toBeHidden();
  await page.mouse.wheel(0, -200);
  await expect.poll(() => camera(frame(page))).not.toBe(fitted);
  await keys(page, "KeyN");
  await expect(frame(page).getByTestId("generation")).toHaveText("1");
  expect(await scrolled(page)).toBe(50);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger on the board scrolls the host, also after a tap", async ({ page, site, visitHost }) => {
    await visitHost(embed(site, "pulsar", COLUMN));
    await expect(frame(page).getByTestId("name")).toHaveText("Pulsar");
    await page.touchscreen.tap(100, 100);
    await expect(frame(page).locator(".cover")).toBeHidden();
    await touch(
      page,
      [220, 180, 140, 100, 60].map((y) => [[150, y]]),
    );
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
  });
});

test("nothing can be drawn in an embed", async ({ page }) => {
  await open(page, "life/embed/#block");
  await expect(page.getByTestId("name")).toHaveText("Block");
  const cells = await page.locator(".alive").getAttribute("d");
  for (const _ of ["uncover", "press"]) await page.mouse.click(...(await cell(page, 1, 1)));
  await keys(page, "Digit1", "ArrowUp", "Enter", "Delete", "Control+a", "Control+x");
  await expect(page.locator(".alive")).toHaveAttribute("d", cells ?? "");
});

test("an embed plays a pattern's tour", async ({ page, visitHost }) => {
  await open(page, "life/");
  await openFile(page, GUIDED_GUN);
  await expect(page.getByTestId("subtitle")).toHaveText("The whole gun");
  await press(page, "Share");
  await page.getByLabel("Start playing").check();
  await visitHost(await page.getByRole("textbox", { name: "HTML" }).inputValue());
  await expect(frame(page).getByTestId("subtitle")).toHaveText("The first glider");
});

test("an embed says why it has nothing to show", async ({ page }) => {
  for (const [fragment, reason] of [
    ["", "The address names no pattern."],
    ["#no-such-thing", "No pattern is called “no-such-thing”."],
    ["#p=1.AAAA", "the link is damaged or cut short"],
  ] as const) {
    await open(page, `life/embed/${fragment}`);
    await expect(page.getByTestId("message")).toContainText(reason);
  }
});
